//! When a game was played, as other programs write it down.

use std::ops::Range;

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;

/// Any other year is a blank field or a damaged one.
const YEARS: Range<i16> = 1990..2200;

/// When a file says that its game was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PlayedAt {
    Moment(Timestamp),
    /// By the player's clock, in a zone that the file does not name.
    Local(DateTime),
}

impl PlayedAt {
    pub(super) fn local(time: DateTime) -> Option<Self> {
        YEARS.contains(&time.year()).then_some(Self::Local(time))
    }

    /// This many microseconds after the start of 1970.
    pub(super) fn of_micros(micros: i64) -> Option<Self> {
        let moment = Timestamp::from_microsecond(micros).ok()?;
        Self::local(TimeZone::UTC.to_datetime(moment)).map(|_| Self::Moment(moment))
    }

    /// Arbiter's `day.month.year.hour:minute:second:…`, ISO 8601, or Unix time in microseconds or
    /// seconds.
    pub(super) fn parse(text: &[u8]) -> Option<Self> {
        let text = str::from_utf8(text).ok()?.trim();
        if let Ok(number) = text.parse::<i64>() {
            return Self::of_micros(number)
                .or_else(|| Self::of_micros(number.checked_mul(1_000_000)?));
        }
        if let Ok(moment) = text.parse::<Timestamp>() {
            return Self::of_micros(moment.as_microsecond());
        }
        Self::local(text.parse().ok().or_else(|| arbiters(text))?)
    }
}

fn arbiters(text: &str) -> Option<DateTime> {
    let mut fields = text.split(['.', ':']);
    let mut next = || fields.next()?.parse::<i16>().ok();
    let [day, month, year, hour, minute, second] = [(); 6].map(|()| next());
    let small = |field: Option<i16>| i8::try_from(field?).ok();
    DateTime::new(
        year?,
        small(month)?,
        small(day)?,
        small(hour)?,
        small(minute)?,
        small(second)?,
        0,
    )
    .ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_way_to_write_a_date_is_read_and_a_blank_one_is_none() {
        let local = Some(PlayedAt::Local(jiff::civil::datetime(2018, 2, 7, 14, 52, 4, 0)));
        let moment = Some(PlayedAt::Moment(Timestamp::constant(1_518_015_124, 0)));
        for (text, read) in [
            ("7.2.2018.14:52:04:7716", local),
            ("2018-02-07T14:52:04", local),
            ("2018-02-07T15:52:04+01:00", moment),
            ("1518015124", moment),
            ("1518015124000000", moment),
            ("0", None),
            ("30.2.2018.14:52:04", None),
            ("W8H11M7", None),
        ] {
            assert_eq!(PlayedAt::parse(text.as_bytes()), read, "{text}");
        }
    }
}
