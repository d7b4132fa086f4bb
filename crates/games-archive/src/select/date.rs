//! Dates as records and people spell them.

/// A year, a month and a day.
type Day = (u32, u32, u32);

/// The days that a date may mean: one, or all of a month, year or decade.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Period {
    pub first: Day,
    pub last: Day,
}

pub(super) enum Date {
    Known(Period),
    /// As in `01/02/2024`.
    Either(Period, Period),
}

const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];

/// Stands for a month or day that is not given.
const UNKNOWN: &str = "??";

impl Date {
    /// Reads `2024.03.05`, `2024-3-5`, `20240305`, `2024.??.??`, `2024-03`, `5.3.2024`,
    /// `25/03/2024`, `5 Mar 2024` or `March 5th, 2024`. A time or further days may follow.
    pub fn read(text: &str) -> Option<Date> {
        let (mut words, mut count) = ([UNKNOWN; 3], 0);
        for word in text.split(|c: char| !c.is_ascii_alphanumeric() && c != '?') {
            if !word.is_empty() && count < words.len() {
                (words[count], count) = (word, count + 1);
            }
        }
        let is_year = |word: &str| digits(word).len() == 4;
        let is_name = |word: &str| month_named(word).is_some();
        let known = |year, month, day| period(year, month, day).map(Date::Known);
        match words {
            [all, ..] if digits(all).len() == 8 => known(&all[..4], &all[4..6], &all[6..]),
            [year, month, day] if is_year(year) => known(year, month, day),
            [month, year, _] if is_year(year) && count == 2 => known(year, month, UNKNOWN),
            [month, day, year] if is_name(month) => known(year, month, day),
            // Those who put the month first do not write dots.
            [day, month, year] if is_name(month) || text.contains('.') => {
                known(year, month, day).or_else(|| known(year, day, month))
            }
            [one, other, year] => match (period(year, one, other), period(year, other, one)) {
                (Some(one), Some(other)) if one != other => Some(Date::Either(one, other)),
                (one, other) => one.or(other).map(Date::Known),
            },
        }
    }
}

/// The digits and question marks that `word` starts with.
fn digits(word: &str) -> &str {
    &word[..word.find(|c: char| c.is_ascii_alphabetic()).unwrap_or(word.len())]
}

fn month_named(word: &str) -> Option<u32> {
    let starts_with_word =
        |name: &&str| name.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word));
    Some(MONTHS.iter().position(starts_with_word).filter(|_| word.len() >= 3)? as u32 + 1)
}

/// The least and the most that `word` may be, each `?` being any digit.
fn bounds(word: &str) -> Option<(u32, u32)> {
    let with = |unknown: u32| {
        let digit = |c: char| c.to_digit(10).unwrap_or(unknown);
        digits(word).chars().map(digit).fold(0, |number, digit| 10 * number + digit)
    };
    (1..=4).contains(&digits(word).len()).then(|| (with(0), with(9)))
}

/// The bounds of a month or a day. Zero is how some programs write one that is unknown.
fn bounds_up_to(word: &str, most: u32) -> Option<(u32, u32)> {
    match bounds(word)? {
        _ if word == "?" => Some((1, most)),
        (0, 0) => Some((1, most)),
        (low, high) => (low <= most).then_some((low.max(1), high.min(most))),
    }
}

fn days_in(year: u32, month: u32) -> u32 {
    let is_leap = year.is_multiple_of(if year.is_multiple_of(100) { 400 } else { 4 });
    match month {
        2 => 28 + u32::from(is_leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

fn period(year: &str, month: &str, day: &str) -> Option<Period> {
    let years = bounds(year).filter(|&(first, _)| first > 0 && digits(year).len() == 4)?;
    let months = month_named(month).map(|month| (month, month)).or(bounds_up_to(month, 12))?;
    let days = bounds_up_to(day, 31)?;
    // A day that the month lacks, as in `Date<=2024.02.31`, still has its place in the order.
    let last_day = days.1.min(days_in(years.1, months.1)).max(days.0);
    Some(Period { first: (years.0, months.0, days.0), last: (years.1, months.1, last_day) })
}
