//! The tests of `--where`.

use std::{cmp::Ordering, str::FromStr};

use chess_pgn::RawGame;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Operator {
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
    Contains,
}

/// Longer signs come before the shorter ones that they start with.
const OPERATORS: [(&str, Operator); 8] = [
    ("!=", Operator::Unequal),
    ("<=", Operator::AtMost),
    (">=", Operator::AtLeast),
    ("==", Operator::Equal),
    ("=", Operator::Equal),
    ("<", Operator::Less),
    (">", Operator::Greater),
    ("~", Operator::Contains),
];

/// A test such as `WhiteElo>=2500`.
#[derive(Clone, Debug)]
pub struct Test {
    tag: String,
    operator: Operator,
    value: String,
}

impl FromStr for Test {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Test, &'static str> {
        const FORM: &str = "a test is a tag's name, one of = != < <= > >= ~, and a value";
        let (tag, rest) = text.split_at(text.find(['=', '!', '<', '>', '~']).ok_or(FORM)?);
        let &(sign, operator) =
            OPERATORS.iter().find(|(sign, _)| rest.starts_with(sign)).ok_or(FORM)?;
        let (tag, value) = (tag.trim(), &rest[sign.len()..]);
        // `=>` and `<>` are slips, and as tests they would match nothing without a word.
        if tag.is_empty()
            || tag.contains(' ')
            || (operator != Operator::Contains && value.starts_with(['<', '>']))
        {
            return Err(FORM);
        }
        Ok(Test { tag: tag.into(), operator, value: value.trim().into() })
    }
}

impl Test {
    pub fn holds_for(&self, game: RawGame<'_>) -> bool {
        game.tag(&self.tag).is_some_and(|value| self.accepts(value.trim()))
    }

    fn accepts(&self, value: &str) -> bool {
        let order = match (number(value), number(&self.value)) {
            (Some(found), Some(wanted)) => found.partial_cmp(&wanted),
            // A rating of `?` is neither above nor below 2500, but a date is after the year 2020.
            (None, Some(_)) if !is_date(value) => None,
            _ => Some(value.cmp(&self.value)),
        };
        match self.operator {
            Operator::Equal => order.is_some_and(Ordering::is_eq),
            Operator::Unequal => !order.is_some_and(Ordering::is_eq),
            Operator::Contains => value.contains(&self.value),
            _ if value.is_empty() || value.starts_with('?') => false,
            Operator::Less => order.is_some_and(Ordering::is_lt),
            Operator::AtMost => order.is_some_and(Ordering::is_le),
            Operator::Greater => order.is_some_and(Ordering::is_gt),
            Operator::AtLeast => order.is_some_and(Ordering::is_ge),
        }
    }
}

/// Only plain decimals: an ECO code such as `E97`, or a player called `inf`, is text.
fn number(text: &str) -> Option<f64> {
    let digits = text.strip_prefix(['+', '-']).unwrap_or(text);
    let is_decimal = digits.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
    text.parse().ok().filter(|_| is_decimal)
}

fn is_date(text: &str) -> bool {
    matches!(text.as_bytes(), [b'0'..=b'9', _, _, _, b'.', _, _, b'.', _, _])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_compare_as_numbers_and_unknowns_not_at_all() {
        for (test, value, expected) in [
            ("Elo>=1000", "999", false),
            ("Elo>999", "1000", true),
            ("Elo=5", "+5.0", true),
            ("Elo>1000", "?", false),
            ("Elo<1000", "-", false),
            ("Elo!=1000", "?", true),
            ("Date>=2020", "2020.03.01", true),
            ("Date<2020.06.01", "2020.03.01", true),
            ("Date>2020.06.01", "????.??.??", false),
            ("ECO<=B99", "B20", true),
            ("Site~org/a=b", "x.org/a=b", true),
            ("White = Alpha", "Alpha", true),
        ] {
            assert_eq!(test.parse::<Test>().unwrap().accepts(value), expected, "{test} on {value}");
        }
        for slip in ["Elo", "=5", "Elo!5", "Elo=>5", "Elo<>5"] {
            assert!(slip.parse::<Test>().is_err(), "{slip}");
        }
    }
}
