//! Runs the terminal game.

use std::{
    io::Write,
    process::{Child, Command, Stdio},
};

pub fn spawn(arguments: &str) -> Child {
    Command::new(env!("CARGO_BIN_EXE_mastermind"))
        .args(arguments.split_whitespace())
        .env_remove("CLICOLOR_FORCE")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

/// The exit status, standard output and standard error.
pub fn run(arguments: &str, input: impl AsRef<[u8]>) -> (i32, String, String) {
    let mut child = spawn(arguments);
    child.stdin.take().unwrap().write_all(input.as_ref()).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}
