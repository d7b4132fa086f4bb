//! The choices in which rule sets differ.

mod presets;

use crate::Points;

/// Which repetitions are forbidden.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum KoRule {
    /// None.
    None,
    /// Retaking a ko at once.
    Simple,
    /// Any stone that brings back an earlier board.
    Positional,
    /// Any stone that brings back an earlier board with the same player to move.
    Situational,
}

/// Whether a player may fill the last liberty of a chain of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Suicide {
    /// Never.
    Forbidden,
    /// Yes, if it has several stones. The suicide of one changes nothing, and is never legal.
    Allowed,
}

/// What a player's points are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Scoring {
    /// Living stones and territory.
    Area,
    /// Prisoners and territory.
    Territory,
}

/// Whether the eyes of a group in seki are territory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SekiEyes {
    /// They are.
    Counted,
    /// They belong to nobody.
    Neutral,
}

/// What White gets for Black's N handicap stones, when N is 2 or more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Compensation {
    /// Nothing.
    None,
    /// N points.
    PerStone,
    /// N − 1 points.
    PerExtraStone,
}

/// Whether a pass costs a prisoner, as under AGA rules. It matters only to territory scoring.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PassStones {
    /// It is free.
    None,
    /// Each pass hands the opponent a stone, and White must pass last. If Black made the last move
    /// or pass, the score counts that pass of White's as made.
    Given,
}

/// Whether each group pays for the eyes that keep it alive, as in stone scoring.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GroupTax {
    /// It does not.
    None,
    /// Up to two points of each group's territory do not count.
    TwoPoints,
}

/// Whether the first pass of the game takes a button.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Button {
    /// There is none.
    None,
    /// It is worth half a point. That pass is not one of the two that end play, and superko forgets
    /// the boards before it. If the game is counted with no pass made, the player to move takes it.
    HalfPoint,
}

/// A rule set: nine independent choices, usually taken from a preset.
///
/// As text it is a preset's name, followed by the choices that differ from it.
///
/// ```
/// # use go_rules::{KoRule, Points, Rules};
/// let rules = Rules::JAPANESE.with_ko(KoRule::Positional).with_komi(Points::ZERO);
/// assert_eq!(rules.to_string(), "japanese,ko=positional,komi=0");
/// assert_eq!(rules.to_string().parse(), Ok(rules));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    ko: KoRule,
    suicide: Suicide,
    scoring: Scoring,
    seki_eyes: SekiEyes,
    compensation: Compensation,
    pass_stones: PassStones,
    group_tax: GroupTax,
    button: Button,
    komi: Points,
}

impl Rules {
    /// Which repetitions are forbidden.
    #[inline]
    pub const fn ko(self) -> KoRule {
        self.ko
    }

    /// Whether suicide is legal.
    #[inline]
    pub const fn suicide(self) -> Suicide {
        self.suicide
    }

    /// What is counted.
    pub const fn scoring(self) -> Scoring {
        self.scoring
    }

    /// Whether eyes in seki are counted.
    pub const fn seki_eyes(self) -> SekiEyes {
        self.seki_eyes
    }

    /// What White gets for handicap stones.
    pub const fn compensation(self) -> Compensation {
        self.compensation
    }

    /// Whether a pass costs a prisoner.
    pub const fn pass_stones(self) -> PassStones {
        self.pass_stones
    }

    /// Whether groups pay for their eyes.
    pub const fn group_tax(self) -> GroupTax {
        self.group_tax
    }

    /// Whether the first pass takes a button.
    #[inline]
    pub const fn button(self) -> Button {
        self.button
    }

    /// What White gets for moving second.
    pub const fn komi(self) -> Points {
        self.komi
    }

    /// These rules with another ko rule.
    pub const fn with_ko(self, ko: KoRule) -> Rules {
        Rules { ko, ..self }
    }

    /// These rules with suicide allowed or forbidden.
    pub const fn with_suicide(self, suicide: Suicide) -> Rules {
        Rules { suicide, ..self }
    }

    /// These rules with another way of scoring. The choice about seki stays as it is.
    pub const fn with_scoring(self, scoring: Scoring) -> Rules {
        Rules { scoring, ..self }
    }

    /// These rules with eyes in seki counted or not.
    pub const fn with_seki_eyes(self, seki_eyes: SekiEyes) -> Rules {
        Rules { seki_eyes, ..self }
    }

    /// These rules with another compensation for handicap stones.
    pub const fn with_compensation(self, compensation: Compensation) -> Rules {
        Rules { compensation, ..self }
    }

    /// These rules with or without pass stones.
    pub const fn with_pass_stones(self, pass_stones: PassStones) -> Rules {
        Rules { pass_stones, ..self }
    }

    /// These rules with or without a group tax. The choice about seki stays as it is.
    pub const fn with_group_tax(self, group_tax: GroupTax) -> Rules {
        Rules { group_tax, ..self }
    }

    /// These rules with or without a button.
    pub const fn with_button(self, button: Button) -> Rules {
        Rules { button, ..self }
    }

    /// These rules with another komi.
    pub const fn with_komi(self, komi: Points) -> Rules {
        Rules { komi, ..self }
    }
}

impl Compensation {
    pub(crate) const fn points(self, handicap: usize) -> Points {
        match self {
            Compensation::PerStone if handicap >= 2 => Points::count(handicap),
            Compensation::PerExtraStone if handicap >= 2 => Points::count(handicap - 1),
            _ => Points::ZERO,
        }
    }
}
