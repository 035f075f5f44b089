//! Shows how long work is going, on standard error.

use std::{
    io::{self, Write},
    sync::{
        atomic::{AtomicUsize, Ordering::Relaxed},
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::{Duration, Instant},
};

use indicatif::{FormattedDuration, ProgressBar, ProgressStyle};
use mastermind::{say, text::Catalog};

const REDRAW: Duration = Duration::from_millis(250);
/// Where standard error is no terminal, as in a log, a line is written this often.
const LOG: Duration = Duration::from_secs(10);

/// Does some work, and meanwhile shows what `describe` says of it, given the time so far.
pub fn watching<R>(
    mut describe: impl FnMut(Duration) -> String + Send,
    work: impl FnOnce() -> R,
) -> R {
    let (running, ended) = mpsc::channel::<()>();
    thread::scope(|scope| {
        scope.spawn(move || {
            let style = ProgressStyle::with_template("{spinner} {wide_msg}");
            let bar = ProgressBar::new_spinner()
                .with_style(style.unwrap_or_else(|_| ProgressStyle::default_spinner()));
            let (start, pause) = (Instant::now(), if bar.is_hidden() { LOG } else { REDRAW });
            while ended.recv_timeout(pause) == Err(RecvTimeoutError::Timeout) {
                let line =
                    format!("{} {}", FormattedDuration(start.elapsed()), describe(start.elapsed()));
                if bar.is_hidden() {
                    let _ = writeln!(io::stderr(), "{line}");
                }
                bar.set_message(line);
            }
            bar.finish_and_clear();
        });
        let _running = running;
        work()
    })
}

/// The same for work that calls its argument once for each of so many codes.
pub fn counting<R>(text: &Catalog, codes: usize, work: impl FnOnce(&(dyn Fn() + Sync)) -> R) -> R {
    let count = AtomicUsize::new(0);
    let describe = |elapsed: Duration| {
        let done = count.load(Relaxed);
        let left = match done {
            0 => "?".to_owned(),
            _ => {
                FormattedDuration(elapsed.mul_f64((codes - done) as f64 / done as f64)).to_string()
            }
        };
        say!(text, "cli-progress", done = done, codes = codes, left = left)
    };
    watching(describe, || work(&|| _ = count.fetch_add(1, Relaxed)))
}
