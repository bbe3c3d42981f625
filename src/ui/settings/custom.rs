//! The custom game: from the settings to its setup, and to and from its link.

use serde_json::Value;

use super::rule_fields::{
    self, CLASSIC_LEVEL, INVISIBLE, MASTER_LEVEL, RULE_SET, dials, list_text, parse_list,
};
use super::speeds::speed_texts;
use super::{Field, GoalKind, Kind, Settings, fields, parse_speeds};
use crate::engine::{GameMode, GameSetup, Goal, LevelRule, RuleSet, RuleSetName, SpeedCurve};
use crate::formats::json_text;
use crate::ui::query::{Parameters, Query};

fn custom_fields() -> impl Iterator<Item = &'static Field> {
    [&fields::CUSTOM].into_iter().chain(&rule_fields::FURTHER).flat_map(|section| section.fields)
}

impl Settings {
    fn rule_set(&self) -> RuleSetName {
        self.text(&RULE_SET).parse().unwrap_or(RuleSetName::Standard)
    }

    /// What a field holds until it is changed, if it is one of the custom game's rules.
    pub(super) fn usual_rule(&self, field: &Field) -> Option<Value> {
        let mut rules = self.rule_set().rules();
        dials(&mut rules)
            .iter()
            .find(|&&(name, _)| name == field.name)
            .map(|(_, dial)| dial.value())
    }

    pub fn is_rule(&self, field: &Field) -> bool {
        self.usual_rule(field).is_some()
    }

    /// Forgets every change to the set that the custom game starts from.
    pub fn forget_rules(&mut self) {
        for (name, _) in dials(&mut self.rule_set().rules()) {
            self.forget(name);
        }
        self.set(&fields::SPEEDS, None);
    }

    fn custom_rules(&self) -> RuleSet {
        let mut rules = self.rule_set().rules();
        for (name, dial) in dials(&mut rules) {
            self.chosen.get(name).and_then(|value| dial.turn_to(value));
        }
        if let Some(speeds) = parse_speeds(self.text(&fields::SPEEDS)) {
            rules.gravity = speeds;
        }
        rules
    }

    /// Whether a field has any bearing, given the others.
    pub fn applies(&self, field: &Field) -> bool {
        let is = |other: Field| other.name == field.name;
        if is(fields::GOAL_LINES) {
            self.goal == GoalKind::Lines
        } else if is(fields::GOAL_SECONDS) {
            self.goal == GoalKind::Time
        } else if is(fields::SPEEDS) {
            self.custom_rules().curve == SpeedCurve::Table
        } else if is(fields::LEVEL) || is(CLASSIC_LEVEL) || is(MASTER_LEVEL) {
            is(level_field(self.custom_rules().levels))
        } else {
            true
        }
    }

    /// The custom game. It is a Marathon, so that it climbs its speed table.
    pub fn custom_game(&self, seed: u32) -> GameSetup {
        let mut setup = GameSetup::new(GameMode::Marathon, seed);
        setup.rules = self.custom_rules();
        setup.level = self.value(&level_field(setup.rules.levels)).as_u64().unwrap_or(0) as u32;
        setup.objective.is_invisible = self.is_on(&INVISIBLE);
        setup.objective.goal = match self.goal {
            GoalKind::Lines => Some(Goal::Lines(self.goal_lines)),
            GoalKind::Time => Some(Goal::TimeMs(self.goal_seconds * 1000)),
            GoalKind::None => None,
        };
        setup
    }

    /// The custom game as the query of a link: its set, and whatever has been changed.
    pub fn recipe(&self) -> String {
        let mut recipe = Parameters::default();
        recipe.text(RULE_SET.name, self.rule_set().name());
        for field in
            custom_fields().filter(|field| field.name != RULE_SET.name && self.applies(field))
        {
            let text = self.text(field);
            let written = match (field.kind, self.chosen(field)) {
                (_, None) => continue,
                (Kind::Speeds, _) => {
                    parse_speeds(text).map(|speeds| speed_texts(&speeds).join(";"))
                }
                (Kind::Text(_), _) => parse_list(text).map(|numbers| list_text(&numbers, ",")),
                (Kind::Choice(_), _) => Some(text.to_owned()),
                (_, Some(value)) => Some(json_text(value)),
            };
            recipe.text(field.name, &written.unwrap_or_default());
        }
        recipe.0
    }

