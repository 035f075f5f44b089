//! A command line, run by the system's shell so that all it starts can be ended together.

use process_wrap::std::CommandWrap;

#[cfg(unix)]
pub fn command(line: &str) -> CommandWrap {
    let mut command = CommandWrap::with_new("sh", |shell| {
        shell.args(["-c", line]);
    });
    command.wrap(process_wrap::std::ProcessGroup::leader());
    command
}

#[cfg(windows)]
pub fn command(line: &str) -> CommandWrap {
    use std::os::windows::process::CommandExt;
    let mut command = CommandWrap::with_new("cmd", |shell| {
        // cmd knows no escapes. With /S it drops the outer quotes, and takes the rest as typed.
        shell.raw_arg(format!("/S /C \"{line}\""));
    });
    command.wrap(process_wrap::std::JobObject);
    command
}
