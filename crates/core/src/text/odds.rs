//! Words for probabilities and for the bot's advice.

use super::{Say, Text, errors};
use crate::solver::{Advice, Clash, Effort, Motive};
use crate::tr;

errors!(Clash);

impl Text {
    /// A chance from 0 to 1 as a percentage with `places` decimals, where rounding never makes it
    /// look certain: `12%`, `<1%`, `>99%`.
    pub fn chance(self, chance: f64, places: usize) -> String {
        let step = 0.01 / 10.0_f64.powi(places as i32);
        if chance > 0.0 && chance < step {
            format!("<{}", self.percent(step, places))
        } else if chance < 1.0 && chance > 1.0 - step {
            format!(">{}", self.percent(1.0 - step, places))
        } else {
            self.percent(chance, places)
        }
    }
}

/// A chance from 0 to 1 as the figure on a cell, rounded as [`Text::chance`] rounds it. Only a
/// certainty reads as 0 or 100.
///
/// ```
/// use buscaminas_core::text::whole_percent;
///
/// assert_eq!([0.0, 0.001, 0.125, 0.999, 1.0].map(whole_percent), [0, 1, 12, 99, 100]);
/// ```
pub fn whole_percent(chance: f64) -> u8 {
    let rounded = (chance * 100.0).round_ties_even() as u8;
    if chance > 0.0 && chance < 1.0 { rounded.clamp(1, 99) } else { rounded.min(100) }
}

impl Say for Clash {
    fn say(&self, text: Text) -> String {
        match *self {
            Self::NoRoom { at, number, covered } => {
                tr!(text, "clash-no-room", cell = at, number = number, covered = covered)
            }
            Self::Numbers(at) => tr!(text, "clash-numbers", cell = at),
            Self::TooFewMines { total, least } => {
                tr!(text, "clash-too-few", total = total, count = least)
            }
            Self::TooManyMines { total, most } => {
                tr!(text, "clash-too-many", count = total, most = most)
            }
            Self::Total(total) => tr!(text, "clash-total", count = total),
        }
    }
}

impl Say for Effort {
    fn say(&self, text: Text) -> String {
        match self {
            Self::Quick => tr!(text, "effort-quick"),
            Self::Thorough => tr!(text, "effort-thorough"),
        }
    }
}

impl Say for Advice {
    fn say(&self, text: Text) -> String {
        let Self { cell, safest, .. } = *self;
        // Two risks that differ must not read the same.
        let alike = text.chance(self.risk, 0) == text.chance(self.least_risk, 0);
        let places = usize::from(safest != cell && alike);
        let [risk, least] = [self.risk, self.least_risk].map(|risk| text.chance(risk, places));
        let guess = tr!(text, "advice-guess", cell = cell, risk = &risk);
        let why = match self.motive {
            Motive::ProvenSafe => return tr!(text, "advice-safe", cell = cell),
            Motive::FirstMove if self.risk == 0.0 => return tr!(text, "advice-first", cell = cell),
            Motive::FirstMove => return tr!(text, "advice-first-risky", cell = cell, risk = risk),
            Motive::Estimate => return tr!(text, "advice-estimate", cell = cell, risk = risk),
            Motive::Safest => return guess,
            Motive::FiftyFifty => tr!(text, "advice-fifty-fifty"),
            Motive::Prospects => tr!(text, "advice-prospects", safest = safest, least = least),
            Motive::Endgame { win_chance } => {
                let win = text.chance(win_chance, 1);
                if safest == cell {
                    tr!(text, "advice-endgame", win = win)
                } else {
                    tr!(text, "advice-endgame-riskier", safest = safest, least = least, win = win)
                }
            }
        };
        format!("{guess} {why}")
    }
}
