//! Styles by purpose. They use the terminal's own sixteen colours, so they suit its theme.
//! Yellow, and bold green or cyan, cannot be read on white, so no text has them.

use anstyle::AnsiColor::{
    Black, Blue, BrightBlue, BrightRed, BrightWhite, Cyan, Green, Magenta, Red, White, Yellow,
};
use anstyle::Style;
use buscaminas_core::rules::{Ending, Tile};
use buscaminas_core::ui::Tone;

pub(crate) const PLAIN: Style = Style::new();
pub(crate) const STRONG: Style = Style::new().bold();
pub(crate) const FAINT: Style = Style::new().dimmed();
pub(crate) const ACCENT: Style = Cyan.on_default();
pub(crate) const GOOD: Style = Green.on_default();
pub(crate) const BAD: Style = Red.on_default().bold();
pub(crate) const CAUTION: Style = Magenta.on_default();
pub(crate) const TARGET: Style = BrightBlue.on_default().bold();
/// A mine that is being drawn, which must stand out among red numbers.
pub(crate) const DRAWN_MINE: Style = STRONG.invert();
pub(crate) const EVIDENCE: Style = Magenta.on_default().bold();

pub(crate) fn tile(tile: Tile) -> Style {
    match tile {
        Tile::Covered => PLAIN,
        Tile::Open(0) => FAINT,
        Tile::Open(1) => BrightBlue.on_default().bold(),
        Tile::Open(2) => Green.on_default(),
        Tile::Open(3) => BrightRed.on_default().bold(),
        Tile::Open(4) => Magenta.on_default().bold(),
        Tile::Open(5) => Red.on_default(),
        Tile::Open(6) => Cyan.on_default(),
        Tile::Open(_) | Tile::Question => STRONG,
        Tile::Flag => Black.on(Yellow),
        Tile::FoundMine => Black.on(Green),
        Tile::UnfoundMine => BAD,
        Tile::Exploded => BrightWhite.on(Red).bold(),
        Tile::WrongFlag => BrightWhite.on(Magenta),
    }
}

/// A number that a reason names, on the board and in the sentence.
pub(crate) fn label(index: usize) -> Style {
    let styles = [Black.on(Cyan), BrightWhite.on(Magenta), BrightWhite.on(Blue), Black.on(White)];
    styles[index % styles.len()]
}

pub(crate) fn tone(tone: Tone) -> Style {
    match tone {
        Tone::Plain => PLAIN,
        Tone::Quiet => FAINT,
        Tone::Good => GOOD,
        Tone::Caution => CAUTION,
        Tone::Bad => BAD,
    }
}

/// The colour of a game's border and banner.
pub(crate) fn mood(ending: Option<Ending>) -> Style {
    match ending {
        None => ACCENT,
        Some(Ending::Won(_)) => GOOD,
        Some(Ending::Exploded { .. }) => BAD,
        Some(Ending::GaveUp) => CAUTION,
    }
}
