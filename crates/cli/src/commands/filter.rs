//! The options of `stats --history` that narrow and sort the games.

use buscaminas_core::store::Games;
use buscaminas_core::text::Text;
use buscaminas_core::tr;
use buscaminas_core::ui::{Choice, Facet, HistoryFilter};

use crate::clock::now;
use crate::failure::{Failure, Result};

#[derive(Debug, clap::Args)]
pub(super) struct Filter {
    #[arg(long, value_name = "BOARD", requires = "history")]
    board: Option<String>,
    #[arg(long, value_name = "RESULT", requires = "history")]
    result: Option<String>,
    #[arg(long, value_name = "STYLE", requires = "history")]
    style: Option<String>,
    #[arg(long, value_name = "WHEN", requires = "history")]
    date: Option<String>,
    #[arg(long, value_name = "NAME", requires = "history")]
    player: Option<String>,
    #[arg(long, value_name = "FIGURE", requires = "history")]
    sort: Option<String>,
}

impl Filter {
    /// Whether the games of one player are asked for, or only those played here.
    pub(super) fn names_player(&self) -> bool {
        self.player.is_some()
    }

    pub(super) fn load(&self, games: &mut Games, text: Text) -> Result<HistoryFilter> {
        let mut filter = HistoryFilter::load(games, now())?;
        let pickers = filter.pickers(text);
        for (facet, option, word) in [
            (Facet::Board, "--board", &self.board),
            (Facet::Result, "--result", &self.result),
            (Facet::Style, "--style", &self.style),
            (Facet::Date, "--date", &self.date),
            (Facet::Player, "--player", &self.player),
            (Facet::Order, "--sort", &self.sort),
        ] {
            let Some(word) = word else { continue };
            let picker = pickers.iter().find(|picker| picker.facet == facet);
            let picker = picker.ok_or_else(|| Failure::Unserved(tr!(text, "filter-no-imports")))?;
            let unknown = || {
                tr!(text, "filter-unknown", option = option, words = words(&picker.choices, text))
            };
            filter.pick(facet, picker.find(word).ok_or_else(|| Failure::Misuse(unknown()))?);
        }
        Ok(filter)
    }
}

/// What can be typed for each of `choices`.
pub(crate) fn words(choices: &[Choice], text: Text) -> String {
    choices.iter().map(|choice| choice.word(text.language())).collect::<Vec<_>>().join(", ")
}
