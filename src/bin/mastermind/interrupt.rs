//! Last words, for when the user or the system stops the program.

use std::{io, process};

/// The exit status after an interrupt, as shells have it.
const INTERRUPTED: i32 = 130;

pub fn exit() -> ! {
    process::exit(INTERRUPTED)
}

/// Runs `handler`, which is to end in [`exit`], on Ctrl+C, a request to stop, or a hang-up.
#[cfg(unix)]
pub fn handle(handler: impl Fn() + Send + 'static) -> io::Result<()> {
    use signal_hook::{
        consts::{SIGHUP, SIGINT, SIGTERM},
        iterator::Signals,
    };
    let hang_up = (!ignores_hang_up()).then_some(SIGHUP);
    let mut signals = Signals::new([SIGINT, SIGTERM].into_iter().chain(hang_up))?;
    std::thread::spawn(move || signals.forever().for_each(|_| handler()));
    Ok(())
}

/// As under `nohup`. Safe Rust cannot ask, but a child inherits what is ignored.
#[cfg(unix)]
fn ignores_hang_up() -> bool {
    let probe = process::Command::new("sh").args(["-c", "kill -HUP $$"]).output();
    probe.is_ok_and(|it| it.status.success())
}

#[cfg(windows)]
pub fn handle(handler: impl Fn() + Send + 'static) -> io::Result<()> {
    ctrlc::set_handler(handler).map_err(io::Error::other)
}
