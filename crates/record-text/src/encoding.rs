//! Naming, detecting and decoding one encoding.

use std::{fmt, str::FromStr};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::CoderResult;

/// Names in use that the Encoding Standard lacks, without their punctuation.
const ALIASES: [(&str, &str); 13] = [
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
    ("utf8sig", "utf-8"),
];

/// An encoding of the [Encoding Standard](https://encoding.spec.whatwg.org/).
///
/// It parses from any of its labels there, or from a Windows name such as `CP932`.
///
/// ```
/// use record_text::Encoding;
///
/// assert_eq!("cp1251".parse::<Encoding>()?.name(), "windows-1251");
/// assert_eq!("latin1".parse(), Ok(Encoding::WINDOWS_1252));
/// # Ok::<(), record_text::ParseEncodingError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Encoding(&'static encoding_rs::Encoding);

impl Encoding {
    /// UTF-8.
    pub const UTF_8: Encoding = Encoding(encoding_rs::UTF_8);
    /// Windows-1252, which covers Latin-1.
    pub const WINDOWS_1252: Encoding = Encoding(encoding_rs::WINDOWS_1252);
    /// GBK, which covers GB2312.
    pub const GBK: Encoding = Encoding(encoding_rs::GBK);
    /// Big5.
    pub const BIG5: Encoding = Encoding(encoding_rs::BIG5);
    /// Shift_JIS.
    pub const SHIFT_JIS: Encoding = Encoding(encoding_rs::SHIFT_JIS);
    /// EUC-JP.
    pub const EUC_JP: Encoding = Encoding(encoding_rs::EUC_JP);
    /// ISO-2022-JP.
    pub const ISO_2022_JP: Encoding = Encoding(encoding_rs::ISO_2022_JP);
    /// EUC-KR.
    pub const EUC_KR: Encoding = Encoding(encoding_rs::EUC_KR);

    pub(crate) const UTF_16LE: Encoding = Encoding(encoding_rs::UTF_16LE);
    pub(crate) const UTF_16BE: Encoding = Encoding(encoding_rs::UTF_16BE);

    /// The likeliest legacy encoding of the text that `pieces` make up.
    ///
    /// It is a guess, and is never UTF-8 or ISO-2022-JP.
    #[doc(hidden)]
    pub fn detect<'a>(pieces: impl IntoIterator<Item = &'a [u8]>) -> Encoding {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        for piece in pieces {
            detector.feed(piece, false);
        }
        Encoding(detector.guess(None, Utf8Detection::Deny))
    }

    /// Its name in the standard, such as `Shift_JIS`.
    pub fn name(self) -> &'static str {
        self.0.name()
    }

    /// Whether every character is one byte.
    #[doc(hidden)]
    pub fn is_single_byte(self) -> bool {
        self.0.is_single_byte()
    }

    /// Whether it is UTF-16, in either byte order.
    #[doc(hidden)]
    pub fn is_utf16(self) -> bool {
        self == Encoding::UTF_16LE || self == Encoding::UTF_16BE
    }

    /// A decoder, which gives a byte-order mark no special meaning.
    #[doc(hidden)]
    pub fn decoder(self) -> Decoder {
        Decoder { inner: self.0.new_decoder_without_bom_handling(), faults: 0 }
    }
}

impl FromStr for Encoding {
    type Err = ParseEncodingError;

    fn from_str(label: &str) -> Result<Encoding, ParseEncodingError> {
        let find = |label: &str| encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
        let by_alias = || {
            let bare = label.replace(|c: char| !c.is_ascii_alphanumeric(), "").to_ascii_lowercase();
            find(ALIASES.iter().find(|(alias, _)| *alias == bare).map_or(&bare, |(_, name)| name))
        };
        find(label).or_else(by_alias).map(Encoding).ok_or(ParseEncodingError)
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Encoding").field(&self.name()).finish()
    }
}

/// The label names no [`Encoding`] that can be decoded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ParseEncodingError;

impl fmt::Display for ParseEncodingError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("no such encoding can be read; try a label such as windows-1251, GBK or UTF-8")
    }
}

impl std::error::Error for ParseEncodingError {}

/// Decodes a text that arrives in pieces. Bytes that are no character become U+FFFD.
///
/// ```
/// let (mut decoder, mut text) = (record_text::Encoding::GBK.decoder(), String::new());
/// decoder.feed(b"\xce\xa7\xc6", &mut text);
/// decoder.feed(b"\xe5\xc6", &mut text);
/// decoder.finish(&mut text);
/// assert_eq!((text.as_str(), decoder.is_damaged()), ("围棋\u{fffd}", true));
/// ```
pub struct Decoder {
    inner: encoding_rs::Decoder,
    /// Grows whenever bytes are replaced.
    pub(crate) faults: u64,
}

impl Decoder {
    /// Appends the text of `bytes`. Half a character at their end waits for the next piece.
    pub fn feed(&mut self, bytes: &[u8], text: &mut String) {
        self.decode(bytes, false, text);
    }

    /// Ends the text, so that half a character counts as damage. Another text may follow.
    pub fn finish(&mut self, text: &mut String) {
        self.decode(&[], true, text);
        self.inner = self.inner.encoding().new_decoder_without_bom_handling();
    }

    /// Whether any bytes so far were no character.
    pub fn is_damaged(&self) -> bool {
        self.faults > 0
    }

    fn decode(&mut self, mut bytes: &[u8], is_last: bool, text: &mut String) {
        // Through a small buffer, as the decoder touches every page of the room it is offered.
        let mut buffer = [0; 256];
        loop {
            let (result, read, written, replaced) =
                self.inner.decode_to_utf8(bytes, &mut buffer, is_last);
            text.push_str(str::from_utf8(&buffer[..written]).expect("the decoder writes UTF-8"));
            self.faults += u64::from(replaced);
            bytes = &bytes[read..];
            if result == CoderResult::InputEmpty {
                return;
            }
        }
    }
}

impl fmt::Debug for Decoder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Decoder").field(&self.inner.encoding().name()).finish()
    }
}
