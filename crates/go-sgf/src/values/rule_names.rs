//! The spellings of `RU`.

use super::text::plain;
use crate::Rules;
use go_rules::{Button, Compensation, GroupTax, KoRule, Scoring, SekiEyes, Suicide};

/// The rules that a value names, or the nearest that there are.
#[derive(Clone, Copy)]
pub struct Named {
    pub rules: Rules,
    /// The part that is not implemented.
    pub missing: Option<&'static str>,
}

/// Ing's rules count area and allow suicide. Simple ko refuses no move that their ko rule allows.
const NEAREST_TO_ING: Rules = Rules::CHINESE.with_suicide(Suicide::Allowed);

fn preset(name: &str) -> Option<Named> {
    let (rules, missing) = match name {
        "japanese" | "japan" | "jp" | "jpn" | "jap" | "nihonkiin" | "日本" => {
            (Rules::JAPANESE, None)
        }
        "korean" | "korea" | "kr" | "韩国" | "韓国" | "한국" => (Rules::KOREAN, None),
        "chinese" | "china" | "cn" | "中国" | "中國" => (Rules::CHINESE, None),
        // Yike names the rules by a language.
        "ja" | "jajp" | "日韩" | "日韓" => (Rules::JAPANESE, None),
        "ko" | "kokr" | "kor" => (Rules::KOREAN, None),
        "zh" | "zho" | "chn" | "zhcn" | "zhtw" | "zhhk" | "zhsg" => (Rules::CHINESE, None),
        _ if name.starts_with("zhhans") || name.starts_with("zhhant") => (Rules::CHINESE, None),
        "chineseogs" | "chinesekgs" | "ogs" => (Rules::CHINESE_OGS, None),
        "aga" | "american" | "bga" | "british" | "french" => (Rules::AGA, None),
        "nz" | "newzealand" => (Rules::NEW_ZEALAND, None),
        "tromptaylor" | "tt" => (Rules::TROMP_TAYLOR, None),
        "goe" | "ing" | "ings" | "inggoe" | "sst" | "ingsst" | "应氏" | "應氏" => {
            (NEAREST_TO_ING, Some("Ing's rule set"))
        }
        "stonescoring" | "ancientarea" => (Rules::STONE_SCORING, None),
        "ancientterritory" => (Rules::JAPANESE.with_group_tax(GroupTax::TwoPoints), None),
        "agabutton" => (Rules::AGA_BUTTON, None),
        _ => return None,
    };
    Some(Named { rules, missing })
}

type Choose = fn(Rules) -> Rules;

/// The parts of KataGo's form, as in `koSIMPLEscoreAREAtaxNONEsui0`, in the order and the case in
/// which it writes them. It writes none that is [`IMPLIED`].
const KATAGO_PARTS: [(&str, Choose); 15] = [
    ("koSIMPLE", |rules| rules.with_ko(KoRule::Simple)),
    ("koPOSITIONAL", |rules| rules.with_ko(KoRule::Positional)),
    ("koSITUATIONAL", |rules| rules.with_ko(KoRule::Situational)),
    ("scoreAREA", |rules| rules.with_scoring(Scoring::Area)),
    ("scoreTERRITORY", |rules| rules.with_scoring(Scoring::Territory)),
    ("taxNONE", |rules| rules.with_seki_eyes(SekiEyes::Counted).with_group_tax(GroupTax::None)),
    ("taxSEKI", |rules| rules.with_seki_eyes(SekiEyes::Neutral).with_group_tax(GroupTax::None)),
    ("taxALL", |rules| rules.with_seki_eyes(SekiEyes::Neutral).with_group_tax(GroupTax::TwoPoints)),
    ("sui0", |rules| rules.with_suicide(Suicide::Forbidden)),
    ("sui1", |rules| rules.with_suicide(Suicide::Allowed)),
    ("button0", |rules| rules.with_button(Button::None)),
    ("button1", |rules| rules.with_button(Button::HalfPoint)),
    ("whb0", |rules| rules.with_compensation(Compensation::None)),
    // This must be tried before the next, which it starts with.
    ("whbN-1", |rules| rules.with_compensation(Compensation::PerExtraStone)),
    ("whbN", |rules| rules.with_compensation(Compensation::PerStone)),
];

const IMPLIED: [&str; 2] = ["button0", "whb0"];

/// What follows `part` in a text of lower-case letters and digits.
fn after<'a>(part: &str, text: &'a str) -> Option<&'a str> {
    let mut letters = part.chars().filter(char::is_ascii_alphanumeric);
    letters.try_fold(text, |text, letter| text.strip_prefix(letter.to_ascii_lowercase()))
}

fn katago(mut text: &str) -> Option<Named> {
    let mut named = Named { rules: Rules::TROMP_TAYLOR, missing: None };
    // Older versions name no tax, and leave out the eyes in seki when they count territory.
    if text.contains("scoreterritory") {
        named.rules = named.rules.with_seki_eyes(SekiEyes::Neutral);
    }
    loop {
        if let Some(rest) = after("koSPIGHT", text) {
            named = Named {
                rules: named.rules.with_ko(KoRule::Simple),
                missing: Some("Spight's ko rule"),
            };
            text = rest;
        } else if let Some(rest) = after("fpok0", text).or_else(|| after("fpok1", text)) {
            // Whether a bot may pass before it has captured dead stones is no rule of play.
            text = rest;
        } else {
            let mut parts = KATAGO_PARTS.iter();
            let (choose, rest) =
                parts.find_map(|(part, choose)| Some((choose, after(part, text)?)))?;
            (named.rules, text) = (choose(named.rules), rest);
        }
        // The komi that may follow is also in KM.
        if text.is_empty() || text.starts_with("komi") {
            return Some(named);
        }
    }
}

pub fn read(text: &str) -> Option<Named> {
    let mut bare = plain(text);
    bare.retain(char::is_alphanumeric);
    let endings = ["rules", "rule", "ruleset", "规则", "規則", "ルール", "룰"];
    let name = endings.iter().find_map(|ending| bare.strip_suffix(ending)).unwrap_or(&bare);
    let ours = || Some(Named { rules: text.parse().ok()?, missing: None });
    preset(name).or_else(|| katago(name)).or_else(ours)
}

/// The usual name of `rules`, whatever their komi. Other rules are spelled out: in KataGo's form if
/// they have its group tax or button and it can say the rest, or else in ours.
pub fn name(rules: Rules) -> String {
    let usual = ["Japanese", "Chinese", "AGA", "NZ", "Tromp-Taylor"].map(String::from);
    let is_katagos = rules.group_tax() != GroupTax::None || rules.button() != Button::None;
    let is_named = |name: &String| {
        read(name).is_some_and(|named| named.rules.with_komi(rules.komi()) == rules)
    };
    let mut names = usual.into_iter().chain(is_katagos.then(|| katago_name(rules)));
    names.find(is_named).unwrap_or_else(|| rules.to_string())
}

fn katago_name(rules: Rules) -> String {
    let chosen = KATAGO_PARTS.iter().filter(|(_, choose)| choose(rules) == rules);
    chosen.map(|&(part, _)| part).filter(|part| !IMPLIED.contains(part)).collect()
}
