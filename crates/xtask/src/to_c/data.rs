//! The first contents of memory, as C strings.

use std::collections::BTreeMap;

/// C89 promises 509 characters in a string.
const LONGEST_STRING: usize = 500;

/// Fewer zeros than this are shorter to spell out than to skip.
const LONGEST_GAP: usize = 12;

/// The statements that put each byte at its address.
pub fn statements(data: &BTreeMap<u32, u8>) -> Vec<String> {
    let mut runs: Vec<(u32, Vec<u8>)> = Vec::new();
    for (&address, &byte) in data {
        let is_near = |(start, bytes): &(u32, Vec<u8>)| {
            ((address - start) as usize) < LONGEST_STRING.min(bytes.len() + LONGEST_GAP)
        };
        match runs.last_mut().filter(|run| is_near(run)) {
            Some((start, bytes)) => {
                bytes.resize((address - *start) as usize, 0);
                bytes.push(byte);
            }
            None => runs.push((address, vec![byte])),
        }
    }
    let copy = |(start, bytes): &(u32, Vec<u8>)| {
        format!("memcpy(M+{start},\"{}\",{});", escape(bytes), bytes.len())
    };
    runs.iter().map(copy).collect()
}

/// The inside of a C string. A `?` could start a trigraph, and a digit could lengthen an escape.
fn escape(bytes: &[u8]) -> String {
    let spell = |(index, &byte): (usize, &u8)| match byte {
        b'"' | b'\\' | b'?' => format!("\\{}", char::from(byte)),
        b' '..=b'~' => char::from(byte).to_string(),
        _ if bytes.get(index + 1).is_some_and(u8::is_ascii_digit) => format!("\\{byte:03o}"),
        _ => format!("\\{byte:o}"),
    };
    bytes.iter().enumerate().map(spell).collect()
}
