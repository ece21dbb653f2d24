//! A number with its name.

use std::time::Duration;

use crate::session::Clicks;
use crate::text::Text;
use crate::tr;

const NONE_YET: &str = "–";

/// A number with its name, both in the player's language.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Figure {
    /// What it measures.
    pub name: String,
    /// The number, or a dash where there is none yet.
    pub value: String,
    /// A line for whoever does not know the name.
    pub explanation: Option<String>,
}

impl Figure {
    /// A figure whose name needs no explanation.
    pub fn new(name: impl Into<String>, value: impl ToString) -> Self {
        Self { name: name.into(), value: value.to_string(), explanation: None }
    }

    /// The time that a game took.
    pub(super) fn time(text: Text, time: Duration) -> Self {
        Self::new(tr!(text, "figure-time"), text.time(time))
    }

    /// The moves that a game took.
    pub(super) fn interactions(text: Text, count: usize) -> Self {
        Self::new(tr!(text, "figure-interactions"), count)
    }

    pub(super) fn optional(name: impl Into<String>, value: Option<impl ToString>) -> Self {
        Self::new(name, value.map_or_else(|| NONE_YET.into(), |value| value.to_string()))
    }

    /// Whether it has a number, rather than a dash.
    pub fn has_value(&self) -> bool {
        self.value != NONE_YET
    }

    pub(super) fn bbbv(text: Text, bbbv: Option<impl ToString>) -> Self {
        Self::optional("3BV", bbbv).explained(tr!(text, "figure-bbbv-explained"))
    }

    pub(super) fn speed(text: Text, speed: Option<f64>) -> Self {
        Self::optional("3BV/s", speed.map(|speed| text.decimal(speed, 2)))
            .explained(tr!(text, "figure-speed-explained"))
    }

    pub(super) fn efficiency(text: Text, share: Option<f64>) -> Self {
        Self::optional(tr!(text, "figure-efficiency"), share.map(|share| text.percent(share, 0)))
            .explained(tr!(text, "figure-efficiency-explained"))
    }

    pub(super) fn clicks(text: Text, clicks: Clicks) -> Self {
        let Clicks { left, right, double } = clicks;
        let kinds =
            tr!(text, "figure-clicks-explained", left = left, right = right, double = double);
        Self::new(tr!(text, "figure-clicks"), clicks.total()).explained(kinds)
    }

    pub(super) fn named(self, name: String) -> Self {
        Self { name, ..self }
    }

    pub(super) fn explained(self, explanation: String) -> Self {
        Self { explanation: Some(explanation), ..self }
    }
}
