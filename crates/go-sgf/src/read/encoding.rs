//! Choosing the encoding of one game, from its `CA` and from its bytes.

use super::decode::{decode, is_sure_closer};
use super::familiar::reconsider;
use super::tokens::{first_property, is_move_name, skip_blanks};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, ISO_2022_JP, UTF_8, WINDOWS_1252};
use memchr::{memchr, memchr_iter, memmem};

/// How far past a game's first foreign byte to look for evidence.
pub const SAMPLE_BYTES: usize = 16 << 10;

/// High bytes shown to the detector, which is slow and has made up its mind by then.
const DETECTED_BYTES: usize = 512;

/// High bytes needed before the detector is trusted, even against a `CA` that fits them.
const CONVINCING_BYTES: usize = 64;

/// Names in use that the Encoding Standard lacks, without their punctuation.
const ALIASES: [(&str, &str); 12] = [
    ("cp932", "shift_jis"),
    ("shiftjis", "shift_jis"),
    ("eucjp", "euc-jp"),
    ("cp936", "gbk"),
    ("ms936", "gbk"),
    ("euccn", "gbk"),
    ("cp949", "euc-kr"),
    ("ms949", "euc-kr"),
    ("euckr", "euc-kr"),
    ("uhc", "euc-kr"),
    ("cp950", "big5"),
    ("ms950", "big5"),
];

/// The encoding that a `CA` value names. UTF-16 cannot be true of 8-bit text, and counts as UTF-8.
pub fn named(label: &[u8]) -> Option<&'static Encoding> {
    let by_alias = || {
        let letters = label.iter().filter(|byte| byte.is_ascii_alphanumeric());
        let bare: Vec<u8> = letters.map(u8::to_ascii_lowercase).collect();
        let alias = ALIASES.iter().find(|(alias, _)| alias.as_bytes() == bare);
        Encoding::for_label(alias.map_or(&bare, |(_, label)| label.as_bytes()))
    };
    Encoding::for_label(label).or_else(by_alias).map(Encoding::output_encoding)
}

pub fn names_utf8(label: &str) -> bool {
    label.eq_ignore_ascii_case("UTF-8")
}

/// The start of `bytes`, which open a game, up to where the next game might begin. The first byte
/// that is not plain UTF-8 is at `foreign`.
pub fn sample(bytes: &[u8], foreign: usize) -> &[u8] {
    let bytes = &bytes[..bytes.len().min(foreign + SAMPLE_BYTES)];
    let mut trees = memchr_iter(b'(', &bytes[foreign..]).map(|at| foreign + at);
    let next_game =
        trees.find(|&at| first_property(&bytes[at..]).is_some_and(|name| !is_move_name(name)));
    &bytes[..next_game.unwrap_or(bytes.len())]
}

/// What `CA` says, found without parsing, since parsing has to wait for the answer.
fn declared(sample: &[u8]) -> Option<&'static Encoding> {
    memmem::find_iter(sample, b"CA").find_map(|at| {
        let value = skip_blanks(&sample[at + 2..]).strip_prefix(b"[")?;
        let is_whole_name = at == 0 || !sample[at - 1].is_ascii_uppercase();
        named(&value[..memchr(b']', &value[..value.len().min(64)])?]).filter(|_| is_whole_name)
    })
}

/// How an encoding fares on a sample.
struct Fit {
    /// Characters beyond ASCII.
    good: usize,
    /// Those among them of three or four bytes in UTF-8.
    long: usize,
    /// Byte sequences that are no character, counting the control codes in a code page's gaps.
    bad: usize,
}

impl Fit {
    fn of(sample: &[u8], encoding: &'static Encoding) -> Fit {
        let (text, is_damaged) = decode(sample, encoding);
        let mut fit = Fit { good: 0, long: 0, bad: 0 };
        for character in text.chars().filter(|character| !character.is_ascii()) {
            let is_gap = encoding != UTF_8 && character.is_control();
            if is_gap || is_damaged && character == char::REPLACEMENT_CHARACTER {
                fit.bad += 1;
            } else {
                fit.good += 1;
                fit.long += usize::from(character.len_utf8() > 2);
            }
        }
        fit
    }

    /// Whether any faults are few enough to be damage to text of this encoding.
    fn is_close(&self) -> bool {
        self.good >= 3 * self.bad
    }
}

fn detect(sample: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let mut high_bytes = 0;
    // Piece by piece, to leave out the moves and the brackets that would pass for trail bytes.
    let mut start = 0;
    for end in memchr_iter(b']', sample).chain([sample.len()]) {
        let is_trail = end < sample.len()
            && sample[..end].last().is_some_and(|byte| !byte.is_ascii())
            && !is_sure_closer(sample, end);
        if is_trail {
            continue;
        }
        let piece = &sample[start..end];
        start = end;
        if !piece.is_ascii() {
            detector.feed(piece, false);
            high_bytes += count_high(piece);
            if end == sample.len() || high_bytes >= DETECTED_BYTES {
                break;
            }
            detector.feed(b" ", false);
        }
    }
    let guess = detector.guess(None, Utf8Detection::Deny);
    if high_bytes < CONVINCING_BYTES { reconsider(sample, guess) } else { guess }
}

fn count_high(bytes: &[u8]) -> usize {
    bytes.iter().filter(|byte| !byte.is_ascii()).count()
}

/// Latin scripts have an accent here and there; other scripts have high bytes in runs.
fn looks_latin(sample: &[u8]) -> bool {
    !sample.windows(4).any(|run| run.iter().all(|byte| !byte.is_ascii()))
}

/// Whether a byte-order mark, or UTF-16 turned into UTF-8, says that a game is in UTF-8.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Unicode,
    None,
}

/// The encoding of the game that `sample` is from.
pub fn choose(sample: &[u8], mark: Mark) -> &'static Encoding {
    let declared = if mark == Mark::Unicode { Some(UTF_8) } else { declared(sample) };
    if sample.is_ascii() {
        let shifts = declared != Some(UTF_8)
            && memmem::find(sample, b"\x1B$").is_some()
            && Fit::of(sample, ISO_2022_JP).bad == 0;
        return if shifts { ISO_2022_JP } else { declared.unwrap_or(UTF_8) };
    }
    let utf8 = Fit::of(sample, UTF_8);
    let Some(declared) = declared.filter(|declared| *declared != UTF_8) else {
        return if utf8.is_close() { UTF_8 } else { detect(sample) };
    };
    let fit = Fit::of(sample, declared);
    // Editors save as UTF-8 and leave CA alone. But a short name in a two-byte encoding can be
    // UTF-8 by chance.
    let by_chance = !declared.is_single_byte() && fit.bad == 0 && utf8.long == 0;
    if utf8.bad == 0 && !by_chance {
        return UTF_8;
    }
    // Programs that know no better write Latin-1.
    let is_doubtful = match declared == WINDOWS_1252 {
        true => fit.bad > 0 || !looks_latin(sample),
        false => fit.bad > 0 || count_high(sample) >= CONVINCING_BYTES,
    };
    if !is_doubtful {
        return declared;
    }
    let detected = detect(sample);
    let is_evident = !detected.is_single_byte() || declared == WINDOWS_1252 || !fit.is_close();
    if is_evident { detected } else { declared }
}
