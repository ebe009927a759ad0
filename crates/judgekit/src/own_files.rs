//! How every tool writes a file: it replaces only what it wrote itself, and nobody has edited.
//!
//! The last line of such a file is a comment with a checksum of the rest.

use anyhow::{ensure, Context, Result};
use std::fs;
use std::path::{Path, PathBuf};

/// How a file's language writes a comment.
#[derive(Clone, Copy)]
pub enum Comment {
    /// `// …`
    Rust,
    /// `/* … */`
    C,
    /// `<!-- … -->`
    Svg,
}

impl Comment {
    /// `text` as it is written to a file: with the mark as its last line.
    pub fn marked(self, text: &str) -> String {
        let (start, end) = match self {
            Comment::Rust => ("//", ""),
            Comment::C => ("/*", " */"),
            Comment::Svg => ("<!--", " -->"),
        };
        let sum: u64 = checksum(&plain(text));
        let text: &str = text.trim_end();
        format!("{text}\n{start} Checksum {sum:016x}: once edited, this file is never overwritten.{end}\n")
    }

    /// An error if writing `text` to `path` would lose something. [`write_own`] checks this too.
    pub fn check_own(self, path: &Path, text: &str) -> Result<()> {
        let file = path.display();
        ensure!(!path.is_dir(), "cannot write {file}: it is a folder");
        // Nothing is there, or a device such as /dev/stdout.
        if !path.is_file() {
            return Ok(());
        }
        let old: Vec<u8> = fs::read(path).with_context(|| format!("cannot read {file}"))?;
        let old: String = plain(&String::from_utf8_lossy(&old));
        let (rest, _) = old.rsplit_once('\n').unwrap_or_default();
        let is_marked: bool = old == plain(&self.marked(rest));
        ensure!(
            is_marked || old.is_empty() || old == plain(text),
            "{file} is not this tool's own output, or was edited since, so nothing was written: \
             move it or delete it first"
        );
        Ok(())
    }
}

/// Writes each text to its path with a mark, and makes missing folders.
///
/// If any path holds a user's file, the error names each such file, and nothing is written.
pub fn write_own(files: &[(PathBuf, String)], comment: Comment) -> Result<()> {
    let refusals: Vec<String> = files
        .iter()
        .filter_map(|(path, text)| comment.check_own(path, text).err())
        .map(|error| format!("{error:#}"))
        .collect();
    ensure!(refusals.is_empty(), "{}", refusals.join("\n"));
    files.iter().try_for_each(|(path, text)| {
        fs::create_dir_all(path.with_file_name(""))
            .and_then(|()| fs::write(path, comment.marked(text)))
            .with_context(|| format!("cannot write {}", path.display()))
    })
}

/// `text` without what git or an editor changes unasked.
fn plain(text: &str) -> String {
    let text: &str = text.trim_start_matches('\u{feff}').trim_end();
    text.replace("\r\n", "\n")
}

/// FNV-1a. The standard library's hash may change from one release to the next.
fn checksum(text: &str) -> u64 {
    const OFFSET: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x100_0000_01b3;
    let step = |sum: u64, byte: u8| (sum ^ u64::from(byte)).wrapping_mul(PRIME);
    text.bytes().fold(OFFSET, step)
}
