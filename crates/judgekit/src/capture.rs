//! What a running program prints.

use std::io::{self, Read};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// Drains a pipe on its own thread, so that the program never blocks on it, and keeps the start.
pub struct Capture {
    kept: Arc<Mutex<Vec<u8>>>,
    limit: usize,
    reader: JoinHandle<()>,
}

impl Capture {
    /// `listener` gets each piece that is kept.
    pub fn start(
        mut pipe: impl Read + Send + 'static,
        limit: usize,
        mut listener: impl FnMut(&[u8]) + Send + 'static,
    ) -> Capture {
        let kept = Arc::new(Mutex::new(Vec::new()));
        let shared = Arc::clone(&kept);
        let reader = thread::spawn(move || {
            let mut chunk = [0; 1 << 16];
            loop {
                let length = match pipe.read(&mut chunk) {
                    Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                    Ok(0) | Err(_) => return,
                    Ok(length) => length,
                };
                let mut kept = shared.lock().expect("no holder panics");
                if kept.len() <= limit {
                    kept.extend_from_slice(&chunk[..length]);
                    listener(&chunk[..length]);
                }
            }
        });
        Capture {
            kept,
            limit,
            reader,
        }
    }

    /// How many bytes have come so far.
    pub fn length(&self) -> usize {
        self.kept.lock().expect("no holder panics").len()
    }

    /// Whether the pipe was closed, and all that it held has been read.
    pub fn has_ended(&self) -> bool {
        self.reader.is_finished()
    }

    pub fn overflowed(&self) -> bool {
        self.length() > self.limit
    }

    /// The text, once the pipe has ended.
    pub fn text(&self) -> String {
        // Where a process can escape its group, it may hold the pipe open for ever.
        let start = Instant::now();
        while !self.has_ended() && start.elapsed() < Duration::from_secs(5) {
            thread::sleep(Duration::from_micros(50));
        }
        String::from_utf8_lossy(&self.kept.lock().expect("no holder panics")).into_owned()
    }
}
