//! Rule sets as text: `japanese`, or `chinese,ko=none,komi=0.5`.

use super::{ParseError, ParseErrorKind};
use crate::{
    Button, Compensation, GroupTax, KoRule, PassStones, Rules, Scoring, SekiEyes, Suicide,
};
use alloc::{format, string::String, vec::Vec};
use core::{fmt, str::FromStr};

type Choose = fn(Rules) -> Rules;

/// Every choice but the komi.
const CHOICES: &[(&str, Choose)] = &[
    ("ko=none", |rules| rules.with_ko(KoRule::None)),
    ("ko=simple", |rules| rules.with_ko(KoRule::Simple)),
    ("ko=positional", |rules| rules.with_ko(KoRule::Positional)),
    ("ko=situational", |rules| rules.with_ko(KoRule::Situational)),
    ("suicide=forbidden", |rules| rules.with_suicide(Suicide::Forbidden)),
    ("suicide=allowed", |rules| rules.with_suicide(Suicide::Allowed)),
    ("scoring=area", |rules| rules.with_scoring(Scoring::Area)),
    ("scoring=territory", |rules| rules.with_scoring(Scoring::Territory)),
    ("seki-eyes=counted", |rules| rules.with_seki_eyes(SekiEyes::Counted)),
    ("seki-eyes=neutral", |rules| rules.with_seki_eyes(SekiEyes::Neutral)),
    ("compensation=0", |rules| rules.with_compensation(Compensation::None)),
    ("compensation=n", |rules| rules.with_compensation(Compensation::PerStone)),
    ("compensation=n-1", |rules| rules.with_compensation(Compensation::PerExtraStone)),
    ("pass-stones=no", |rules| rules.with_pass_stones(PassStones::None)),
    ("pass-stones=yes", |rules| rules.with_pass_stones(PassStones::Given)),
    ("group-tax=no", |rules| rules.with_group_tax(GroupTax::None)),
    ("group-tax=yes", |rules| rules.with_group_tax(GroupTax::TwoPoints)),
    ("button=no", |rules| rules.with_button(Button::None)),
    ("button=yes", |rules| rules.with_button(Button::HalfPoint)),
];

impl Rules {
    /// The choices that these rules make and `preset` does not.
    fn changes_from(self, preset: Rules) -> impl Iterator<Item = &'static str> {
        let differs = move |choose: Choose| choose(self) == self && choose(preset) != preset;
        CHOICES.iter().filter(move |choice| differs(choice.1)).map(|choice| choice.0)
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A variant lends its name only to rules that have what sets it apart.
        let extras = |rules: Rules| (rules.pass_stones(), rules.group_tax(), rules.button());
        let variants = Rules::VARIANTS.iter().filter(|variant| extras(variant.1) == extras(*self));
        let named = Rules::PRESETS.iter().chain(variants);
        let nearest = named.min_by_key(|preset| self.changes_from(preset.1).count());
        let &(name, preset) = nearest.ok_or(fmt::Error)?;
        f.write_str(name)?;
        self.changes_from(preset).try_for_each(|choice| write!(f, ",{choice}"))?;
        if self.komi() != preset.komi() {
            write!(f, ",komi={}", self.komi())?;
        }
        Ok(())
    }
}

/// Reads a preset's name, and then any of these after commas, in either case:
/// `ko=none|simple|positional|situational`, `suicide=forbidden|allowed`,
/// `scoring=area|territory`, `seki-eyes=counted|neutral`, `compensation=0|n|n-1`,
/// `pass-stones=no|yes`, `group-tax=no|yes`, `button=no|yes`, `komi=6.5`.
impl FromStr for Rules {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Rules, ParseError> {
        let mut parts = text.split(',');
        let named = [Rules::PRESETS, Rules::VARIANTS].concat();
        let mut rules = look_up(&named, parts.next().unwrap_or(""), "a rule set:")?;
        for part in parts {
            rules = match part.split_once('=') {
                Some((key, komi)) if normalized(key) == "komi" => rules.with_komi(komi.parse()?),
                _ => look_up(CHOICES, part, "a choice of rule: komi=POINTS,")?(rules),
            };
        }
        Ok(rules)
    }
}

fn normalized(name: &str) -> String {
    name.to_ascii_lowercase().replace(|c: char| c.is_whitespace() || c == '-' || c == '_', "")
}

fn look_up<T: Copy>(table: &[(&str, T)], name: &str, wanted: &str) -> Result<T, ParseError> {
    let key = normalized(name);
    table.iter().find(|entry| normalized(entry.0) == key).map(|entry| entry.1).ok_or_else(|| {
        let names: Vec<&str> = table.iter().map(|entry| entry.0).collect();
        ParseError::new(ParseErrorKind::Rules, name, format!("{wanted} {}", names.join(", ")))
    })
}
