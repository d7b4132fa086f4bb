//! Cuts a plain file into spans, at the first game at or after each multiple of a size.
//!
//! Only a splitter that has read all before a place knows for sure that a game starts there, and
//! which. So that one machine need not read it all, the file is surveyed in stretches, side by side.
//! A survey starts a little early, in the middle of anything, and has nearly always fallen into step
//! by the time it reaches its stretch. It is believed only from a bookmark on that the true reading
//! has reached in the same state. Whatever no survey covers in that way is read again.

use std::{
    io::{self, Read},
    num::NonZeroU64,
    ops::Range,
};

use record_text::Bookmark;

use super::{Span, Stream};
use crate::format::Splits;
use crate::{Archive, Control, Format, unpack};

/// How early a survey starts: more than nearly any game takes.
const RUN_UP_BYTES: u64 = 256 << 10;
/// A survey gives up this far, and a stretch's length, past its end. So a file with no games is not
/// read to its end by every survey.
const OVERRUN_BYTES: u64 = 1 << 20;
/// The widest unit of any encoding.
const UNIT_BYTES: u64 = 4;

/// The first multiple of `size` after `offset`.
fn next_multiple(offset: u64, size: NonZeroU64) -> u64 {
    (offset - offset % size).saturating_add(size.get())
}

impl Span {
    /// Whether it is a whole file, not compressed, with room for a cut.
    pub fn can_be_cut(&self, size: NonZeroU64) -> bool {
        (self.start, self.end) == (Bookmark::START, None)
            && self.length() > size.get()
            && self.open_at(0).and_then(unpack::is_plain).unwrap_or(false)
    }
}

/// What plans spans serves the Python package, and is no part of the public API. A fault that it
/// meets only makes for fewer cuts, and is reported when the span is read.
#[doc(hidden)]
impl<F: Format> Archive<F> {
    /// A span for each whole file, of which none is opened. A stream or a pipe is an error.
    pub fn spans(mut self) -> impl Iterator<Item = io::Result<Span>> {
        let control = self.control();
        let files = self.files().take_while(move |_| !control.is_stopped());
        files.enumerate().map(|(index, input)| Span::whole(index, input))
    }

    /// The likely cuts for a `stretch` of `file`, and the first one after it. The stretch should
    /// start at a multiple of `size`.
    pub fn survey(&self, file: &Span, size: NonZeroU64, stretch: Range<u64>) -> Vec<Bookmark> {
        let length = stretch.end.saturating_sub(stretch.start);
        let from = stretch.start.saturating_sub(length.min(RUN_UP_BYTES)) / UNIT_BYTES * UNIT_BYTES;
        let reach = stretch.end.saturating_add(length).saturating_add(OVERRUN_BYTES);
        let mut cuts = Vec::from_iter((stretch.start == 0).then_some(Bookmark::START));
        let first = stretch.start.max(size.get());
        cuts.extend(self.scan(file, size, Bookmark::fresh(from), first..stretch.end, reach));
        cuts
    }

    /// Cuts `file`, which [can be cut](Span::can_be_cut). The result is the same whatever stretches
    /// have been surveyed, if any, but the less is left, the sooner it comes.
    pub fn cut(&self, file: &Span, size: NonZeroU64, surveys: &[Vec<Bookmark>]) -> Vec<Span> {
        let (mut cuts, mut last) = (vec![Bookmark::START], Bookmark::START);
        let read_on = |last: Bookmark, until| {
            self.scan(file, size, last, next_multiple(last.offset, size)..until, u64::MAX)
        };
        let mut has_ended = false;
        for survey in surveys {
            let Some(first) = survey.first() else { continue };
            if last.offset < first.offset {
                cuts.extend(read_on(last, first.offset));
                last = cuts[cuts.len() - 1];
            }
            has_ended = last.offset < first.offset;
            if has_ended {
                break;
            }
            if let Some(at) = survey.iter().position(|guess| guess.is_in_step_with(last)) {
                cuts.extend(survey[at + 1..].iter().map(|cut| cut.recounted(survey[at], last)));
                last = cuts[cuts.len() - 1];
            }
        }
        if !has_ended {
            cuts.extend(read_on(last, u64::MAX));
        }
        let ends = cuts[1..].iter().copied().map(Some).chain([None]);
        cuts.iter().zip(ends).map(|(&start, end)| Span { start, end, ..file.clone() }).collect()
    }

    /// Reads from `start`, but not past `reach`. Gives the cuts from `wanted.start` on, up to the
    /// first at or after `wanted.end`.
    fn scan(
        &self,
        file: &Span,
        size: NonZeroU64,
        start: Bookmark,
        wanted: Range<u64>,
        reach: u64,
    ) -> Vec<Bookmark> {
        let (mut cuts, mut pause) = (Vec::new(), wanted.start);
        let Ok(stored) = file.open_at(start.offset) else { return cuts };
        let (meter, most) = (Control::default(), reach.saturating_sub(start.offset));
        let text: Stream = Box::new(meter.counting(stored.take(most)));
        let text = self.settings.control.stopping(text);
        let mut splitter = self.format.split(text, self.settings.encoding, start);
        while pause < file.length()
            && let Some(Ok(_)) = splitter.run_before(Some(pause))
            // At its reach, the splitter would take the file to end.
            && meter.bytes_read() < most
        {
            if let Some(cut) = splitter.position().filter(|cut| cut.offset >= pause) {
                cuts.push(cut);
                if cut.offset >= wanted.end {
                    break;
                }
                pause = next_multiple(cut.offset, size);
            }
        }
        cuts
    }
}
