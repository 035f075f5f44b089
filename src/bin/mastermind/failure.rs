use std::{
    fmt::Display,
    io::{self, Write},
    process::ExitCode,
};

use mastermind::internal::{Code, Conflict, Rules, count, quoted};

/// Why a command stopped early.
pub enum Failure {
    Usage(String),
    Conflict(Conflict),
    Io(io::Error),
}

impl Failure {
    pub fn usage(reason: impl Display) -> Self {
        Self::Usage(reason.to_string())
    }

    /// Explains the failure on standard error, and gives its exit status.
    pub fn report(self) -> ExitCode {
        let (status, message) = match self {
            // The reader has all that it wanted, as with `mastermind | head`.
            Self::Io(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Io(error) => (2, error.to_string()),
            Self::Usage(reason) => (2, reason),
            Self::Conflict(conflict) => (1, explain(&conflict)),
        };
        // If standard error is closed too, there is nobody left to tell.
        let _ = writeln!(io::stderr(), "error: {message}");
        ExitCode::from(status)
    }
}

fn explain(conflict: &Conflict) -> String {
    let mut text = format!("no code fits. {}", conflict.sentence());
    text += match conflict.corrections.is_empty() {
        true => "\nNo change to a single clue mends this.",
        false => "\nAny one of these corrections would make sense:",
    };
    for it in &conflict.corrections {
        text +=
            &format!("\n  row {} as {}, leaving {}", it.index + 1, it.row, count(it.left, "code"));
    }
    text
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

/// Reads a code from an argument; `role` says which argument, should it be bad.
pub fn parse_code(rules: Rules, role: &str, text: &str) -> Result<Code, Failure> {
    rules
        .parse_code(text)
        .map_err(|error| Failure::usage(format!("{role} {}: {error}", quoted(text))))
}
