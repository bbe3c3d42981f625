//! A mode with the few choices that it is ranked apart by.

use super::RouteError;
use super::query::{Parameters, Query};
use super::settings::{Settings, fields};
use crate::engine::{Game, GameMode, GameSetup, Goal, LevelRule, ModeGroup, Ranking, RuleSetName};
use crate::formats::GameRecord;
use crate::view::Strings;

/// The starting levels that the console's menu offers, and the fastest.
const CLASSIC_STARTS: (std::ops::RangeInclusive<u32>, u32) = (0..=19, 29);
/// A Dig of this many rows is also ranked by its pieces.
const LONG_DIG: u32 = 100;

/// Each choice is `None` where it is the mode's own, so that equal games have equal courses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Course {
    pub mode: GameMode,
    lines: Option<u32>,
    level: Option<u32>,
    /// Only a match can be played by another.
    rules: Option<RuleSetName>,
    pub is_invisible: bool,
}

impl From<GameMode> for Course {
    fn from(mode: GameMode) -> Self {
        Self { mode, lines: None, level: None, rules: None, is_invisible: false }
    }
}

impl Course {
    fn with_lines(self, lines: u32) -> Self {
        let objective = self.mode.objective();
        let is_other =
            objective.lengths.contains(&lines) && objective.goal != Some(Goal::Lines(lines));
        Self { lines: is_other.then_some(lines), ..self }
    }

    fn with_level(self, level: u32) -> Self {
        Self { level: (self.levels() != LevelRule::Standard && level > 0).then_some(level), ..self }
    }

    fn with_rules(self, rules: RuleSetName) -> Self {
        let objective = self.mode.objective();
        Self { rules: (objective.is_match && rules != objective.rule_set).then_some(rules), ..self }
    }

    fn levels(self) -> LevelRule {
        self.mode.objective().rule_set.rules().levels
    }

    /// The one that is nearest to a game.
    pub fn of(game: &Game) -> Self {
        let objective = game.objective();
        let lines = if let Some(Goal::Lines(lines)) = objective.goal { lines } else { 0 };
        let course = Self { is_invisible: objective.is_invisible, ..objective.mode.into() };
        course.with_lines(lines).with_level(game.first_level()).with_rules(game.rule_set().name)
    }

    pub fn of_record(record: &GameRecord) -> Self {
        let noted = record.notes.course.as_deref().map(Query);
        noted.and_then(|query| Self::read(record.mode, query).ok()).unwrap_or(record.mode.into())
    }

    /// A mode that has no such choice takes no notice of its parameter.
    pub fn read(mode: GameMode, query: Query) -> Result<Self, RouteError> {
        let objective = mode.objective();
        let mut course = Self::from(mode);
        if objective.is_match {
            return Ok(course.with_rules(match_rules(query)?));
        }
        if !objective.lengths.is_empty()
            && let Some(lines) = query.number("lines", 0..=u32::MAX, RouteError::Lines)?
        {
            course = course.with_lines(
                objective.lengths.contains(&lines).then_some(lines).ok_or(RouteError::Lines)?,
            );
        }
        if course.levels() != LevelRule::Standard {
            let level =
                query.number("level", 0..=course.levels().starts().max, RouteError::StartLevel)?;
            course = course.with_level(level.unwrap_or(0));
        }
        course.is_invisible =
            query.text("invisible").is_some_and(|value| !matches!(value, "0" | "false"));
        Ok(course)
    }

    pub fn query(self) -> String {
        let mut query = Parameters::default();
        query.number("lines", self.lines);
        query.number("level", self.level);
        query.number("invisible", self.is_invisible.then_some(1));
        if let Some(rules) = self.rules {
            query.text("rules", rules.name());
        }
        query.0
    }

    /// For a record.
    pub fn note(self) -> Option<String> {
        Some(self.query()).filter(|query| !query.is_empty())
    }

    pub fn setup(self, seed: u32) -> GameSetup {
        let rules = self.rules.unwrap_or(self.mode.objective().rule_set);
        let mut setup = GameSetup::under(rules, self.mode, seed);
        setup.objective.goal = self.lines.map(Goal::Lines).or(setup.objective.goal);
        setup.objective.is_invisible = self.is_invisible;
        setup.level = self.level.unwrap_or(setup.level);
        setup
    }

    /// What its games are ranked by. The first decides the best.
    pub fn rankings(self) -> impl Iterator<Item = Ranking> {
        let is_long_dig = (self.mode, self.lines) == (GameMode::Dig, Some(LONG_DIG));
        [self.mode.objective().ranking].into_iter().chain(is_long_dig.then_some(Ranking::Pieces))
    }

    /// It and its like, as they are offered, each with the words that tell it from the others.
    pub fn choices(self, strings: &Strings) -> Vec<(Self, String)> {
        let mut choices = Vec::new();
        for &lines in self.mode.objective().lengths {
            choices.push((
                self.with_lines(lines),
                strings.format("course.lines", &[("count", &lines)]),
            ));
        }
        if self.levels() == LevelRule::Classic {
            let (in_menu, fastest) = CLASSIC_STARTS;
            for level in in_menu.chain([fastest]) {
                choices.push((self.with_level(level), level_text(level, strings)));
            }
        }
        if choices.is_empty() {
            choices.push((self, strings.get("home.play").to_owned()));
        }
        choices
    }

    pub fn title(self, strings: &Strings) -> String {
        let mut title = strings.of("mode", self.mode.name());
        if let Some(lines) = self.lines {
            title = format!("{title} {lines}");
        }
        let level = self.level.map(|level| level_text(level, strings));
        let rules = self.rules.map(|rules| strings.of("option", rules.name()));
        let invisible = self.is_invisible.then(|| strings.get("setting.invisible").to_owned());
        for part in [level, rules, invisible].iter().flatten() {
            title = format!("{title} · {part}");
        }
        title
    }

    /// What it asks, in a few words.
    pub fn about(self, strings: &Strings) -> String {
        match self.lines {
            Some(lines) => strings.format("course.about", &[("count", &lines)]),
            None => strings.of("about", self.mode.name()),
        }
    }

    /// The one that the player chose last in each group where they have.
    fn remembered(settings: &Settings) -> impl Iterator<Item = Self> {
        settings.text(&fields::LAST_COURSES).split(' ').filter_map(|text| {
            let (mode, query) = text.split_once('?')?;
            Self::read(mode.parse().ok()?, Query(query)).ok()
        })
    }

    pub fn last_in(group: ModeGroup, settings: &Settings) -> Self {
        let chosen =
            Self::remembered(settings).find(|course| course.mode.objective().group == group);
        chosen.unwrap_or_else(|| group.modes().next().unwrap_or_default().into())
    }

    /// Makes it the last choice in its group.
    pub fn remember(self, settings: &mut Settings) {
        let group = self.mode.objective().group;
        let mut text = String::new();
        for course in Self::remembered(settings)
            .filter(|other| other.mode.objective().group != group)
            .chain([self])
        {
            text += &format!("{}?{} ", course.mode, course.query());
        }
        settings.set(&fields::LAST_COURSES, Some(text.into()));
    }
}

pub fn match_rules(query: Query) -> Result<RuleSetName, RouteError> {
    let Some(name) = query.text("rules") else { return Ok(RuleSetName::Standard) };
    let rules = name.to_ascii_lowercase().parse().ok();
    rules.filter(|rules| RuleSetName::FOR_MATCHES.contains(rules)).ok_or(RouteError::Rules)
}

fn level_text(level: u32, strings: &Strings) -> String {
    strings.format("callout.level", &[("level", &level)])
}
