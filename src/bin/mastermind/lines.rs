use std::{
    io::{self, BufRead, Bytes},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

/// What is kept of a line. The rest is read and dropped.
const LONGEST: usize = 4096;

/// Lines that end in LF, CR LF or a lone CR. None is waited for longer than its first ending.
pub struct Lines<R> {
    bytes: Bytes<R>,
    follows_cr: bool,
    /// Whether a line has begun and not ended, for another thread that is waiting for it.
    pub is_in_a_line: Arc<AtomicBool>,
}

impl<R: BufRead> Lines<R> {
    pub fn new(input: R) -> Self {
        Self { bytes: input.bytes(), follows_cr: false, is_in_a_line: Arc::default() }
    }

    /// `None` at the end of the input.
    pub fn read(&mut self) -> io::Result<Option<String>> {
        let mut line = Vec::new();
        for byte in &mut self.bytes {
            let byte = byte?;
            self.is_in_a_line.store(!matches!(byte, b'\n' | b'\r'), Ordering::Relaxed);
            match (byte, std::mem::replace(&mut self.follows_cr, byte == b'\r')) {
                (b'\n', true) => {}
                (b'\n' | b'\r', _) => return Ok(Some(String::from_utf8_lossy(&line).into_owned())),
                _ if line.len() < LONGEST => line.push(byte),
                _ => {}
            }
        }
        Ok((!line.is_empty()).then(|| String::from_utf8_lossy(&line).into_owned()))
    }
}
