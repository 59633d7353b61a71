//! A server's times, on this machine's clock.

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;

use super::text::normalised;

pub fn to_the_minute(ms: u64) -> String {
    written(ms, "%Y-%m-%d %H:%M")
}

/// Spreadsheets read this form as a date in any locale.
pub fn to_the_second(ms: u64) -> String {
    written(ms, "%Y-%m-%d %H:%M:%S")
}

/// Reads a day or a time that someone has typed, as milliseconds since 1970.
pub fn read(typed: &str) -> Result<u64, &'static str> {
    let today = Timestamp::now().to_zoned_datetime(zone()).datetime().start_of_day();
    let time = match &*normalised(typed) {
        "today" => Ok(today),
        "yesterday" => today.yesterday(),
        typed => typed.parse::<DateTime>(),
    };
    let time = time.and_then(|time| time.to_zoned_datetime(zone()));
    let time = time.map_err(|_| "expected today, yesterday, 2026-12-31 or \"2026-12-31 18:00\"")?;
    Ok(time.timestamp().as_millisecond().try_into().unwrap_or(0))
}

fn zone() -> TimeZone {
    if cfg!(test) { TimeZone::UTC } else { TimeZone::system() }
}

/// A time that is out of the calendar's range is written as nothing.
fn written(ms: u64, format: &str) -> String {
    let time = i64::try_from(ms).ok().and_then(|ms| Timestamp::from_millisecond(ms).ok());
    time.map(|time| time.to_zoned_datetime(zone()).strftime(format).to_string()).unwrap_or_default()
}

#[test]
fn a_day_or_a_time_is_read_and_an_ambiguous_one_is_refused() {
    assert_eq!(read("1970-01-02"), Ok(86_400_000));
    assert_eq!([read(" 1970-01-01 00:01"), read("1970-01-01T00:01")], [Ok(60_000); 2]);
    assert!(read("Yesterday").unwrap() < read("today").unwrap());
    assert!(read("01/02/2026").is_err() && read("2026-02-30").is_err());
}
