//! Asking the terminal whether it is dark or light.
//!
//! The answer is picked out of the ordinary input whenever it comes. Waiting for it would delay
//! the start where it never does, and lose the keys typed meanwhile.

use std::io::{self, Write};

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};

use super::inbox::Wakeup;
use crate::look::Background;

/// How every answer begins.
const START: &str = "11;rgb";
const MAX_LENGTH: usize = "11;rgba:ffff/ffff/ffff/ffff".len();

/// Sends the question (OSC 11), and says whether an answer may come.
pub(super) fn ask() -> io::Result<bool> {
    // The Linux console and real VTs would print the question, or choke on it.
    let name = std::env::var("TERM").unwrap_or_default();
    if cfg!(windows) || name == "linux" || name.starts_with("vt") {
        return Ok(false);
    }
    let mut out = io::stdout();
    out.write_all(b"\x1b]11;?\x1b\\")?;
    out.flush().map(|()| true)
}

/// Crossterm reports the answer as keys: Alt+], its text, and then Alt+\ or Ctrl+G.
#[derive(Default)]
pub(super) struct AnswerReader {
    answer: Option<String>,
}

impl AnswerReader {
    /// Passes `event` on, unless it is part of the answer.
    pub(super) fn sift(&mut self, event: Event) -> Option<Wakeup> {
        let Event::Key(KeyEvent { code: KeyCode::Char(letter), modifiers, .. }) = event else {
            return Some(Wakeup::Input(event));
        };
        match (self.answer.take(), modifiers, letter) {
            (_, KeyModifiers::ALT, ']') => self.answer = Some(String::new()),
            (Some(answer), KeyModifiers::ALT, '\\')
            | (Some(answer), KeyModifiers::CONTROL, 'g') => {
                return parse(&answer).map(Wakeup::Background);
            }
            (Some(answer), ..) if continues(&answer, letter) => {
                self.answer = Some(format!("{answer}{letter}"));
            }
            _ => return Some(Wakeup::Input(event)),
        }
        None
    }
}

fn continues(answer: &str, letter: char) -> bool {
    match START.chars().nth(answer.len()) {
        Some(expected) => letter == expected,
        None => answer.len() < MAX_LENGTH && (letter.is_ascii_hexdigit() || ":/".contains(letter)),
    }
}

fn parse(answer: &str) -> Option<Background> {
    let mut channels = answer.split_once(':')?.1.split('/').map(|digits| {
        let full = 16f32.powi(digits.len() as i32) - 1.0;
        Some(f32::from(u16::from_str_radix(digits, 16).ok()?) / full)
    });
    let luma = 0.3 * channels.next()?? + 0.59 * channels.next()?? + 0.11 * channels.next()??;
    Some(if luma > 0.5 { Background::Light } else { Background::Dark })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key(letter: char, modifiers: KeyModifiers) -> Event {
        Event::Key(KeyEvent::new(KeyCode::Char(letter), modifiers))
    }

    fn after_alt_bracket(typed: &str, last: Event) -> Vec<Wakeup> {
        let typed = typed.chars().map(|letter| key(letter, KeyModifiers::NONE));
        let events = [key(']', KeyModifiers::ALT)].into_iter().chain(typed).chain([last]);
        let mut reader = AnswerReader::default();
        events.filter_map(|event| reader.sift(event)).collect()
    }

    #[test]
    fn an_answer_is_never_taken_for_keys() {
        let light = after_alt_bracket("11;rgb:fdfd/f6f6/e3e3", key('\\', KeyModifiers::ALT));
        assert_eq!(light, [Wakeup::Background(Background::Light)]);
        let dark = after_alt_bracket("11;rgb:00/2b/36", key('g', KeyModifiers::CONTROL));
        assert_eq!(dark, [Wakeup::Background(Background::Dark)]);
    }

    #[test]
    fn a_typed_alt_bracket_swallows_no_other_key() {
        let flag = key('f', KeyModifiers::NONE);
        assert_eq!(after_alt_bracket("", flag.clone()), [Wakeup::Input(flag)]);
    }
}
