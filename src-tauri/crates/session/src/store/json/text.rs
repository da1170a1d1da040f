/// UTF-8, or the UTF-16 that some editors save, without any byte order mark. What is not valid
/// becomes NUL, which JSON allows nowhere, so the place is noticed and the rest can be read.
pub fn decode(bytes: &[u8]) -> String {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let letters = char::decode_utf16(bytes.as_chunks().0.iter().copied().map(unit));
        letters.map(|letter| letter.unwrap_or('\0')).collect()
    };
    let text: String = match (bytes.first_chunk(), str::from_utf8(bytes)) {
        (Some([0xff, 0xfe]), _) => utf16(u16::from_le_bytes),
        (Some([0xfe, 0xff]), _) => utf16(u16::from_be_bytes),
        (_, Ok(text)) => text.into(),
        (_, Err(_)) => String::from_utf8_lossy(bytes).replace(char::REPLACEMENT_CHARACTER, "\0"),
    };
    if text.starts_with('\u{feff}') { text.trim_start_matches('\u{feff}').into() } else { text }
}

/// The text without the comments and trailing commas that people write and JSON forbids.
pub fn without_extras(text: &str) -> Option<String> {
    let mut bytes = text.as_bytes().to_vec();
    json_strip_comments::strip_slice(&mut bytes).ok()?;
    String::from_utf8(bytes).ok()
}
