//! The daily game. Times are milliseconds since 1970, and days are UTC.

use crate::text::push_decimal;

pub const DAY: u64 = 86_400_000;

/// The seed of the day's game, such as `daily-2026-12-25`.
pub fn seed(time: u64) -> String {
    let (mut year, mut month, mut day) = (1970u64, 1, time / DAY);
    loop {
        let is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
        let length = match month {
            2 => 28 + u64::from(is_leap),
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        };
        if day < length {
            break;
        }
        day -= length;
        (year, month) = (year + month / 12, month % 12 + 1);
    }
    let mut seed = String::from("daily");
    for part in [year, month, day + 1] {
        seed.push_str(if part < 10 { "-0" } else { "-" });
        push_decimal(&mut seed, part);
    }
    seed
}

/// The date in a daily game's seed.
pub fn date_of(seed: &str) -> Option<&str> {
    let date = seed.strip_prefix("daily-")?;
    let fits = |(byte, form): (u8, &u8)| byte == *form || (*form == b'0' && byte.is_ascii_digit());
    (date.len() == 10 && date.bytes().zip(b"0000-00-00").all(fits)).then_some(date)
}

pub fn is_todays(game_seed: &str, time: u64) -> bool {
    date_of(game_seed).is_some() && game_seed == seed(time)
}
