//! The `play` command: from its options to the first board.

use std::path::PathBuf;

use buscaminas_core::app::Launch;
use buscaminas_core::args::GameArgs;
use buscaminas_core::rules::Spec;
use buscaminas_core::session::{Board, Phase};
use buscaminas_core::store::{GameId, Store};
use buscaminas_core::ui::Action;

use super::recorder::Recorder;
use super::reply::Reply;
use super::{Console, Mode};
use crate::clock::now;
use crate::failure::Result;
use crate::force::Force;
use crate::keyboard::Keyboard;
use crate::output::Output;

#[derive(Debug, Default, PartialEq, clap::Args)]
pub(crate) struct PlayArgs {
    #[command(flatten)]
    options: GameArgs,
    #[arg(long, value_name = "NUMBER")]
    #[arg(conflicts_with_all = ["level", "rows", "cols", "mines", "map", "daily", "seed"])]
    game: Option<u32>,
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
    #[arg(long)]
    screen_reader: bool,
    #[arg(long, conflicts_with_all = ["resume", "game"])]
    no_save: bool,
}

pub(crate) fn run(
    args: &PlayArgs,
    store: Store,
    mut launch: Launch,
    keyboard: &mut Keyboard,
    out: &mut Output,
) -> Result {
    launch.screen_reader = args.screen_reader;
    launch.saves = !args.no_save;
    launch.request = args.options.request(&store, now())?;
    launch.request.resume &= args.game.is_none();
    let is_resuming = launch.request.resume || args.game.is_some();
    if out.look.json && !is_resuming {
        launch.request.board.get_or_insert(Board::Random(Spec::DEFAULT));
    }
    let must_ask = launch.request.board.is_none() && !is_resuming;
    let recorder =
        args.record.as_deref().map(|path| Recorder::new(path, args.force)).transpose()?;

    let mut console = Console::start(store, launch, keyboard, out)?;
    (console.recorder, console.force) = (recorder, args.force);
    if let Some(number) = args.game {
        console.app.resume(GameId(number.into()), now())?;
    }
    let outcome = console.run(must_ask);
    console.finish(outcome)
}

impl Console<'_, '_, '_> {
    fn run(&mut self, must_ask: bool) -> Result {
        if !self.has_a_person() {
            self.play.always_tell_safe_move();
        }
        if self.mode() != Mode::Json {
            self.greet(must_ask)?;
        }
        match if must_ask { self.ask_for_board()? } else { Some(Reply::Began) } {
            None => Ok(()),
            Some(visit @ Reply::Visit(_)) => self.converse(visit),
            Some(_) => {
                let reply = self.begin_game();
                if self.mode() != Mode::Json {
                    self.explain_rules()?;
                }
                self.converse(reply)
            }
        }
    }

    /// Gets ready to play the first game. A stored one comes paused, and was asked for just now.
    fn begin_game(&mut self) -> Reply {
        self.follow(Vec::new());
        match self.phase() {
            Phase::Paused => {
                self.perform(Action::Pause).map_or_else(Reply::Error, |_| Reply::Began)
            }
            _ => Reply::Began,
        }
    }
}
