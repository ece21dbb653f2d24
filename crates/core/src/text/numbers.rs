//! Numbers and times as each language writes them.

use std::time::Duration;

use super::{Language, Text};
use crate::tr;

impl Text {
    /// `value` with `places` decimals: `1.50` or `1,50`.
    pub fn decimal(self, value: f64, places: usize) -> String {
        let digits = format!("{value:.places$}");
        match self.language {
            Language::English => digits,
            Language::Spanish => digits.replace('.', ","),
        }
    }

    /// A share from 0 to 1 as a percentage with `places` decimals.
    pub fn percent(self, share: f64, places: usize) -> String {
        tr!(self, "percent", number = self.decimal(share * 100.0, places))
    }

    /// A running clock, in whole seconds: `0:07`, `12:30` or `1:02:03`.
    pub fn clock(self, time: Duration) -> String {
        let seconds = time.as_secs();
        match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
            (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
            (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
        }
    }

    /// A running clock with tenths of a second: `0:07.2`.
    pub(crate) fn fine_clock(self, time: Duration) -> String {
        let tenths = self.decimal(f64::from(time.subsec_millis() / 100) / 10.0, 1);
        self.clock(time) + tenths.trim_start_matches('0')
    }

    /// A final time: `7.25 s`, or as a clock from 1,000 seconds on.
    pub fn time(self, time: Duration) -> String {
        if time.as_secs() < 1000 {
            format!("{} s", self.decimal(time.as_secs_f64(), 2))
        } else {
            self.clock(time)
        }
    }

    /// Items joined as in a sentence: `a, b and c`.
    pub fn list(self, items: impl IntoIterator<Item = impl ToString>) -> String {
        let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
        match items.pop() {
            Some(last) if !items.is_empty() => {
                tr!(self, "list", others = items.join(", "), last = last)
            }
            only => only.unwrap_or_default(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spanish_writes_a_decimal_comma() {
        let time = Duration::from_millis(7250);
        assert_eq!(Text::new(Language::English).time(time), "7.25 s");
        assert_eq!(Text::new(Language::Spanish).time(time), "7,25 s");
    }

    #[test]
    fn the_clock_grows_an_hour_field() {
        let clock = |seconds| Text::new(Language::English).clock(Duration::from_secs(seconds));
        assert_eq!([clock(7), clock(750), clock(3723)], ["0:07", "12:30", "1:02:03"]);
    }

    #[test]
    fn a_list_reads_as_a_sentence() {
        let text = Text::new(Language::Spanish);
        assert_eq!([text.list([1]), text.list([1, 2, 3])], ["1", "1, 2 y 3"]);
    }
}
