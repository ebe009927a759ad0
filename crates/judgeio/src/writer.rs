//! Buffered output.

use crate::answer::{Answer, Line};
use std::io::{self, Write};

const CAPACITY: usize = 1 << 15;

pub(crate) struct Writer {
    sink: Box<dyn Write>,
    buffer: Vec<u8>,
    used: usize,
}

impl Writer {
    pub(crate) fn new(sink: Box<dyn Write>) -> Writer {
        let buffer = vec![0; CAPACITY];
        Writer {
            sink,
            buffer,
            used: 0,
        }
    }

    #[inline(always)]
    pub(crate) fn write(&mut self, answer: Answer) -> io::Result<()> {
        match answer.0 {
            Line::Packed(bytes, length) => {
                let used = self.used;
                match self.buffer.get_mut(used..used.wrapping_add(8)) {
                    Some(room) => room.copy_from_slice(&bytes.to_le_bytes()),
                    None => return self.write_bytes(&bytes.to_le_bytes()[..length]),
                }
                self.used = used + length;
                Ok(())
            }
            Line::Number(value) => self.write_number(value),
            Line::Text(text) => self.write_bytes((text + "\n").as_bytes()),
        }
    }

    fn write_number(&mut self, mut value: u64) -> io::Result<()> {
        let mut line = [b'\n'; 21];
        let mut start = 20;
        while value > 0 || start == 20 {
            start -= 1;
            line[start] = b'0' + (value % 10) as u8;
            value /= 10;
        }
        self.write_bytes(&line[start..])
    }

    #[inline(never)]
    fn write_bytes(&mut self, bytes: &[u8]) -> io::Result<()> {
        let Some(room) = self.buffer.get_mut(self.used..self.used + bytes.len()) else {
            self.flush()?;
            return self.sink.write_all(bytes);
        };
        room.copy_from_slice(bytes);
        self.used += bytes.len();
        Ok(())
    }

    pub(crate) fn flush(&mut self) -> io::Result<()> {
        let used = std::mem::take(&mut self.used);
        self.sink.write_all(&self.buffer[..used])?;
        self.sink.flush()
    }
}

/// Standard output, reporting every failed write.
pub(crate) fn stdout() -> Box<dyn Write> {
    // `Stdout` pretends to succeed on a descriptor that is not open for writing.
    #[cfg(unix)]
    if let Ok(copy) = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned() {
        return Box::new(std::fs::File::from(copy));
    }
    Box::new(io::stdout())
}
