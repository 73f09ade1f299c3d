//! Bytes to text.

use std::borrow::Cow;
use std::path::Path;
use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;

use super::{Diagnostic, Storage};

/// The limit for a RON file.
pub(super) const MAX_RON_MEGABYTES: u64 = 1;

/// Reads a RON file. See [`decode_ron`].
pub fn read_text(storage: &dyn Storage, path: &Path) -> Result<Arc<str>, Diagnostic> {
    let bytes = storage.read(path, MAX_RON_MEGABYTES << 20);
    let bytes = bytes.map_err(|error| Diagnostic::unreadable(path, &error, MAX_RON_MEGABYTES))?;
    decode_ron(path, &bytes)
}

/// Also turns every line ending into `\n` and composes letters (NFC), so that ids compare equal
/// however they were typed.
pub fn decode_ron(path: &Path, bytes: &[u8]) -> Result<Arc<str>, Diagnostic> {
    let text = decode(path, bytes)?
        .replace("\r\n", "\n")
        .replace('\r', "\n");
    Ok(text.nfc().collect::<String>().into())
}

/// Reads UTF-8, or the UTF-16 that a byte-order mark announces.
pub fn decode<'a>(path: &Path, bytes: &'a [u8]) -> Result<Cow<'a, str>, Diagnostic> {
    let (text, encoding, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    let error = if text.contains('\0') {
        let message = "this is not UTF-8 text: it has zero bytes, as UTF-16 with no byte-order mark and UTF-32 do";
        Diagnostic::of_file(path, message)
    } else if is_malformed && encoding != encoding_rs::UTF_8 {
        Diagnostic::of_file(path, "the file is damaged UTF-16")
    } else if is_malformed {
        let at = text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
        let message = "this is not UTF-8: the file seems to be saved in a legacy code page";
        Diagnostic::in_text(path, text.into(), at..at + 1, message)
    } else {
        return Ok(text);
    };
    Err(error.with_help("save it again with the encoding UTF-8".to_owned()))
}
