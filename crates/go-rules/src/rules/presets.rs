//! The common rule sets.

use super::{
    Button, Compensation, GroupTax, KoRule, PassStones, Rules, Scoring, SekiEyes, Suicide,
};
use crate::Points;

impl Rules {
    /// Positional superko, area scoring, suicide allowed, komi 7.5.
    pub const TROMP_TAYLOR: Rules = Rules {
        ko: KoRule::Positional,
        suicide: Suicide::Allowed,
        scoring: Scoring::Area,
        seki_eyes: SekiEyes::Counted,
        compensation: Compensation::None,
        pass_stones: PassStones::None,
        group_tax: GroupTax::None,
        button: Button::None,
        komi: Points::from_hundredths(750),
    };
    /// Simple ko, area scoring, a point for each handicap stone, komi 7.5.
    pub const CHINESE: Rules = Rules {
        ko: KoRule::Simple,
        suicide: Suicide::Forbidden,
        compensation: Compensation::PerStone,
        ..Rules::TROMP_TAYLOR
    };
    /// [`Rules::CHINESE`] with positional superko.
    pub const CHINESE_OGS: Rules = Rules::CHINESE.with_ko(KoRule::Positional);
    /// Simple ko, territory scoring with no points in seki, komi 6.5.
    pub const JAPANESE: Rules = Rules {
        ko: KoRule::Simple,
        suicide: Suicide::Forbidden,
        scoring: Scoring::Territory,
        seki_eyes: SekiEyes::Neutral,
        compensation: Compensation::None,
        komi: Points::from_hundredths(650),
        ..Rules::TROMP_TAYLOR
    };
    /// The same choices as [`Rules::JAPANESE`].
    pub const KOREAN: Rules = Rules::JAPANESE;
    /// Situational superko, area scoring, a point for each handicap stone but one, komi 7.5.
    pub const AGA: Rules =
        Rules::CHINESE.with_ko(KoRule::Situational).with_compensation(Compensation::PerExtraStone);
    /// Situational superko, area scoring, suicide allowed, komi 7.
    pub const NEW_ZEALAND: Rules =
        Rules::TROMP_TAYLOR.with_ko(KoRule::Situational).with_komi(Points::new(7));

    /// [`Rules::AGA`] counted by territory, with pass stones. When the players take turns, the two
    /// give the same result. Its name is `aga-territory`.
    pub const AGA_TERRITORY: Rules = Rules {
        scoring: Scoring::Territory,
        compensation: Compensation::None,
        pass_stones: PassStones::Given,
        ..Rules::AGA
    };
    /// [`Rules::AGA`] with the button, komi 7. Its name is `aga-button`.
    pub const AGA_BUTTON: Rules =
        Rules::AGA.with_button(Button::HalfPoint).with_komi(Points::new(7));
    /// Simple ko, area scoring with a group tax and no points in seki, komi 7.5. Its name is
    /// `stone-scoring`.
    pub const STONE_SCORING: Rules = Rules {
        seki_eyes: SekiEyes::Neutral,
        compensation: Compensation::None,
        group_tax: GroupTax::TwoPoints,
        ..Rules::CHINESE
    };

    /// The rule sets with pass stones, a button or a group tax, and their names.
    pub(crate) const VARIANTS: &[(&str, Rules)] = &[
        ("aga-territory", Rules::AGA_TERRITORY),
        ("aga-button", Rules::AGA_BUTTON),
        ("stone-scoring", Rules::STONE_SCORING),
    ];

    /// The common presets and their names.
    pub const PRESETS: &[(&str, Rules)] = &[
        ("tromp-taylor", Rules::TROMP_TAYLOR),
        ("chinese", Rules::CHINESE),
        ("chinese-ogs", Rules::CHINESE_OGS),
        ("japanese", Rules::JAPANESE),
        ("korean", Rules::KOREAN),
        ("aga", Rules::AGA),
        ("new-zealand", Rules::NEW_ZEALAND),
    ];
}
