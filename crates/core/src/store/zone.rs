//! The player's time zone, which is read from the system's files.

use std::time::{Duration, SystemTime};

use jiff::Timestamp;
use jiff::civil::{Date, DateTime};
use jiff::tz::TimeZone;

use crate::replay::PlayedAt;

/// `moment` on the player's calendar, or in UTC where the system names no zone.
pub(crate) fn local_time(moment: SystemTime) -> DateTime {
    TimeZone::system().to_datetime(Timestamp::try_from(moment).unwrap_or_default())
}

/// The moment that a replay names.
pub(super) fn moment(played_at: PlayedAt) -> Option<SystemTime> {
    let moment = match played_at {
        PlayedAt::Moment(moment) => moment,
        PlayedAt::Local(time) => TimeZone::system().to_timestamp(time).ok()?,
    };
    Some(SystemTime::UNIX_EPOCH + Duration::from_micros(moment.as_microsecond().try_into().ok()?))
}

/// The moment at which `day` begins for the player, or the first that a game can have.
pub(crate) fn start_of(day: Date) -> SystemTime {
    moment(PlayedAt::Local(day.into())).unwrap_or(SystemTime::UNIX_EPOCH)
}