    /// Settings that hold only the custom game of a link, or the name of what is wrong in it.
    pub fn from_recipe(recipe: &str) -> Result<Self, &str> {
        let mut settings = Self::default();
        for (name, text) in Query(recipe).pairs() {
            let field = custom_fields().find(|field| field.name == name).ok_or(name)?;
            let is_plain =
                !matches!(field.kind, Kind::Toggle(_)) || matches!(text, "true" | "false");
            settings.set(field, Some(field.read(text).filter(|_| is_plain).ok_or(name)?));
        }
        Ok(settings)
    }
}

fn level_field(levels: LevelRule) -> Field {
    match levels {
        LevelRule::Standard => fields::LEVEL,
        LevelRule::Classic => CLASSIC_LEVEL,
        LevelRule::Master => MASTER_LEVEL,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A value that the field takes, and that is not its present one.
    fn another_value(settings: &Settings, field: &Field) -> Value {
        let present = settings.value(field);
        let tries: Vec<Value> = match field.kind {
            Kind::Number { min, max, .. } => vec![max.into(), min.into()],
            Kind::Toggle(_) => vec![true.into(), false.into()],
            Kind::Choice(names) => names().into_iter().rev().map(Value::from).collect(),
            Kind::Speeds => vec!["1,000 0.5 7".into()],
            _ => vec!["9 8 7 6 5".into(), "1，2,3,4,5,6,7,8,9,10,11,12,13".into()],
        };
        tries.into_iter().find(|value| field.takes(value) && *value != present).unwrap()
    }

    fn starting_from(set: RuleSetName) -> Settings {
        let mut settings = Settings::default();
        settings.set(&RULE_SET, Some(set.name().into()));
        settings
    }

    #[test]
    fn it_starts_as_each_set_and_the_form_shows_that() {
        for &set in RuleSetName::ALL {
            let settings = starting_from(set);
            assert_eq!(settings.custom_game(0).rules, set.rules());
            for field in custom_fields() {
                assert!(field.takes(&settings.value(field)), "{} of {set:?}", field.name);
            }
        }
    }

    #[test]
    fn each_field_changes_the_game_and_travels_in_its_link() {
        for &set in RuleSetName::ALL {
            let usual = starting_from(set);
            for field in custom_fields().filter(|field| usual.applies(field)) {
                let mut settings = usual.clone();
                settings.set(field, Some(another_value(&usual, field)));
                let game = settings.custom_game(0);
                assert_ne!(game, usual.custom_game(0), "{}", field.name);
                assert!(crate::engine::Game::start(&game).is_ok(), "{}", field.name);
                let link = crate::formats::clean_link(&settings.recipe());
                assert_eq!(Settings::from_recipe(&link).unwrap().custom_game(0), game, "{link}");
            }
        }
    }

    #[test]
    fn every_rule_has_a_field() {
        let usual = Settings::default();
        let mut settings = usual.clone();
        for field in custom_fields() {
            settings.set(
                field,
                Some(another_value(&usual, field)).filter(|_| field.name != RULE_SET.name),
            );
        }
        // Each rule is one line of this, apart from the entries of a list.
        let lines = |settings: &Settings| -> Vec<String> {
            let text = format!("{:#?}", settings.custom_game(0).rules).replace("[\n", "[");
            text.lines()
                .filter(|line| line.contains(':') && line.ends_with(','))
                .map(Into::into)
                .collect()
        };
        let (before, after) = (lines(&usual), lines(&settings));
        let unchanged: Vec<_> = before.iter().zip(&after).filter(|(old, new)| old == new).collect();
        assert_eq!(unchanged.len(), 1, "only the name: {unchanged:?}");
    }

    #[test]
    fn a_links_fault_is_named() {
        for (recipe, name) in [
            ("ruleSet=chess", "ruleSet"),
            ("width=3", "width"),
            ("hold=yes", "hold"),
            ("das=0", "das"),
            ("plainScore=0,1,200,3,4,5", "plainScore"),
        ] {
            assert_eq!(Settings::from_recipe(recipe).err(), Some(name));
        }
    }
}
