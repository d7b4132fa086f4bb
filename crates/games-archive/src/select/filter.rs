//! How a test is written, and what values pass it.

use std::{cmp::Ordering, fmt, str::FromStr};

use super::date::{Date, Period};
use super::values::{is_rating, number, round, time_control};
use crate::QueryError;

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

impl Operator {
    /// Whether two values in this `order` pass. Values without an order are only unequal.
    fn accepts(self, order: Option<Ordering>) -> bool {
        order.map_or(self == Operator::Unequal, |order| match self {
            Operator::Equal | Operator::Contains => order.is_eq(),
            Operator::Unequal => order.is_ne(),
            Operator::Less => order.is_lt(),
            Operator::AtMost => order.is_le(),
            Operator::Greater => order.is_gt(),
            Operator::AtLeast => order.is_ge(),
        })
    }

    /// Whether every day of `found` passes.
    fn accepts_period(self, found: Period, wanted: Period) -> bool {
        let is_inside = wanted.first <= found.first && found.last <= wanted.last;
        match self {
            Operator::Equal | Operator::Contains => is_inside,
            Operator::Unequal => !is_inside,
            Operator::Less => found.last < wanted.first,
            Operator::AtMost => found.last <= wanted.last,
            Operator::Greater => found.first > wanted.last,
            Operator::AtLeast => found.first >= wanted.first,
        }
    }

    fn is_order(self) -> bool {
        !matches!(self, Operator::Equal | Operator::Unequal | Operator::Contains)
    }
}

/// What a filter's value is compared as.
#[derive(Clone, Debug, PartialEq)]
enum Wanted {
    /// A number if both values are numbers, and else text.
    Plain,
    Date(Period),
    Round(Vec<u64>),
    BaseTime(f64),
}

impl Wanted {
    /// An `Err` says why `value` could only give a wrong answer.
    fn of(name: &str, operator: Operator, value: &str) -> Result<Wanted, &'static str> {
        if operator.is_order() && is_rating(name) && !value.is_empty() && number(value).is_none() {
            return Err("a rating is a number; write one such as 2400");
        }
        let name = name.to_ascii_lowercase();
        // A bound such as 2024.99.99 is no date, but sorts among PGN's as text.
        let sorts_as_text = || value.chars().all(|c| c.is_ascii_digit() || c == '.' || c == '?');
        let wanted = match name.as_str() {
            _ if operator == Operator::Contains => None,
            _ if name.ends_with("date") || name == "dt" => match Date::read(value) {
                Some(Date::Either(..)) => {
                    return Err(
                        "the day and the month could be either way round; write YYYY-MM-DD",
                    );
                }
                Some(Date::Known(period)) => Some(Wanted::Date(period)),
                None if operator.is_order() && !sorts_as_text() => {
                    return Err("there is no such date; write YYYY-MM-DD, YYYY-MM or YYYY");
                }
                None => None,
            },
            "round" | "ro" => round(value).map(Wanted::Round),
            _ if name.ends_with("timecontrol") && operator.is_order() => {
                time_control(value).map(|control| Wanted::BaseTime(control.base))
            }
            _ => None,
        };
        Ok(wanted.unwrap_or(Wanted::Plain))
    }
}

/// A test of a PGN tag, an SGF property or a column of games, such as `WhiteElo>=2500`.
///
/// It parses from a name, one of `=`, `!=`, `<`, `<=`, `>`, `>=` and `~` (contains), and a value.
/// With several names, as in `White|Black~Alpha`, it passes if any does. A name is the column of a
/// [table](crate::Archive::table) only in a game that has no such tag.
///
/// A missing tag fails every test, and an unknown value such as `?` is neither less nor greater
/// than anything.
///
/// | tag | is compared |
/// | --- | --- |
/// | `Date`, any other name that ends in it, `DT` | as a date; a partial one is its whole period |
/// | `Round`, `RO` | part by part, so `5.2` is before `5.10` |
/// | a name that ends in `TimeControl` | by its base time under `<`, `<=`, `>` and `>=` |
/// | any other | as a number if both values are numbers, and else as text, with letter case |
///
/// ```
/// let filter: games_archive::Filter = "TimeControl>=300".parse()?;
/// assert!(filter.accepts("1800+20") && !filter.accepts("60+0"));
/// # Ok::<(), games_archive::QueryError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Filter {
    /// There is at least one.
    comparisons: Vec<Comparison>,
}

/// A test of one name.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Comparison {
    pub name: String,
    operator: Operator,
    pub value: String,
    wanted: Wanted,
}

pub(super) enum Verdict {
    Passes,
    Fails,
    /// It depends on how the value is read, and this says so.
    Ambiguous(String),
}

impl From<bool> for Verdict {
    fn from(passes: bool) -> Verdict {
        if passes { Verdict::Passes } else { Verdict::Fails }
    }
}

impl FromStr for Filter {
    type Err = QueryError;

