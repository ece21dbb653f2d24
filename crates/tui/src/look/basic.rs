//! Styles for 16 colours. Each also stands apart with its colour taken away, which is `NO_COLOR`.
//!
//! No style names the terminal's default colour, which may be the very colour of a theme's page.
//! On a light page there is no green, cyan or yellow: terminals make them too pale to read there.

use buscaminas_core::store::Theme;
use ratatui::style::{Color, Style};

use super::{Background, Ground, Ink, Tone};

pub(super) fn page(theme: Theme) -> Style {
    match theme {
        Theme::Dark => Style::new().white().on_black(),
        Theme::Light => Style::new().black().on_white(),
        Theme::Classic => Style::new().black().on_gray(),
        _ => Style::new(),
    }
}

pub(super) fn tone(tone: Tone, background: Background) -> Style {
    let either = |on_dark, on_light| Style::new().fg(pick(background, on_dark, on_light));
    match tone {
        Tone::Plain => Style::new(),
        Tone::Strong => Style::new().bold(),
        // Black cannot be dimmed.
        Tone::Faint | Tone::Line if background == Background::Light => {
            Style::new().dark_gray().dim()
        }
        Tone::Faint | Tone::Line => Style::new().dim(),
        Tone::Accent => either(Color::Cyan, Color::Blue),
        Tone::Good => either(Color::LightGreen, Color::Blue),
        Tone::Bad => either(Color::LightRed, Color::Red),
        Tone::Caution => either(Color::LightYellow, Color::Magenta),
    }
}

pub(super) fn cell(ground: Ground, ink: Ink, background: Background) -> Style {
    let toned = |wanted| tone(wanted, background);
    let sign = match ink {
        Ink::Digit(number) => Style::new().fg(digit(number, background)).bold(),
        Ink::Flag => toned(Tone::Bad).bold(),
        Ink::Tone(tone) => toned(tone),
    };
    match ground {
        // Some dark schemes make dark grey the background itself, so the page's ink is dimmed.
        Ground::Covered if background == Background::Dark => Style::new().dim(),
        Ground::Covered => Style::new().dark_gray().dim(),
        Ground::CoveredNear => toned(Tone::Accent),
        Ground::Open | Ground::OpenNear | Ground::Flagged | Ground::Mined => sign,
        Ground::Cursor => Style::new().reversed().bold(),
        Ground::Evidence(index) => {
            let colours = match background {
                Background::Dark => [Color::LightYellow, Color::LightMagenta, Color::LightCyan],
                Background::Light => [Color::Magenta, Color::Blue, Color::Black],
            };
            Style::new().fg(colours[index % colours.len()]).reversed().bold()
        }
        Ground::Related => toned(Tone::Caution),
        Ground::Peeked => sign.underlined(),
        Ground::Heat(0) => toned(Tone::Good),
        Ground::Heat(Ground::HOTTEST) => toned(Tone::Bad),
        Ground::Heat(_) => toned(Tone::Caution),
        Ground::Signal(tone) => toned(tone).reversed().bold(),
    }
}

fn digit(number: u8, background: Background) -> Color {
    match number {
        1 => pick(background, Color::LightBlue, Color::Blue),
        2 => pick(background, Color::LightGreen, Color::Magenta),
        3 => pick(background, Color::LightRed, Color::Red),
        4 => pick(background, Color::LightMagenta, Color::Black),
        5 => pick(background, Color::LightYellow, Color::Red),
        6 => pick(background, Color::LightCyan, Color::Blue),
        _ => pick(background, Color::White, Color::Black),
    }
}

fn pick(background: Background, on_dark: Color, on_light: Color) -> Color {
    match background {
        Background::Dark => on_dark,
        Background::Light => on_light,
    }
}
