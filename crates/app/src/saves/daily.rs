//! The daily game, which goes by the player's own date. Days are counted from 1970.

use time::{Date, Duration, Month, UtcDateTime};

const DAY: u64 = 86_400_000;
const FIRST_DATE: Date = UtcDateTime::UNIX_EPOCH.date();

/// The player's clock.
#[apply(from_js)]
#[derive(Clone, Copy, Debug)]
pub struct Now {
    /// Milliseconds since 1970.
    pub time: u64,
    /// How many minutes the player's zone is ahead of UTC.
    pub zone: i64,
    /// Milliseconds on the board's own stopwatch, which no change of the time moves. It stands
    /// while the page is hidden or a dialog is open.
    pub stopwatch: u64,
}

impl Now {
    pub fn day(self) -> u64 {
        self.time.saturating_add_signed(self.zone.saturating_mul(60_000)) / DAY
    }

    /// Whether that day's game counts: it is today's here, or may be for a friend in another zone.
    pub fn is_near(self, day: u64) -> bool {
        self.day().abs_diff(day) <= 1
    }
}

/// Such as `2026-12-25`.
pub fn date(day: u64) -> String {
    let date =
        i32::try_from(day).ok().and_then(|day| FIRST_DATE.checked_add(Duration::days(day.into())));
    let (year, month, day) = date.unwrap_or(Date::MAX).to_calendar_date();
    format!("{year}-{:02}-{day:02}", u8::from(month))
}

pub fn seed(day: u64) -> String {
    format!("daily-{}", date(day))
}

/// The day whose game has this seed.
pub fn day_of(game_seed: &str) -> Option<u64> {
    let (year, rest) = game_seed.strip_prefix("daily-")?.split_once('-')?;
    let (month, day) = rest.split_once('-')?;
    let month = Month::try_from(month.parse::<u8>().ok()?).ok()?;
    let date = Date::from_calendar_date(year.parse().ok()?, month, day.parse().ok()?).ok()?;
    u64::try_from((date - FIRST_DATE).whole_days()).ok().filter(|&day| seed(day) == game_seed)
}
