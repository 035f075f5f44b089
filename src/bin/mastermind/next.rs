//! The next guess, alone or in a duel.

use std::io::{self, Write};

use mastermind::{
    Code, say,
    solver::{BuiltIn, Position, Race},
};
use serde_json::{Value, json};

use crate::{failure::Failure, paint, session::Session};

pub fn run(
    session: Session,
    rows: &[String],
    rival: &[String],
    strategy: BuiltIn,
    as_json: bool,
    out: &mut impl Write,
) -> Result<(), Failure> {
    strategy.check(session.rules).map_err(|error| session.refuse(&error))?;
    let position = session.position(rows)?;
    let rival = (!rival.is_empty()).then(|| rival_of(session, &position, rival)).transpose()?;
    let limit = session.rules.guesses();
    let is_in_time = rows.len() < limit;
    if !is_in_time && !position.is_cracked() {
        writeln!(io::stderr(), "{}", say!(session.text, "cli-past-limit", guesses = limit))?;
    }
    let in_time = |it: Position| if is_in_time { it.with_guess_limit() } else { it };
    let (left, own) = (position.codes().len(), in_time(position));
    let chosen = match rival {
        Some(rival) => in_a_race(strategy, &Race { own, rival: in_time(rival) }),
        None => alone(strategy, &own),
    };
    let Some((guess, mut json)) = chosen else { return Ok(()) };
    (json["guess"], json["left"]) = (guess.to_string().into(), left.into());
    Ok(writeln!(out, "{}", if as_json { json.to_string() } else { paint::code(guess) })?)
}

/// The guess, and what else JSON says of it.
fn alone(strategy: BuiltIn, position: &Position) -> Option<(Code, Value)> {
    let chosen = strategy.next_move(position)?;
    let stakes = chosen.stakes.filter(|stakes| stakes.risks_a_loss());
    let json = stakes.map(|it| json!({ "wins": it.best.wins, "wins_exact": it.is_exact }));
    Some((chosen.guess, json.unwrap_or_default()))
}

fn in_a_race(strategy: BuiltIn, race: &Race) -> Option<(Code, Value)> {
    let reply = race.reply(strategy)?;
    Some((reply.guess, json!({ "rival_left": race.rival.codes().len(), "exact": reply.is_proven })))
}

/// The other side's position, provided that the duel has reached the turn of `own`.
fn rival_of(session: Session, own: &Position, rows: &[String]) -> Result<Position, Failure> {
    let (text, wanted) = (session.text, own.rows().len() + 1);
    let rival = match rows.len() {
        given if given == wanted => session.position(rows),
        given => Err(Failure::Usage(say!(text, "cli-rival-rows", wanted = wanted, given = given))),
    };
    let rival = rival.map_err(|failure| Failure::Of("--rival", Box::new(failure)))?;
    let mut rounds = own.rows().iter().zip(rival.rows());
    match rounds.position(|(own, theirs)| own.clue().is_win() || theirs.clue().is_win()) {
        Some(index) => Err(Failure::Usage(say!(text, "cli-duel-over", number = index + 1))),
        None => Ok(rival),
    }
}
