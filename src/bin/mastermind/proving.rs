//! Runs a proof: shows its bounds, and keeps its checkpoint.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
    time::Duration,
};

use mastermind::{
    say,
    solver::{CheckpointError, Position, Proof, Standing, Tree, USUAL_MEMORY},
    text::Catalog,
};

use crate::{args::Source, failure::Failure, interrupt, meter};

const BETWEEN_SAVES: Duration = Duration::from_secs(60);

pub fn prove(text: &Catalog, start: &Position, source: &Source) -> Result<Option<Tree>, Failure> {
    let bytes = source
        .memory
        .map_or(USUAL_MEMORY, |megabytes| (megabytes as usize).saturating_mul(1_000_000));
    let proof = Arc::new(Proof::new(start, source.worst.map(usize::from), bytes));
    let checkpoint = source
        .checkpoint
        .as_deref()
        .map(|path| Checkpoint::open(text, path, &proof))
        .transpose()?;
    let save = || {
        // The proof is worth more than its checkpoint, so it goes on.
        if let Some(Err(error)) = checkpoint.as_ref().map(|it| it.save()) {
            let _ =
                writeln!(io::stderr(), "{}", say!(text, "cli-error", reason = error.to_string()));
        }
    };
    let mut saved_at = Duration::ZERO;
    let describe = |elapsed: Duration| {
        if elapsed > saved_at + BETWEEN_SAVES {
            saved_at = elapsed;
            save();
        }
        standing(text, &proof)
    };
    let tree = meter::watching(describe, || proof.run());
    save();
    Ok(tree)
}

fn standing(text: &Catalog, proof: &Proof) -> String {
    match proof.standing() {
        Standing { opening: (0, _), .. } => say!(text, "cli-proof-preparing"),
        Standing { opening: (number, openings), lower, lower_of_opening, upper } => say!(
            text,
            "cli-proof-progress",
            number = number,
            openings = openings,
            opening = lower_of_opening as usize,
            lower = lower as usize,
            upper = upper.unwrap_or(0) as usize,
            bounded = upper.is_some(),
            sets = proof.remembered(),
        ),
    }
}

struct Checkpoint {
    /// Locked while it is written.
    path: Mutex<PathBuf>,
    proof: Arc<Proof>,
}

impl Checkpoint {
    /// Goes on from the file if there is one, and has an interrupt write it.
    fn open(text: &Catalog, path: &Path, proof: &Arc<Proof>) -> Result<Arc<Self>, Failure> {
        let file = path.display().to_string();
        let refuse = |error: String| {
            Failure::Usage(say!(text, "cli-bad-checkpoint", file = file, error = error))
        };
        // A device or a pipe might never end.
        if path.metadata().is_ok_and(|it| !it.is_file()) {
            return Err(refuse(text.say(&CheckpointError::Foreign)));
        }
        match fs::read(path) {
            Ok(bytes) => proof.resume(&bytes).map_err(|error| refuse(text.say(&error)))?,
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            Err(error) => return Err(refuse(error.to_string())),
        }
        let checkpoint =
            Arc::new(Self { path: Mutex::new(path.to_owned()), proof: Arc::clone(proof) });
        let (own, farewell) = (Arc::clone(&checkpoint), say!(text, "cli-proof-saved", file = file));
        let on_interrupt = move || {
            let _ = writeln!(
                io::stderr(),
                "\n{}",
                own.save().map_or_else(|it| it.to_string(), |()| farewell.clone())
            );
            interrupt::exit();
        };
        interrupt::handle(on_interrupt)?;
        // A file that cannot be written is better found out now than in an hour.
        checkpoint.save().map_err(|error| refuse(error.to_string()))?;
        Ok(checkpoint)
    }

    /// The old file stays whole until the new one is.
    fn save(&self) -> io::Result<()> {
        let path = self.path.lock().map_err(|it| io::Error::other(it.to_string()))?;
        let draft = path.with_added_extension("part");
        fs::write(&draft, self.proof.checkpoint())?;
        fs::rename(draft, &*path)
    }
}
