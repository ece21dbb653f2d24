//! A board of the player's own size, checked as it is typed.

use std::num::IntErrorKind;

use super::{Message, Tone};
use crate::rules::{Level, Size, Spec};
use crate::text::Text;
use crate::tr;

/// The density at which the meter is full: hardly any such board is won.
const HOPELESS: f64 = 0.3;

/// A board of the player's own size.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct CustomBoard {
    /// The board to play.
    pub spec: Spec,
    /// Its density beside expert's. It cautions against a denser one.
    pub density: Message,
    /// How full a meter of its difficulty is, from 0 to 1.
    pub meter: f32,
}

impl CustomBoard {
    /// The names of the fields: rows, columns and mines.
    pub fn labels(text: Text) -> [String; 3] {
        [tr!(text, "custom-rows"), tr!(text, "custom-cols"), tr!(text, "custom-mines")]
    }

    /// The fields, filled in for `spec`.
    pub fn fields(spec: Spec) -> [String; 3] {
        [spec.size().rows(), spec.size().cols(), spec.mines()].map(|count| count.to_string())
    }

    /// The board that the fields describe, or the first thing wrong with them.
    pub fn check(fields: [&str; 3], text: Text) -> Result<Self, String> {
        let labels = Self::labels(text);
        let number = |index: usize| whole_number(fields[index], &labels[index], text);
        let size = Size::new(number(0)?, number(1)?).map_err(|error| text.say(&error))?;
        let spec = Spec::new(size, number(2)?).map_err(|error| text.say(&error))?;
        let densities = [spec.density(), Level::Expert.spec().density()];
        let tone = if densities[0] > densities[1] { Tone::Caution } else { Tone::Good };
        let [share, expert] = densities.map(|density| text.percent(density, 1));
        let words = tr!(text, "custom-density", share = share, expert = expert);
        let meter = (spec.density() / HOPELESS).min(1.0) as f32;
        Ok(Self { spec, density: Message::new(tone, words), meter })
    }
}

/// The number `typed` in the field called `label`, or what is wrong with it.
pub(super) fn whole_number(typed: &str, label: &str, text: Text) -> Result<usize, String> {
    typed.trim().parse::<usize>().map_err(|error| match error.kind() {
        IntErrorKind::PosOverflow => tr!(text, "custom-too-large", field = label),
        _ => tr!(text, "custom-not-a-number", field = label),
    })
}
