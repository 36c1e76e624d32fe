//! The daily game. Times are milliseconds since 1970, and days are UTC.

use time::{Date, Duration, UtcDateTime};

pub const DAY: u64 = 86_400_000;

/// The seed of the day's game, such as `daily-2026-12-25`.
pub fn seed(time: u64) -> String {
    let date = UtcDateTime::UNIX_EPOCH.date().checked_add(Duration::days((time / DAY) as i64));
    let (year, month, day) = date.unwrap_or(Date::MAX).to_calendar_date();
    format!("daily-{year}-{:02}-{day:02}", u8::from(month))
}

/// The date in a daily game's seed.
pub fn date_of(seed: &str) -> Option<&str> {
    let date = seed.strip_prefix("daily-")?;
    let form =
        date.chars().map(|character| if character.is_ascii_digit() { '0' } else { character });
    form.eq("0000-00-00".chars()).then_some(date)
}

pub fn is_todays(game_seed: &str, time: u64) -> bool {
    date_of(game_seed).is_some() && game_seed == seed(time)
}