    fn from_str(text: &str) -> Result<Filter, QueryError> {
        const SIGNS: &str = "write one of = != < <= > >= ~, as in Event~Blitz";
        let fault = |at, why: &str| QueryError::at(text, at, why);
        let sign_at = text.find(['=', '!', '<', '>', '~']);
        let sign_at = sign_at.ok_or_else(|| fault(text.len(), &format!("no sign; {SIGNS}")))?;
        let (names, rest) = text.split_at(sign_at);
        let Some(&(sign, operator)) = OPERATORS.iter().find(|(sign, _)| rest.starts_with(sign))
        else {
            return Err(fault(sign_at, &format!("no such sign; {SIGNS}")));
        };
        let value = &rest[sign.len()..];
        // As tests these slips would match nothing without a word.
        if operator != Operator::Contains && value.starts_with(['<', '>']) {
            let advice = match &rest[..=sign.len()] {
                "=>" => "did you mean >=?",
                "=<" => "did you mean <=?",
                "<>" => "did you mean !=?",
                _ => SIGNS,
            };
            return Err(fault(sign_at, &format!("no such sign; {advice}")));
        }
        let (value_at, value) = (text.len() - value.trim_start().len(), value.trim());
        if let Some(joint) = second_test(operator, value) {
            return Err(fault(value_at + joint, "this starts a second test; give each by itself"));
        }
        let mut name_at = 0;
        let compare = |written: &str| {
            let (name, at) = (written.trim(), name_at + written.len() - written.trim_start().len());
            name_at += written.len() + 1;
            if name.is_empty() {
                return Err(fault(
                    at,
                    "a name is missing; write a tag or column, as in Event~Blitz",
                ));
            } else if let Some(space) = name.find(' ') {
                let why = "a name has no spaces; write one test at a time, as in Event~Blitz";
                return Err(fault(at + space, why));
            }
            let wanted = Wanted::of(name, operator, value).map_err(|why| fault(value_at, why))?;
            Ok(Comparison { name: name.into(), operator, value: value.into(), wanted })
        };
        Ok(Filter { comparisons: names.split('|').map(compare).collect::<Result<_, _>>()? })
    }
}

impl Filter {
    /// Whether a game whose tag has this `value` passes.
    pub fn accepts(&self, value: &str) -> bool {
        self.comparisons.iter().any(|one| matches!(one.judge(value), Verdict::Passes))
    }

    pub(super) fn into_comparisons(self) -> Vec<Comparison> {
        self.comparisons
    }
}

impl Comparison {
    pub fn is_equality(&self) -> bool {
        matches!(self.operator, Operator::Equal | Operator::Unequal)
    }

    /// What to say if no game is kept, because the value looks like a choice between two.
    pub fn advice(&self) -> Option<String> {
        let why = "| joins names, not values; ask for each value by itself";
        self.value.contains('|').then(|| format!("in {self}, {why}"))
    }

    /// Refuses to put numbers in order with what is no number.
    pub fn check_for_numbers(&self) -> Result<(), QueryError> {
        if !self.operator.is_order() || number(&self.value).is_some() {
            return Ok(());
        }
        let (text, name) = (self.to_string(), &self.name);
        let why = format!("{name} is a number; write one, as in {name}{}40", self.sign());
        Err(QueryError::at(&text, text.len() - self.value.len(), &why))
    }

    fn sign(&self) -> &'static str {
        OPERATORS.iter().rfind(|(_, operator)| *operator == self.operator).map_or("", |it| it.0)
    }

    pub fn judge(&self, value: &str) -> Verdict {
        let value = value.trim();
        let order = match &self.wanted {
            _ if self.operator == Operator::Contains => return value.contains(&self.value).into(),
            Wanted::Date(wanted) => return self.judge_date(value, *wanted),
            Wanted::Round(wanted) => round(value).map(|found| found.cmp(wanted)),
            Wanted::BaseTime(wanted) => {
                time_control(value).and_then(|it| it.base.partial_cmp(wanted))
            }
            Wanted::Plain => self.plain_order(value),
        };
        self.operator.accepts(order).into()
    }

    fn judge_date(&self, value: &str, wanted: Period) -> Verdict {
        let accepts = |found| self.operator.accepts_period(found, wanted);
        match Date::read(value) {
            Some(Date::Either(one, other)) if accepts(one) != accepts(other) => {
                let (tag, value) = (&self.name, record_text::quote(value.as_bytes(), 32));
                Verdict::Ambiguous(format!(
                    "tag {tag}: in {value} the day and the month could be either way round, and \
                     only one passes {self}; the game is left out"
                ))
            }
            Some(Date::Either(found, _) | Date::Known(found)) => accepts(found).into(),
            None => self.operator.accepts(None).into(),
        }
    }

    fn plain_order(&self, value: &str) -> Option<Ordering> {
        match (number(value), number(&self.value)) {
            (Some(found), Some(wanted)) => found.partial_cmp(&wanted),
            // A rating of `?` is neither above nor below 2500, but a date is after the year 2020.
            (None, Some(_)) if !is_standard_date(value) => None,
            _ if self.operator.is_order() && (value.is_empty() || value.starts_with('?')) => None,
            _ => Some(value.cmp(&self.value)),
        }
    }
}

impl fmt::Display for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A space keeps a value from running into the sign.
        let gap = if self.value.starts_with(['=', '<', '>']) { " " } else { "" };
        write!(f, "{}{}{gap}{}", self.name, self.sign(), self.value)
    }
}

impl fmt::Display for Filter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (last, others) = self.comparisons.split_last().expect("a filter has a name");
        others.iter().try_for_each(|other| write!(f, "{}|", other.name))?;
        last.fmt(f)
    }
}

/// Where `value` goes on with another test, as in `2600 and BlackElo>2600`.
fn second_test(operator: Operator, value: &str) -> Option<usize> {
    let words = [" and ", " AND ", " or ", " OR ", "&&", "||"].map(|word| value.find(word));
    // A comma is usual in a name, and `&` in a link, but neither in a bound.
    let signs = value.find([',', '&', ';', ' ']).filter(|_| operator.is_order());
    let joint = words.into_iter().chain([signs]).flatten().min()?;
    (operator != Operator::Contains && value[joint..].contains(['=', '<', '>', '~']))
        .then_some(joint)
}

fn is_standard_date(text: &str) -> bool {
    matches!(text.as_bytes(), [b'0'..=b'9', _, _, _, b'.', _, _, b'.', _, _])
}
