//! Plays someone's own solver against every secret.

use std::{
    io::{self, BufReader, Write},
    process::Stdio,
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread,
    time::{Duration, Instant},
};

use mastermind::{
    rules::{Code, Row, Rules},
    say,
    solver::{Audit, LONGEST_GAME},
    text::Quoted,
};
use process_wrap::std::ChildWrapper;

use crate::{failure::Failure, interrupt, lines::Lines, meter, session::Session, shell};

const PATIENCE: Duration = Duration::from_secs(10);
/// How long a program has to finish by itself, once its input has ended.
const GRACE: Duration = Duration::from_secs(1);

pub fn audit(session: Session, command: &str) -> Result<Audit, Failure> {
    let (Session { rules, text }, start) = (session, session.position(&[])?);
    let program = Program::start(command, rules).map_err(|error| {
        Failure::Program(say!(text, "cli-program-not-started", error = error.to_string()))
    })?;
    let mut audit = Audit::new(&start);
    meter::counting(text, start.codes().len(), |count| {
        for &secret in start.codes() {
            let mut rows = Vec::new();
            play(session, &program, secret, &mut rows).map_err(|reason| {
                let (count, rows) =
                    (rows.len(), rows.iter().map(Row::to_string).collect::<Vec<_>>().join(" "));
                Failure::Program(say!(
                    text,
                    "cli-program-failed",
                    reason = reason,
                    secret = secret.to_string(),
                    count = count,
                    rows = rows
                ))
            })?;
            audit.add(&rows);
            count();
        }
        Ok::<_, Failure>(())
    })?;
    program.finish();
    Ok(audit)
}

/// Plays one game into `rows`, or says how the program failed.
fn play(
    Session { rules, text }: Session,
    program: &Program,
    secret: Code,
    rows: &mut Vec<Row>,
) -> Result<(), String> {
    while rows.len() < LONGEST_GAME {
        let line = program.guesses.recv_timeout(PATIENCE).map_err(|error| match error {
            RecvTimeoutError::Timeout if program.is_in_a_line.load(Ordering::Relaxed) => {
                say!(text, "cli-program-no-line-end", seconds = PATIENCE.as_secs() as usize)
            }
            RecvTimeoutError::Timeout => {
                say!(text, "cli-program-silent", seconds = PATIENCE.as_secs() as usize)
            }
            RecvTimeoutError::Disconnected => say!(text, "cli-program-stopped"),
        })?;
        let guess = rules.parse_code(&line).map_err(|error| {
            say!(text, "cli-program-no-code", line = Quoted(&line), error = error)
        })?;
        let row = rules.row(secret, guess);
        rows.push(row);
        // If it has stopped reading, that shows when it stops guessing.
        let _ = program.clues.send(format!("{}\n", row.clue()));
        if row.clue().is_win() {
            return Ok(());
        }
    }
    Err(say!(text, "cli-program-endless", guesses = LONGEST_GAME))
}

/// A thread serves each of its pipes, so that nothing that it does, or fails to do, can block ours.
struct Program {
    guesses: Receiver<String>,
    clues: Sender<String>,
    is_in_a_line: Arc<AtomicBool>,
    process: Process,
}

/// When this is dropped, or on an interrupt, the process ends with all that it has started.
struct Process(Arc<Mutex<Option<Box<dyn ChildWrapper>>>>);

impl Program {
    fn start(command: &str, rules: Rules) -> io::Result<Self> {
        let symbols: String = rules.symbols().map(|symbol| symbol.letter()).collect();
        let mut shell = shell::command(command);
        shell
            .command_mut()
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .env("MASTERMIND_PEGS", rules.pegs().to_string())
            .env("MASTERMIND_SYMBOLS", symbols)
            .env("MASTERMIND_REPEATS", if rules.repeats() { "yes" } else { "no" })
            .env("MASTERMIND_CLUES", rules.clues().key());
        let process = Process(Arc::default());
        let doomed = Arc::clone(&process.0);
        let on_interrupt = move || {
            // The lock is kept, so that the end of the program is not reported as its failure.
            let mut slot = doomed.lock();
            end(slot.as_mut().ok().and_then(|it| it.take()));
            interrupt::exit();
        };
        interrupt::handle(on_interrupt)?;
        let pipes = {
            let mut slot = process.0.lock().map_err(|it| io::Error::other(it.to_string()))?;
            let child = slot.insert(shell.spawn()?);
            child.stdin().take().zip(child.stdout().take())
        };
        let (mut input, output) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;

        let ((heard, guesses), (clues, told)) = (mpsc::sync_channel(1), mpsc::channel::<String>());
        thread::spawn(move || {
            told.into_iter().try_for_each(|clue| input.write_all(clue.as_bytes()))
        });
        let mut lines = Lines::new(BufReader::new(output));
        let is_in_a_line = Arc::clone(&lines.is_in_a_line);
        thread::spawn(move || {
            while lines.read().ok().flatten().is_some_and(|line| heard.send(line).is_ok()) {}
        });
        Ok(Self { guesses, clues, is_in_a_line, process })
    }

    /// Ends its input, and waits a little for the end of its output.
    fn finish(self) {
        let (Self { guesses, clues, process, .. }, deadline) = (self, Instant::now() + GRACE);
        drop(clues);
        while deadline
            .checked_duration_since(Instant::now())
            .is_some_and(|left| guesses.recv_timeout(left).is_ok())
        {}
        drop(process);
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        end(self.0.lock().ok().and_then(|mut slot| slot.take()));
    }
}

fn end(child: Option<Box<dyn ChildWrapper>>) {
    // It fails only if there is nothing left to kill.
    let _ = child.map(|mut child| child.kill());
}
