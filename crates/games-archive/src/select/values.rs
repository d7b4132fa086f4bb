//! Numbers, rounds and time controls as tags spell them.

/// Only plain decimals: an ECO code such as `E97`, or a player called `inf`, is text.
pub(crate) fn number(text: &str) -> Option<f64> {
    let digits = text.strip_prefix(['+', '-']).unwrap_or(text);
    let is_decimal = digits.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
    text.parse().ok().filter(|_| is_decimal)
}

pub(crate) fn is_rating(tag: &str) -> bool {
    ["Elo", "ELO", "Rating", "USCF", "RatingDiff", "EloDiff"].iter().any(|end| tag.ends_with(end))
}

/// The parts of `5.10`. Zeros at the end say nothing.
pub(super) fn round(text: &str) -> Option<Vec<u64>> {
    let parts = text.trim_end_matches('.').split('.').map(|part| part.trim().parse().ok());
    let mut parts: Vec<u64> = parts.collect::<Option<_>>()?;
    while parts.pop_if(|last| *last == 0).is_some() {}
    Some(parts)
}

/// The first period of a time control, in seconds.
pub(crate) struct TimeControl {
    pub base: f64,
    #[cfg_attr(not(feature = "chess"), allow(dead_code, reason = "only PGN has the column"))]
    pub increment: f64,
}

/// Reads `5400+30`, `40/5400:1800`, the sandclock's `*5400` and `900d5`, whose delay adds nothing.
pub(crate) fn time_control(text: &str) -> Option<TimeControl> {
    let period = text.split(':').next()?.trim().trim_start_matches('*');
    let time = period.split_once('/').map_or(period, |(_, time)| time);
    let (base, extra) = time.split_once(['+', 'd']).unwrap_or((time, "0"));
    let (base, extra) = (number(base.trim())?, number(extra.trim())?);
    Some(TimeControl { base, increment: if time.contains('+') { extra } else { 0.0 } })
}
