//! A gzip stream of any number of members.

use std::io::{self, BufRead, Read};

use flate2::bufread::GzDecoder;

/// Unlike flate2's own decoder of many members, it passes over the zeros that pad a file to a
/// whole block, as gzip does.
pub(super) struct GzipDecoder<R> {
    member: Option<GzDecoder<R>>,
}

impl<R: BufRead> GzipDecoder<R> {
    pub(super) fn new(source: R) -> GzipDecoder<R> {
        GzipDecoder { member: Some(GzDecoder::new(source)) }
    }
}

impl<R: BufRead> Read for GzipDecoder<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while let Some(member) = &mut self.member {
            let length = member.read(buffer)?;
            if length > 0 || buffer.is_empty() {
                return Ok(length);
            }
            let has_more = skip_zeros(member.get_mut())?;
            let next = |ended: GzDecoder<R>| GzDecoder::new(ended.into_inner());
            self.member = self.member.take().filter(|_| has_more).map(next);
        }
        Ok(0)
    }
}

/// Says whether anything follows them.
fn skip_zeros(source: &mut impl BufRead) -> io::Result<bool> {
    loop {
        let bytes = source.fill_buf()?;
        match bytes.iter().take_while(|&&byte| byte == 0).count() {
            0 => return Ok(!bytes.is_empty()),
            zeros => source.consume(zeros),
        }
    }
}
