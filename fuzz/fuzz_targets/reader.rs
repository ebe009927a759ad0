//! Every path, on any bytes cut into any reads, against the plain scanner on one read.
#![no_main]

// The reader is private to judgeio, and has no dependencies, so it is compiled in here.
#[allow(dead_code)]
#[path = "../../crates/judgeio/src/reader/mod.rs"]
mod reader;

use reader::transcript::agreed;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [a, b, copies, text @ ..] = data else {
        return;
    };
    let read_sizes = [a, b].map(|&size| usize::from(size).pow(3));
    // Copies carry a short text across the edges of blocks, and now and then of the buffer.
    let copies = match copies {
        255 => 140_000 / text.len().max(1),
        _ => 1 << (copies % 6),
    };
    let text = text.repeat(copies);
    for word_every in [usize::MAX, 1 + usize::from(a ^ b)] {
        agreed(&text, &read_sizes, 7 * copies, word_every);
    }
});
