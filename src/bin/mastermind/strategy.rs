//! Asks the solver for a whole strategy.

use std::io;

use mastermind::{
    say,
    solver::{BuiltIn, Tree},
};
use rayon::ThreadPoolBuilder;

use crate::{args::Source, failure::Failure, meter, proving, session::Session};

/// Has all later work use as many threads as were asked for.
pub fn use_threads(source: &Source) -> io::Result<()> {
    let pool = ThreadPoolBuilder::new().num_threads(source.threads.unwrap_or(0).into());
    pool.build_global().map_err(io::Error::other)
}

/// `None` if no strategy keeps to the limit that was asked for.
pub fn whole_strategy(session: Session, source: &Source) -> Result<Option<Tree>, Failure> {
    let (Session { rules, text }, strategy) = (session, source.built_in.strategy);
    if source.search && strategy != BuiltIn::Master {
        return Err(Failure::Usage(say!(text, "cli-search-only-master")));
    }
    strategy.check(rules).map_err(|error| session.refuse(&error))?;
    use_threads(source)?;
    let start = session.position(&[])?;
    if source.search {
        return proving::prove(text, &start, source);
    }
    Ok(meter::counting(text, start.codes().len(), |count| Tree::of(strategy, &start, count)))
}
