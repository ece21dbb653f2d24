//! How things look on this terminal: every style, named by its purpose.

mod ascii;
mod basic;
mod capabilities;
mod palette;

pub(crate) use ascii::transliterate;
use buscaminas_core::store::Theme;
use buscaminas_core::ui;
pub(crate) use capabilities::{Background, Capabilities, Depth};
use palette::{Palette, Shade};
use ratatui::style::{Color, Style};

/// A theme, as far as the terminal can show it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Look {
    capabilities: Capabilities,
    theme: Theme,
    palette: &'static Palette,
}

/// What a piece of text is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    Plain,
    Strong,
    Faint,
    /// Rules, tracks and other furniture.
    Line,
    Accent,
    Good,
    Bad,
    Caution,
}

impl From<ui::Tone> for Tone {
    fn from(tone: ui::Tone) -> Self {
        match tone {
            ui::Tone::Plain => Self::Plain,
            ui::Tone::Quiet => Self::Faint,
            ui::Tone::Good => Self::Good,
            ui::Tone::Caution => Self::Caution,
            ui::Tone::Bad => Self::Bad,
        }
    }
}

/// What a cell's sign stands on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ground {
    Covered,
    /// Covered, and beside the cursor.
    CoveredNear,
    Open,
    /// Open, and beside the cursor.
    OpenNear,
    Flagged,
    /// Covered, with its mine on show.
    Mined,
    Cursor,
    /// A number that a hint rests on, by the index of its label.
    Evidence(usize),
    /// A covered cell that a hint speaks of.
    Related,
    Peeked,
    /// The chance of a mine, from 0 (low) to [`Ground::HOTTEST`].
    Heat(usize),
    /// A cell that must catch the eye: a hint's, the start, the fatal mine.
    Signal(Tone),
}

impl Ground {
    pub(crate) const HOTTEST: usize = 3;
}

/// The colour of a cell's sign.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ink {
    /// A number from 1 to 8.
    Digit(u8),
    Flag,
    Tone(Tone),
}

impl Look {
    pub(crate) fn new(capabilities: Capabilities, theme: Theme) -> Self {
        let palette = match (theme, capabilities.background) {
            (Theme::Classic, _) => &palette::CLASSIC,
            (Theme::Light, _) => &palette::LIGHT,
            (Theme::Dark, _) | (_, Background::Dark) => &palette::DARK,
            (_, Background::Light) => &palette::LIGHT,
        };
        Self { capabilities, theme, palette }
    }

    pub(crate) fn is_ascii(self) -> bool {
        self.capabilities.ascii
    }

    pub(crate) fn has_colour(self) -> bool {
        self.capabilities.has_colour()
    }

    /// Whether there are colours and blocks enough to paint cells as tiles. If not, characters draw them.
    pub(crate) fn has_tiles(self) -> bool {
        matches!(self.capabilities.depth, Depth::True | Depth::Indexed) && !self.is_ascii()
    }

    /// Behind everything. The system theme keeps the terminal's own colours.
    pub(crate) fn page(self) -> Style {
        match (self.theme, self.capabilities.depth) {
            (Theme::System, _) | (_, Depth::None) => Style::reset(),
            _ if !self.has_tiles() => Style::reset().patch(basic::page(self.theme)),
            _ => {
                Style::reset().fg(self.colour(self.palette.ink)).bg(self.colour(self.palette.page))
            }
        }
    }

    pub(crate) fn style(self, tone: Tone) -> Style {
        match tone {
            Tone::Plain => Style::new(),
            Tone::Strong => Style::new().bold(),
            _ if self.has_tiles() => Style::new().fg(self.colour(self.palette.tone(tone))),
            _ => self.drained(basic::tone(tone, self.palette.background)),
        }
    }

    /// Text on a block of colour.
    pub(crate) fn badge(self, tone: Tone) -> Style {
        if self.has_tiles() {
            let (ink, fill) = (self.palette.on_strong, self.palette.tone(tone));
            Style::new().fg(self.colour(ink)).bg(self.colour(fill)).bold()
        } else {
            self.style(tone).not_dim().reversed().bold()
        }
    }

    /// A label in a sentence, as it looks on the board.
    pub(crate) fn label(self, index: usize) -> Style {
        self.cell(Ground::Evidence(index), Ink::Flag, 0).not_dim()
    }

    /// The chosen row of a list.
    pub(crate) fn selected(self) -> Style {
        if self.has_tiles() {
            Style::new().bg(self.colour(self.palette.selection)).bold()
        } else {
            self.page().reversed()
        }
    }

    /// A cell's sign on its ground. Tiles come in two shades, which `shade` picks by its parity.
    pub(crate) fn cell(self, ground: Ground, ink: Ink, shade: usize) -> Style {
        if !self.has_tiles() {
            return self.drained(basic::cell(ground, ink, self.palette.background));
        }
        let (ink, fill) = (self.palette.ink_on(ground, ink), self.palette.ground(ground));
        Style::new().fg(self.colour(ink)).bg(self.colour(fill[shade % 2])).bold()
    }

    /// A cell's ink and fill as they show behind a dialog.
    pub(crate) fn faded(self, ink: Color, fill: Color) -> (Color, Color) {
        let mix = |own: u8, page: u8| page.midpoint(page.midpoint(own));
        let fade = |colour| match (colour, self.colour(self.palette.page)) {
            (Color::Rgb(r, g, b), Color::Rgb(pr, pg, pb)) => {
                Color::Rgb(mix(r, pr), mix(g, pg), mix(b, pb))
            }
            _ => colour,
        };
        // 256 colours cannot be mixed, so all turns the grey of a rule.
        if self.has_tiles() && self.capabilities.depth == Depth::Indexed {
            (self.colour(self.palette.tone(Tone::Line)), self.page().bg.unwrap_or_default())
        } else {
            (fade(ink), fade(fill))
        }
    }

    fn colour(self, Shade(rgb, indexed): Shade) -> Color {
        match self.capabilities.depth {
            Depth::True => Color::from_u32(rgb),
            _ => Color::Indexed(indexed),
        }
    }

    fn drained(self, style: Style) -> Style {
        if self.has_colour() { style } else { Style { fg: None, bg: None, ..style } }
    }
}
