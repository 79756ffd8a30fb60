//! Bytes to text. `chardetng` names the encoding and `encoding_rs_io` decodes it.

use std::io::{self, Cursor, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// How much the detector is shown at a time, and at most. ASCII tells it nothing.
const SAMPLE: u64 = 64 << 10;
const MAX_HEAD: usize = 16 << 20;

/// The same stream as UTF-8, with no byte-order mark.
pub(super) fn decoder<R: Read>(mut input: R) -> io::Result<impl Read + use<R>> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let (mut head, mut telling, mut ended) = (Vec::new(), 0, false);
    while !ended && telling < 2 && head.len() < MAX_HEAD {
        let start = head.len();
        ended = (input.by_ref().take(SAMPLE).read_to_end(&mut head)? as u64) < SAMPLE;
        telling += u8::from(detector.feed(&head[start..], ended));
    }
    Ok(DecodeReaderBytesBuilder::new()
        .encoding(Some(detector.guess(None, Utf8Detection::Allow)))
        .bom_override(true)
        .strip_bom(true)
        .build(Cursor::new(head).chain(input)))
}

/// A whole file's text.
pub fn decode(bytes: &[u8]) -> io::Result<String> {
    io::read_to_string(decoder(bytes)?)
}
