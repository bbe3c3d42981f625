//! A solo game, from its countdown to its result.

use super::countdown::{Countdown, Phase};
use super::race::Race;
use super::share::Share;
use super::table::Table;
use super::{Press, Screen, Unopened, result};
use crate::app::context::Context;
use crate::app::records::{Keeper, daily_seed, result_text};
use crate::app::settings::fields;
use crate::app::stage::Stage;
use crate::app::{Contest, Input, Message, Node, Route};
use crate::engine::{Ending, Mode, Setup};
use crate::formats::{Occasion, Options};
use crate::play::LiveGame;
use crate::view::{Picture, figures};

/// A player who has placed this many pieces in a game that ended knows the keys.
const PIECES_TO_LEARN: u32 = 25;

#[derive(Debug)]
pub struct PlayScreen {
    table: Table,
    keeper: Keeper,
    race: Option<Race>,
    /// The moment that was taken over, to which a restart goes back.
    origin: Option<LiveGame>,
    share: Share,
}

impl PlayScreen {
    pub fn start(
        contest: &Contest,
        seed: Option<u32>,
        context: &mut Context,
    ) -> Result<Self, Unopened> {
        let route = Route::Play(contest.clone(), seed);
        let race = match contest {
            Contest::Race(name) => match context.recording(name) {
                // A saved race goes on alone if its rival came from a file that is no longer open.
                Err(Unopened::Refused(_)) if context.resume.is_some() => None,
                recording => Some(Race::new(&recording?)?),
            },
            _ => None,
        };
        let origin = context.handover.clone();
        let (keeper, countdown) = match Keeper::resume(&route, context) {
            Some(keeper) => (keeper, Countdown::default()),
            None => {
                let live = new_game(contest, seed, race.as_ref(), context)?;
                context.live.replace(live);
                (Keeper::new(route, context), Countdown::start(context))
            }
        };
        Ok(Self {
            table: Table::new(countdown, context),
            keeper,
            race,
            origin,
            share: Share::default(),
        })
    }

    /// Counts down afresh if the game was restarted. Returns whether it was.
    fn follow_restart(&mut self, context: &mut Context) -> bool {
        let restarted = self.table.is_restarted(context);
        if restarted {
            let abandoned = context.live.borrow_mut().take_abandoned();
            self.keeper.restart(abandoned, context);
            self.origin.iter().for_each(|origin| _ = context.live.replace(origin.clone()));
            (self.table, self.share) =
                (Table::new(Countdown::restart(context), context), Share::default());
        }
        restarted
    }

    fn undo(&mut self, context: &mut Context) {
        let can_undo = self.table.phase(context) == Phase::Playing
            && context.live.borrow().game().mode() == Mode::Zen;
        let before = can_undo.then(|| context.live.borrow().undone()).flatten();
        if let Some(before) = before {
            context.live.replace(before);
            self.keeper.rewind(context);
        }
    }

    fn finish(&self, context: &mut Context) {
        context.announcement = result::summary(context);
        let learnt = context.live.borrow().game().pieces() >= PIECES_TO_LEARN;
        if learnt && context.settings.own(&fields::HINTS).is_none() {
            context.change_settings(|settings| settings.set(&fields::HINTS, Some(false.into())));
        }
    }

    /// What goes before the link when a finished daily challenge is shared.
    fn boast(&self, context: &Context) -> String {
        let record = self.keeper.record(&context.live.borrow(), context);
        let (Occasion::Daily(day), Some(Ending::Goal)) = (record.occasion, record.ending) else {
            return String::new();
        };
        let (time, streak) = (result_text(&record, &context.strings), context.history.streak(day));
        context.strings.fill("daily.share", &[&figures::date(day), &time, &streak.to_string()])
            + " "
    }
}

fn new_game(
    contest: &Contest,
    seed: Option<u32>,
    race: Option<&Race>,
    context: &mut Context,
) -> Result<LiveGame, Unopened> {
    let mut options = match (contest, race) {
        (_, Some(race)) => Options { setup: race.setup().clone(), seeded: true },
        (Contest::Mode(mode), _) => Options::new(*mode, seed),
        (Contest::Daily, _) => Options::new(Mode::Sprint, Some(daily_seed(context.today()))),
        (Contest::Custom, _) => Options {
            setup: Setup { seed: seed.unwrap_or(0), ..context.settings.custom_game() },
            seeded: seed.is_some(),
        },
        _ => return context.handover.take().ok_or(Unopened::Refused("problem.noPractice")),
    };
    options.setup.handling = context.settings.handling();
    Ok(LiveGame::new(options)?)
}

impl Screen for PlayScreen {
    fn name(&self, context: &Context) -> &'static str {
        self.table.phase(context).name()
    }

    fn page(&self, context: &Context) -> Node {
        let live = context.live.borrow();
        let title = result::title(live.game().mode(), self.keeper.occasion(), &context.strings);
        let result = (self.table.phase(context) == Phase::Result).then(|| {
            result::page(title.clone(), &self.keeper.record(&live, context), context)
                .children("afterwards", [self.share.afterwards()])
        });
        let captions = self.race.as_ref().map(|race| race.captions(&context.strings));
        self.table.page(title, captions, result, context)
    }

    fn picture(&self, stage: &str, size: (i32, i32), context: &Context) -> Option<Picture> {
        match &self.race {
            Some(race) if stage == Stage::NAMES[1] => Some(race.picture(size, context)),
            _ => Some(self.table.picture(size, context)),
        }
    }

    fn advance(&mut self, dt: f64, context: &mut Context) {
        if !self.follow_restart(context) && self.table.phase(context).is_running() {
            let dt = self.table.countdown.run(dt, context);
            _ = context.live.borrow_mut().tick(dt);
        }
    }

    fn press(&mut self, press: &Press, context: &mut Context) -> bool {
        self.table.press(press, press.control, context)
    }

    fn release(&mut self, input: &Input, context: &mut Context) {
        context.live.borrow_mut().release(&input.source());
    }

    fn release_all(&mut self, context: &mut Context) {
        self.table.release_all(context);
    }

    fn button(&mut self, verb: &str, _: &str, context: &mut Context) {
        Table::button(verb, context);
        if verb == "undo" {
            return self.undo(context);
        }
        let replay = context.live.borrow().replay();
        self.share.button(verb, replay, Some(self.keeper.id()), &self.boast(context), context);
    }

    fn hear(&mut self, message: &Message, context: &mut Context) {
        self.table.hear(message, context);
    }

    fn settle(&mut self, context: &mut Context) {
        self.follow_restart(context);
        // A countdown of no length ends here, and is never drawn.
        self.advance(0.0, context);
        let phase = self.table.settle(context);
        let shared = context.live.clone();
        self.keeper.follow(&shared.borrow(), context);
        if let Some(race) = &mut self.race {
            race.follow(shared.borrow().game(), context);
        }
        match phase {
            Some(Phase::Result) => self.finish(context),
            Some(_) => self.share = Share::default(),
            None => {}
        }
    }
}
