//! A zstd stream of any number of frames, with their checksums checked.

use std::io::{self, BufRead, ErrorKind, Read};

use ruzstd::decoding::{
    BlockDecodingStrategy::UptoBlocks,
    FrameDecoder,
    errors::{FrameDecoderError, ReadFrameHeaderError},
};

/// An empty block marked as the last of its frame, and room for a checksum.
const END_OF_FRAME: [u8; 7] = [1, 0, 0, 0, 0, 0, 0];

pub(super) struct ZstdDecoder<R> {
    source: R,
    frame: FrameDecoder,
    in_frame: bool,
    /// Reported once everything that was decoded before it has been read.
    fault: Option<io::Error>,
}

impl<R: BufRead> ZstdDecoder<R> {
    pub(super) fn new(source: R) -> ZstdDecoder<R> {
        ZstdDecoder { source, frame: FrameDecoder::new(), in_frame: false, fault: None }
    }

    fn begin_frame(&mut self) -> io::Result<()> {
        use {FrameDecoderError::ReadFrameHeaderError as Header, ReadFrameHeaderError::SkipFrame};
        match self.frame.reset(&mut self.source) {
            Ok(()) => self.in_frame = true,
            Err(Header(SkipFrame { length, .. })) => {
                let mut skipped = self.source.by_ref().take(length.into());
                if io::copy(&mut skipped, &mut io::sink())? < length.into() {
                    return Err(ErrorKind::UnexpectedEof.into());
                }
            }
            Err(error) => return Err(self.explain(&error)),
        }
        Ok(())
    }

    fn decode_block(&mut self) {
        if let Err(error) = self.frame.decode_blocks(&mut self.source, UptoBlocks(1)) {
            self.fault = Some(self.explain(&error));
            // The decoder keeps back a window of good data until its frame ends, so end it.
            self.in_frame = self.frame.decode_blocks(&END_OF_FRAME[..], UptoBlocks(1)).is_ok();
        }
    }

    fn end_frame(&mut self) {
        self.in_frame = false;
        let stored = self.frame.get_checksum_from_data();
        if stored.is_some() && stored != self.frame.get_calculated_checksum() {
            let wrong = || io::Error::new(ErrorKind::InvalidData, "a checksum does not match");
            self.fault.get_or_insert_with(wrong);
        }
    }

    fn explain(&mut self, error: &FrameDecoderError) -> io::Error {
        match self.source.fill_buf() {
            Ok([]) => ErrorKind::UnexpectedEof.into(),
            Ok(_) => io::Error::new(ErrorKind::InvalidData, error.to_string()),
            Err(error) => error,
        }
    }
}

impl<R: BufRead> Read for ZstdDecoder<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            if !self.in_frame {
                if let Some(fault) = self.fault.take() {
                    return Err(fault);
                }
                if self.source.fill_buf()?.is_empty() {
                    return Ok(0);
                }
                self.begin_frame()?;
            } else if self.frame.can_collect() > 0 {
                return self.frame.read(buffer);
            } else if self.frame.is_finished() {
                self.end_frame();
            } else {
                self.decode_block();
            }
        }
    }
}
