//! Who won, from `RE` as servers and Chinese, Japanese and Korean records spell it.
//!
//! Every word must be known. Anything else may be a name, such as 白洪淅 or 黑嘉嘉, whose first
//! character only looks like a colour.

use super::text::plain;
use crate::{Color, Record};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Word {
    Player(Color),
    Wins,
    Loses,
    /// Only a winner has one.
    Margin,
    /// It could be the player's own fault or the opponent's.
    Fault,
    /// A resignation, which without `Wins` is the player's own.
    Resigns,
    Filler,
}

/// The longest word that fits is taken.
const WORDS: [(Word, &str); 8] = [
    (Word::Player(Color::Black), "b black 黑 黒 흑 先番"),
    (Word::Player(Color::White), "w white 白 백"),
    (Word::Wins, "win wins won 胜 勝 勝ち 胜利 勝利 获胜 獲勝 赢 贏 승 승리"),
    (Word::Loses, "loses lost 负 負 負け 输 輸 败 敗 패 패배"),
    (Word::Margin, "point points pts 目 点 點 집 半 반 中盘 中盤 中押 中押し 不計 不计 불계"),
    (
        Word::Fault,
        "time timeout forfeit 超时 超時 时间 時間 時間切れ 反則 犯规 犯規 不戦 不战 不戰 시간 반칙",
    ),
    (Word::Resigns, "resign resigns resigned resignation 认输 認輸 投了 弃权 棄権 기권"),
    (Word::Filler, "by on and a half 子 方 棋 番 の 又 分之 共 手 完 止 수 끝"),
];

const NUMERALS: &str = "零〇一二两三四五六七八九十百¼½¾";

const DRAWS: &str =
    "0 d draw drawn jigo tie 和 和棋 和局 平局 持碁 ジゴ 引き分け 引分 引分け 무승부 빅";

fn next_word(text: &str) -> Option<(Word, &str)> {
    let first = text.chars().next()?;
    if first.is_ascii_digit() || NUMERALS.contains(first) || " ./,:;()、。\u{3000}".contains(first)
    {
        return Some((Word::Filler, &text[first.len_utf8()..]));
    }
    let is_letter = |c: char| c.is_ascii_alphabetic();
    let is_whole = |rest: &&str| !(is_letter(first) && rest.starts_with(is_letter));
    let words = WORDS.iter().flat_map(|&(word, all)| all.split(' ').map(move |one| (word, one)));
    let found =
        words.filter_map(|(word, one)| Some((word, text.strip_prefix(one).filter(is_whole)?)));
    found.min_by_key(|(_, rest)| rest.len())
}

fn is_filler(mut text: &str) -> bool {
    while let Some((Word::Filler, rest)) = next_word(text) {
        text = rest;
    }
    text.is_empty()
}

/// The winner by one player's name and the words after it.
fn verdict(clause: &[Word], is_latin: bool) -> Option<Color> {
    let &Word::Player(player) = clause.first()? else { return None };
    let has = |word| clause.contains(&word);
    match (has(Word::Wins), has(Word::Loses)) {
        (true, true) => None,
        (true, false) => Some(player),
        (false, true) => Some(!player),
        _ if has(Word::Resigns) => Some(!player),
        _ if has(Word::Fault) => None,
        // `B3.5` and a bare `Black` name the winner.
        _ => (has(Word::Margin) || is_latin).then_some(player),
    }
}

fn winner_in_words(text: &str) -> Option<Color> {
    // In 柯洁执黑胜 the colour after the name is sure.
    let mut rest = text.split_once(['执', '執']).map_or(text, |(_, after)| after);
    let mut words = Vec::new();
    while !rest.is_empty() {
        let word;
        (word, rest) = next_word(rest)?;
        words.extend((word != Word::Filler).then_some(word));
    }
    let clauses = words.chunk_by(|_, next| !matches!(next, Word::Player(_)));
    // In 白超时，黑胜 the first clause only gives the reason.
    let is_reason = |clause: &[Word]| matches!(clause, [Word::Player(_), Word::Fault]);
    let mut winners =
        clauses.filter(|clause| !is_reason(clause)).map(|clause| verdict(clause, text.is_ascii()));
    let winner = winners.next()?;
    winner.filter(|_| winners.all(|other| other == winner))
}

/// The player before a plus sign, and what follows it.
fn standard(text: &str) -> Option<(Color, &str)> {
    let (name, how) = text.split_once('+')?;
    match name.trim_end() {
        "b" | "black" | "黑" | "黒" | "흑" => Some((Color::Black, how.trim_start())),
        "w" | "white" | "白" | "백" => Some((Color::White, how.trim_start())),
        _ => None,
    }
}

fn is_zero(margin: &str) -> bool {
    margin.starts_with('0') && margin.trim_matches(['0', '.', ',']).is_empty()
}

fn winner(text: &str) -> Option<Color> {
    let Some((player, how)) = standard(text) else { return winner_in_words(text) };
    let mut words = how.split([' ', ',', ';', '(', '/']);
    let is_disputed = words.any(|word| standard(word).is_some_and(|(other, _)| other != player));
    (!is_disputed && !is_zero(how) && !how.starts_with('-') && how != "void").then_some(player)
}

impl Record {
    /// Who won, by `RE` in the standard form or in English, Chinese, Japanese or Korean words. It
    /// is `None` for a draw, and for anything that is not sure.
    ///
    /// ```
    /// use go_sgf::{Color, Record};
    ///
    /// let winner = |result| format!("(;RE[{result}])").parse::<Record>().unwrap().winner();
    /// assert_eq!(winner("B+3,5"), Some(Color::Black));
    /// assert_eq!(winner("黑超时负"), Some(Color::White));
    /// assert_eq!(winner("Void"), None);
    /// ```
    pub fn winner(&self) -> Option<Color> {
        winner(&plain(&self.game_info("RE")?.simple_text()))
    }

    /// Whether `RE` says that the game was drawn, in any of those languages.
    pub fn is_draw(&self) -> bool {
        self.game_info("RE").is_some_and(|result| {
            let text = plain(&result.simple_text());
            // As in 共273手 和棋, after the number of moves.
            let is_after_filler = |draw: &str| text.strip_suffix(draw).is_some_and(is_filler);
            DRAWS.split(' ').any(|draw| draw == text || !draw.is_ascii() && is_after_filler(draw))
                || is_zero(standard(&text).map_or(&text, |(_, margin)| margin))
        })
    }
}
