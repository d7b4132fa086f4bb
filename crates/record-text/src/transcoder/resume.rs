//! Going on from the middle of an input.

use super::{Form, Transcoder};
use crate::{Bookmark, Encoding};

impl<R> Transcoder<R> {
    /// The forms that a bookmark can hold. Each has its place here, from 1, as its code.
    fn forms(&self) -> impl Iterator<Item = (u64, Form)> + use<R> {
        // What a byte of ISO-2022-JP means depends on shifts any distance before it.
        let named = self.named.filter(|&named| named != Encoding::ISO_2022_JP).map(Form::Named);
        let forms = [Form::Narrow, Form::Utf16Le, Form::Utf16Be, Form::Utf32Le, Form::Utf32Be];
        (1..).zip(forms.into_iter().chain(named))
    }

    /// The offset and form of `byte`, which is `at` bytes into all the text, if decoding can start
    /// afresh there.
    #[doc(hidden)]
    pub fn bookmark(&self, at: u64, byte: u8) -> Option<Bookmark> {
        let found = self.anchors.before(at)?.form;
        let (form, _) = self.forms().find(|&(_, form)| form == found)?;
        // In decoded text, only the origins of ASCII characters are exact.
        (found == Form::Narrow || byte.is_ascii())
            .then_some(Bookmark { form, ..Bookmark::fresh(self.origin(at).offset()) })
    }

    /// Says, before the first read, that the input is the rest of one from `bookmark` on.
    #[doc(hidden)]
    pub fn resume(&mut self, bookmark: Bookmark) {
        self.used = bookmark.offset;
        if let Some((_, form)) = self.forms().find(|&(code, _)| code == bookmark.form) {
            self.begin(form);
        }
    }
}
