//! The text game.

use std::io::{BufRead, Write};

use mastermind::{Outcome, say};

use crate::{
    args::PlayOptions, coach, failure::Failure, paint, session::Session, text_game::TextGame,
};

pub fn run(
    session: Session,
    options: &PlayOptions,
    input: impl BufRead,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let text = session.text;
    let mut given = options.secret.as_deref().map(|typed| session.secret(typed)).transpose()?;
    let mut game = TextGame::new(session, input, out);
    game.introduce()?;
    loop {
        let mut round = game.deal(given.take(), options.cheat)?;
        while round.outcome().is_none() {
            if !game.take_turn(&mut round, None)? {
                return Ok(());
            }
        }
        game.tell(&match round.outcome() {
            Some(Outcome::Won) => say!(text, "cli-won", guesses = round.rows().len()),
            _ => say!(text, "cli-lost"),
        })?;
        game.tell(&say!(text, "secret-spoken", code = paint::code(round.secret())))?;
        if !game.wants_another(|out| coach::review_rows(session, round.rows(), None, false, out))? {
            return Ok(());
        }
    }
}
