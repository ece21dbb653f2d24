//! The player's time zone, which is read from the system's files.

use std::time::SystemTime;

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;

/// `moment` on the player's calendar, or in UTC where the system names no zone.
pub(crate) fn local_time(moment: SystemTime) -> DateTime {
    TimeZone::system().to_datetime(Timestamp::try_from(moment).unwrap_or_default())
}
