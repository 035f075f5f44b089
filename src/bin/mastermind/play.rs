//! The text game.

use std::io::{self, BufRead, Write};

use mastermind::{
    Outcome, Round,
    coach::hint::{Hint, Suggestion},
    round::notes::Notes,
    rules::Workload,
    say,
    solver::Position,
    text::Catalog,
};
use rand::{rand_core::UnwrapErr, rngs::SysRng};

use crate::{args::PlayOptions, coach, failure::Failure, lines::Lines, paint, session::Session};

pub fn run(
    session: Session,
    options: &PlayOptions,
    input: impl BufRead,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let Session { rules, text } = session;
    let mut given = options.secret.as_deref().map(|typed| session.secret(typed)).transpose()?;
    let mut game = TextGame { session, input: Lines::new(input), out };
    game.introduce()?;
    loop {
        let secret = given.take().unwrap_or_else(|| rules.random_code(&mut UnwrapErr(SysRng)));
        game.tell("")?;
        if options.cheat {
            game.tell(&say!(text, "cli-cheat", code = paint::code(secret)))?;
        }
        let mut round = Round::new(rules, secret);
        let Some(outcome) = game.play(&mut round)? else { return Ok(()) };
        game.tell(&match outcome {
            Outcome::Won => say!(text, "cli-won", guesses = round.rows().len()),
            _ => say!(text, "cli-lost"),
        })?;
        game.tell(&say!(text, "secret-spoken", code = paint::code(secret)))?;
        if !game.wants_another(&round)? {
            return Ok(());
        }
    }
}

struct TextGame<'a, R, W> {
    session: Session<'a>,
    input: Lines<R>,
    out: &'a mut W,
}

impl<R: BufRead, W: Write> TextGame<'_, R, W> {
    fn introduce(&mut self) -> io::Result<()> {
        let Session { rules, text } = self.session;
        let (title, summary) = (text.rules_title(rules), text.rules_summary(rules));
        let symbols = text.palette(rules, paint::peg);
        self.tell(&say!(text, "cli-intro", title = title, summary = summary))?;
        self.tell(&say!(text, "cli-symbols", alphabet = rules.alphabet(), symbols = symbols))?;
        self.tell(&say!(text, "cli-clues", kind = rules.clues()))?;
        self.tell(&say!(text, "cli-commands"))
    }

    /// Plays until the round ends, or until the player leaves, which gives `None`.
    fn play(&mut self, round: &mut Round) -> Result<Option<Outcome>, Failure> {
        let Session { rules, text } = self.session;
        let mut has_had_hint = false;
        while round.outcome().is_none() {
            let number = round.rows().len() + 1;
            let prompt = say!(text, "cli-prompt", number = number, limit = rules.guesses());
            let Some(line) = self.ask(&prompt)? else { break };
            match self.command(&line) {
                Some("quit") => break,
                Some("help") => self.help()?,
                Some("hint") => self.hint(round, std::mem::replace(&mut has_had_hint, true))?,
                _ => {
                    let guess = text.parse_code(rules, &line).map_err(|error| text.say(&error));
                    match guess.and_then(|it| round.guess(it).map_err(|error| text.say(&error))) {
                        Ok(clue) => {
                            has_had_hint = false;
                            self.tell(&clue.to_string())?;
                        }
                        Err(reason) => complain(&say!(text, "cli-refused", reason = reason))?,
                    }
                }
            }
        }
        Ok(round.outcome())
    }

    fn help(&mut self) -> io::Result<()> {
        let Session { rules, text } = self.session;
        let example: String = rules.symbols().cycle().take(rules.pegs()).map(paint::peg).collect();
        self.introduce()?;
        self.tell(&say!(text, "cli-help", pegs = rules.pegs(), example = example))
    }

    /// What the rows prove, and when asked again the best guess.
    fn hint(&mut self, round: &Round, is_again: bool) -> Result<(), Failure> {
        let text = self.session.text;
        match Position::of(&round.transcript()) {
            Err(error) => complain(&say!(text, "hint-too-large", error = error))?,
            Ok(position) => match is_again.then(|| Suggestion::new(&position, false)).flatten() {
                Some(Suggestion { guess, reason }) => {
                    self.tell(&say!(
                        text,
                        "cli-best-guess",
                        guess = paint::code(guess),
                        reason = reason
                    ))?;
                }
                None => {
                    let hint = Hint::new(&position, &Notes::default(), &Notes::default());
                    coach::tell_hint(self.session, &position, &hint, self.out)?;
                }
            },
        }
        Ok(())
    }

    fn wants_another(&mut self, round: &Round) -> Result<bool, Failure> {
        let Session { rules, text } = self.session;
        let has_review = Workload::Solving.check(rules).is_ok();
        if has_review {
            self.tell(&say!(text, "cli-review-offer"))?;
        }
        while let Some(line) = self.ask(&say!(text, "cli-again"))? {
            match self.command(&line) {
                Some("yes") => return Ok(true),
                Some("no" | "quit") => break,
                None if line.trim().is_empty() => break,
                Some("review") if has_review => {
                    coach::review_rows(self.session, round.rows(), false, self.out)?
                }
                _ => complain(&say!(text, "cli-yes-or-no"))?,
            }
        }
        Ok(false)
    }

    /// The command that a line is, in the player's language or in English.
    fn command(&self, line: &str) -> Option<&'static str> {
        let typed = line.trim().to_lowercase();
        let is_typed = |command: &&str| {
            let words = [self.session.text, Catalog::english()]
                .map(|text| say!(text, "cli-words", command = *command));
            words.iter().flat_map(|it| it.split(' ')).any(|word| word == typed)
        };
        ["hint", "help", "quit", "review", "yes", "no"].into_iter().find(is_typed)
    }

    fn tell(&mut self, line: &str) -> io::Result<()> {
        writeln!(self.out, "{line}")
    }

    /// The prompt has a line of its own, so that a clue stands alone even where input is not echoed.
    fn ask(&mut self, prompt: &str) -> io::Result<Option<String>> {
        self.tell(prompt)?;
        self.out.flush()?;
        self.input.read()
    }
}

fn complain(line: &str) -> io::Result<()> {
    writeln!(io::stderr(), "{line}")
}
