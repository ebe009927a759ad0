//! Buffered output.

use std::convert::TryInto;
use std::io::{self, Write};

pub const CAPACITY: usize = 1 << 17;

pub struct Writer {
    sink: Box<dyn Write>,
    pub buffer: Box<[u8; CAPACITY]>,
    /// Past [`CAPACITY`] once closed, so that the test for room also finds that out.
    pub used: usize,
}

impl Writer {
    pub fn new(sink: Box<dyn Write>) -> Writer {
        let buffer = vec![0; CAPACITY].try_into().expect("the lengths match");
        Writer {
            sink,
            buffer,
            used: 0,
        }
    }

    /// Writes out what it can, and takes nothing more.
    pub fn close(&mut self) {
        let _ = self.flush();
        self.used = usize::MAX;
    }
}

impl Write for Writer {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.used == CAPACITY {
            self.flush()?;
        }
        let length = self
            .buffer
            .get_mut(self.used..)
            .unwrap_or_default()
            .write(bytes)?;
        self.used += length;
        Ok(length)
    }

    fn flush(&mut self) -> io::Result<()> {
        if let Some(pending) = self.buffer.get(..self.used) {
            self.used = 0;
            self.sink.write_all(pending)?;
        }
        self.sink.flush()
    }
}

/// Standard output, reporting every failed write.
pub fn stdout() -> Box<dyn Write> {
    // `Stdout` pretends to succeed on a descriptor that is not open for writing.
    #[cfg(unix)]
    if let Ok(copy) = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned() {
        return Box::new(std::fs::File::from(copy));
    }
    Box::new(io::stdout())
}
