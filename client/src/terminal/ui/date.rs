//! A server's times, on this machine's clock.

use jiff::Timestamp;
use jiff::tz::TimeZone;

pub fn to_the_minute(ms: u64) -> String {
    written(ms, "%Y-%m-%d %H:%M")
}

/// Spreadsheets read this form as a date in any locale.
pub fn to_the_second(ms: u64) -> String {
    written(ms, "%Y-%m-%d %H:%M:%S")
}

/// A time that is out of the calendar's range is written as nothing.
fn written(ms: u64, format: &str) -> String {
    let zone = if cfg!(test) { TimeZone::UTC } else { TimeZone::system() };
    let time = i64::try_from(ms).ok().and_then(|ms| Timestamp::from_millisecond(ms).ok());
    time.map(|time| time.to_zoned_datetime(zone).strftime(format).to_string()).unwrap_or_default()
}
