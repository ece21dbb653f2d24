//! `import`: bringing replays into the history, and removing them again.

use std::path::PathBuf;

use buscaminas_core::store::{Games, ImportEnding};
use buscaminas_core::tr;
use serde::Serialize;

use crate::failure::{Failure, Result};
use crate::keyboard::Keyboard;
use crate::output::{Interrupt, Meter, Output};

#[derive(Debug, clap::Args)]
pub(crate) struct Import {
    #[arg(value_name = "PATH", required_unless_present = "remove")]
    paths: Vec<PathBuf>,
    #[arg(long, conflicts_with = "paths")]
    remove: bool,
    #[arg(long, value_name = "NAME", requires = "remove", conflicts_with = "paths")]
    player: Option<String>,
    #[arg(long, requires = "remove", conflicts_with = "paths")]
    yes: bool,
}

#[derive(Serialize)]
struct Counts {
    imported: usize,
    duplicates: usize,
    skipped: usize,
    bad: usize,
    interrupted: bool,
}

impl Import {
    pub(super) fn run(
        &self,
        games: &mut Games,
        keyboard: &mut Keyboard,
        out: &mut Output,
    ) -> Result {
        if self.remove { self.remove(games, keyboard, out) } else { self.import(games, out) }
    }

    fn import(&self, games: &mut Games, out: &mut Output) -> Result {
        let interrupt = Interrupt::catch();
        let report = Meter::new(&tr!(out.text, "import-reading-several"), out.look)
            .watch(Some(&interrupt), |progress| games.import(&self.paths, progress));
        report.bad_files.iter().for_each(|error| out.warn(&out.text.say(error)));
        if out.look.json {
            out.json(&Counts {
                imported: report.imported,
                duplicates: report.duplicates,
                skipped: report.other_files + report.bad_files.len(),
                bad: report.bad_files.len(),
                interrupted: report.ending != ImportEnding::Finished,
            })?;
        } else {
            out.say(&out.text.say(&report))?;
            if report.imported > 0 {
                out.say(&tr!(out.text, "import-next"))?;
            }
        }
        match report.ending {
            ImportEnding::Failed(error) => Err(error.into()),
            ImportEnding::Finished if report.bad_files.is_empty() => Ok(()),
            _ => Err(Failure::Reported),
        }
    }

    fn remove(&self, games: &mut Games, keyboard: &mut Keyboard, out: &mut Output) -> Result {
        let player = self.player.as_deref();
        let count = games.imported_len(player)?;
        let question = tr!(out.text, "import-remove-question", count = count);
        let keyboard = (!self.yes).then_some(keyboard);
        super::history::delete_if_agreed(count, &question, keyboard, out, || {
            games.remove_imported(player).map(drop)
        })
    }
}
