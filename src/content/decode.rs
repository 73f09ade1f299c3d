//! Bytes to text, however an editor saved them.

use std::path::Path;

use unicode_normalization::UnicodeNormalization;

use super::Diagnostic;

/// UTF-8 or UTF-16, with or without a byte-order mark. Every line ending becomes `\n`, and
/// letters that are written in pieces are composed.
pub fn decode(path: &Path, bytes: &[u8]) -> Result<String, Diagnostic> {
    let text = match bytes {
        [0xFF, 0xFE, 0, 0, ..] | [0, 0, 0xFE, 0xFF, ..] => Err(not_unicode(Diagnostic::of_file(
            path,
            "the file is saved as UTF-32",
        ))),
        [0xFF, 0xFE, rest @ ..] => utf16(path, rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(path, rest, u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, rest @ ..] => utf8(path, rest),
        // With no mark, UTF-16 gives itself away: a file starts with an ASCII character.
        [1..=0x7F, 0, ..] => utf16(path, bytes, u16::from_le_bytes),
        [0, 1..=0x7F, ..] => utf16(path, bytes, u16::from_be_bytes),
        _ => utf8(path, bytes),
    }?;
    Ok(text
        .replace("\r\n", "\n")
        .replace('\r', "\n")
        .nfc()
        .collect())
}

fn utf8(path: &Path, bytes: &[u8]) -> Result<String, Diagnostic> {
    str::from_utf8(bytes).map(str::to_owned).map_err(|error| {
        let (text, at) = (String::from_utf8_lossy(bytes), error.valid_up_to());
        let message = "this is not UTF-8: the file seems to be saved in a legacy code page";
        not_unicode(Diagnostic::in_text(path, text.into(), at..at + 1, message))
    })
}

fn utf16(path: &Path, bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, Diagnostic> {
    let (pairs, odd) = bytes.as_chunks::<2>();
    let text = char::decode_utf16(pairs.iter().copied().map(unit)).collect::<Result<String, _>>();
    let damaged = || not_unicode(Diagnostic::of_file(path, "the file is damaged UTF-16"));
    text.ok().filter(|_| odd.is_empty()).ok_or_else(damaged)
}

fn not_unicode(error: Diagnostic) -> Diagnostic {
    error.with_help("save it again with the encoding UTF-8".to_owned())
}
