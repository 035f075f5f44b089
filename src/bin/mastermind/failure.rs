use std::{
    io::{self, Write},
    process::ExitCode,
};

use mastermind::{coach::Conflict, say, text::Catalog};

/// Why a command stopped early.
pub enum Failure {
    Usage(String),
    Conflict(Conflict),
    /// No code fits, and the clues cannot even be put on a board.
    Overfull(usize),
    /// Of the program given to `--command`.
    Program(String),
    Io(io::Error),
    /// In what was given to a flag.
    Of(&'static str, Box<Self>),
}

impl Failure {
    /// Explains the failure on standard error, and gives its exit status.
    pub fn report(self, text: &Catalog) -> ExitCode {
        // The reader has all that it wanted, as with `mastermind | head`.
        if matches!(&self, Self::Io(error) if error.kind() == io::ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        let (status, reason, details) = self.parts(text);
        for line in [say!(text, "cli-error", reason = reason)].into_iter().chain(details) {
            // If standard error is closed too, there is nobody left to tell.
            let _ = writeln!(io::stderr(), "{line}");
        }
        ExitCode::from(status)
    }

    /// The exit status, the reason, and the lines that follow it.
    fn parts(self, text: &Catalog) -> (u8, String, Vec<String>) {
        match self {
            Self::Io(error) => (2, error.to_string(), Vec::new()),
            Self::Usage(reason) => (2, reason, Vec::new()),
            Self::Overfull(number) => (1, say!(text, "cli-overfull", number = number), Vec::new()),
            Self::Program(reason) => (3, reason, Vec::new()),
            Self::Conflict(it) => (1, say!(text, "cli-no-fit", conflict = it), explain(text, &it)),
            Self::Of(flag, failure) => {
                let (status, reason, details) = failure.parts(text);
                (status, format!("{flag}: {reason}"), details)
            }
        }
    }
}

fn explain(text: &Catalog, conflict: &Conflict) -> Vec<String> {
    let corrections = conflict.corrections().iter().map(|it| {
        let (number, row) = (it.index() + 1, it.row().to_string());
        format!("  {}", say!(text, "cli-correction", number = number, row = row, count = it.left()))
    });
    let lead = say!(text, "cli-corrections", count = conflict.corrections().len());
    [lead].into_iter().chain(corrections).collect()
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}
