//! Turns a position and a goal into a link, once the search has solved it.

use strum::{Display, EnumString, VariantArray};

use super::Place;
use super::puzzles::link_to;
use super::words;
use crate::engine::Position;
use crate::formats::fumen;
use crate::formats::learn::{MOST_PIECES, Puzzle, Target};
use crate::play::learn::{Attempt, Found, exercise, solve};
use crate::ui::Node;
use crate::ui::action::Action;
use crate::ui::desk::diagram::{diagram, piece_icon, rows_for};
use crate::ui::desk::{Errand, Page, Surroundings};
use crate::ui::screens::fumen_problem;
use crate::view::Strings;

/// Up to here the search is thorough, so a short solution is not missed among long tries.
const SHORT_PIECES: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Kind {
    Spin,
    Perfect,
    Lines,
    Clear,
    Dig,
    Combo,
    Attack,
    Survive,
}

impl Kind {
    /// The greatest number that it takes, and the one that it begins with.
    fn counts(self) -> (u32, u32) {
        match self {
            Self::Perfect => (1, 1),
            Self::Spin => (3, 2),
            Self::Clear => (4, 4),
            Self::Lines | Self::Dig | Self::Combo => (MOST_PIECES, 2),
            Self::Attack | Self::Survive => (20, 4),
        }
    }

    fn goal(self, count: u32) -> Target {
        match self {
            Self::Spin => Target::Spin(count),
            Self::Perfect => Target::Perfect,
            Self::Lines => Target::Lines(count),
            Self::Clear => Target::Clear(count),
            Self::Dig => Target::Dig(count),
            Self::Combo => Target::Combo(count),
            Self::Attack => Target::Attack(count),
            Self::Survive => Target::Survive,
        }
    }
}

actions! {
    pub enum MakeAction {
        Goal(Kind) = "goal",
        Count(u32) = "count",
        Pieces(u32) = "pieces",
        CopyLink = "link",
    }
}

pub struct Maker {
    position: Position,
    kind: Kind,
    count: u32,
    pieces: u32,
    found: Found,
}

impl Maker {
    pub fn new(code: &str, strings: &Strings) -> Result<Self, String> {
        let pages = fumen::decode(code).map_err(|error| fumen_problem(error, strings))?;
        let position = fumen::Page::position(&pages);
        let kind = Kind::Spin;
        let mut maker =
            Self { position, kind, count: kind.counts().1, pieces: 1, found: Found::Unknown };
        maker.pieces = maker.most_pieces().min(SHORT_PIECES);
        if !maker.puzzle().is_in_bounds() {
            return Err(strings.get("make.unfit").to_owned());
        }
        maker.check();
        Ok(maker)
    }

    fn most_pieces(&self) -> u32 {
        let Position { hold, queue, .. } = &self.position;
        MOST_PIECES.min(queue.len() as u32 + u32::from(hold.is_some()))
    }

    /// It has one piece more than may be placed, if the queue is that long.
    fn puzzle(&self) -> Puzzle {
        let mut position = self.position.clone();
        position.queue.truncate(self.pieces as usize + usize::from(position.hold.is_none()));
        let incoming = if self.kind == Kind::Survive { self.count } else { 0 };
        let solution = self.found.clone().solution().unwrap_or_default();
        Puzzle {
            incoming,
            solution,
            ..Puzzle::new(self.kind.goal(self.count), position, self.pieces)
        }
    }

    fn check(&mut self) {
        let puzzle = Puzzle { solution: Vec::new(), ..self.puzzle() };
        let within = |pieces| solve(&Puzzle { pieces, ..puzzle.clone() }, &Attempt::start(&puzzle));
        let short =
            (1..self.pieces.min(SHORT_PIECES + 1)).find_map(|pieces| within(pieces).solution());
        self.found = short.map_or_else(|| within(self.pieces), Found::Solution);
    }

    fn place(&self) -> Option<Place> {
        matches!(self.found, Found::Solution(_)).then(|| Place::Shared(self.puzzle().link_text()))
    }
}

impl Page for Maker {
    fn node(&mut self, around: &Surroundings) -> Node {
        let Surroundings { strings, settings, .. } = around;
        let palette = &settings.look().theme.palette;
        let puzzle = self.puzzle();
        let picture = exercise(&puzzle).map(|live| {
            let board = live.game().board();
            diagram(board, puzzle.incoming, &[], rows_for(board, [].iter()), palette)
        });
        let numbers = |most: u32| (1..=most).map(|number| Node::option(number, number.to_string()));
        let kinds = Kind::VARIANTS
            .iter()
            .map(|kind| Node::option(kind, strings.of("makeGoal", &kind.to_string())));
        let verdict = match &self.found {
            Found::Solution(moves) => words::counted("make.solvable", moves.len(), strings),
            Found::Impossible => strings.get("make.impossible").to_owned(),
            Found::Unknown => strings.get("make.unknown").to_owned(),
        };
        let link = self.place().map(|place| {
            Node::new("made").value("link", link_to(&place, around)).leads_to("play", place.route())
        });
        Node::new("make")
            .children("picture", picture)
            .children("hold", puzzle.position.hold.map(|piece| piece_icon(piece, palette)))
            .children(
                "queue",
                puzzle.position.queue.iter().map(|&piece| piece_icon(piece, palette)),
            )
            .children("goal", kinds)
            .value("goal", self.kind)
            .shown("counted", self.kind != Kind::Perfect)
            .children("count", numbers(self.kind.counts().0))
            .value("count", self.count)
            .children("pieces", numbers(self.most_pieces()))
            .value("pieces", self.pieces)
            .text("words", words::goal(&puzzle, false, strings))
            .text("verdict", verdict)
            .attribute("verdict", "data-error", link.is_none())
            .children("made", link)
    }

    fn on_action(
        &mut self,
        verb: &str,
        argument: &str,
        around: &mut Surroundings,
        errands: &mut Vec<Errand>,
    ) {
        match MakeAction::parse(verb, argument) {
            Some(MakeAction::Goal(kind)) => (self.kind, self.count) = (kind, kind.counts().1),
            Some(MakeAction::Count(count)) => self.count = count.clamp(1, self.kind.counts().0),
            Some(MakeAction::Pieces(pieces)) => self.pieces = pieces.clamp(1, self.most_pieces()),
            Some(MakeAction::CopyLink) => {
                return errands
                    .extend(self.place().map(|place| Errand::Copy(link_to(&place, around))));
            }
            None => return,
        }
        self.check();
    }
}
