//! Reading the text of a file that a person has saved. It needs the `text-file` feature.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

/// Decodes a file in the encoding that its byte order mark names, or else in the likeliest one.
///
/// ```
/// use turnhall_protocol::text_file::decode;
///
/// assert_eq!(decode(b"caf\xc3\xa9"), "café");
/// assert_eq!(decode(b"caf\xe9 au lait"), "café au lait");
/// assert_eq!(decode(b"c\0a\0f\0\xe9\0"), "café");
/// ```
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let encoding = unmarked_utf16(bytes).unwrap_or_else(|| {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        // A Western domain keeps a file with one accented name from passing for Baltic or Czech.
        detector.guess(Some(b"fr"), Utf8Detection::Allow)
    });
    // A byte order mark overrides the guess.
    encoding.decode(bytes).0
}

/// The detector never guesses UTF-16. There each ASCII character has a zero byte, whose side gives
/// the byte order.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let zeros = |side| bytes.iter().skip(side).step_by(2).filter(|&&byte| byte == 0).count();
    let (even, odd) = (zeros(0), zeros(1));
    (even + odd > bytes.len() / 16).then_some(if odd > even { UTF_16LE } else { UTF_16BE })
}
