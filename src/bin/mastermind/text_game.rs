//! The conversation of a game in text: prompts, commands and guesses.

use std::io::{self, BufRead, Write};

use mastermind::{
    Code, Round,
    coach::hint::{Hint, Suggestion},
    round::notes::Notes,
    rules::{Row, Workload},
    say,
    solver::Position,
    text::Catalog,
};
use rand::{rand_core::UnwrapErr, rngs::SysRng};

use crate::{coach, failure::Failure, lines::Lines, paint, session::Session};

pub struct TextGame<'a, R, W> {
    pub session: Session<'a>,
    input: Lines<R>,
    out: &'a mut W,
}

impl<'a, R: BufRead, W: Write> TextGame<'a, R, W> {
    pub fn new(session: Session<'a>, input: R, out: &'a mut W) -> Self {
        Self { session, input: Lines::new(input), out }
    }

    pub fn introduce(&mut self) -> io::Result<()> {
        let Session { rules, text } = self.session;
        let (title, summary) = (text.rules_title(rules), text.rules_summary(rules));
        let symbols = text.palette(rules, paint::peg);
        self.tell(&say!(text, "cli-intro", title = title, summary = summary))?;
        self.tell(&say!(text, "cli-symbols", alphabet = rules.alphabet(), symbols = symbols))?;
        self.tell(&say!(text, "cli-clues", kind = rules.clues()))?;
        self.tell(&say!(text, "cli-commands"))
    }

    /// A round at the given secret, or at a random one.
    pub fn deal(&mut self, secret: Option<Code>, shows_it: bool) -> io::Result<Round> {
        let Session { rules, text } = self.session;
        let secret = secret.unwrap_or_else(|| rules.random_code(&mut UnwrapErr(SysRng)));
        self.tell("")?;
        if shows_it {
            self.tell(&say!(text, "cli-cheat", code = paint::code(secret)))?;
        }
        Ok(Round::new(rules, secret))
    }

    /// Has the player make one guess. Gives `false` if they leave instead.
    pub fn take_turn(&mut self, round: &mut Round, rival: Option<&[Row]>) -> Result<bool, Failure> {
        let Session { rules, text } = self.session;
        let number = round.rows().len() + 1;
        let prompt = say!(text, "cli-prompt", number = number, limit = rules.guesses());
        let mut has_had_hint = false;
        let hint =
            |game: &mut Self| game.hint(round, rival, std::mem::replace(&mut has_had_hint, true));
        let Some(guess) = self.ask_code(&prompt, hint)? else { return Ok(false) };
        let clue = round.guess(guess).map_err(|error| self.session.refuse(&error))?;
        self.tell(&clue.to_string())?;
        Ok(true)
    }

    /// Asks until a line is a code, or until the player leaves, which gives `None`.
    pub fn ask_code(
        &mut self,
        prompt: &str,
        mut hint: impl FnMut(&mut Self) -> Result<(), Failure>,
    ) -> Result<Option<Code>, Failure> {
        let Session { rules, text } = self.session;
        while let Some(line) = self.ask(prompt)? {
            match (self.command(&line), text.parse_code(rules, &line)) {
                (Some("quit"), _) => break,
                (Some("help"), _) => self.help()?,
                (Some("hint"), _) => hint(self)?,
                (_, Ok(code)) => return Ok(Some(code)),
                (_, Err(error)) => complain(&say!(text, "cli-refused", reason = error))?,
            }
        }
        Ok(None)
    }

    pub fn help(&mut self) -> io::Result<()> {
        let Session { rules, text } = self.session;
        let example: String = rules.symbols().cycle().take(rules.pegs()).map(paint::peg).collect();
        self.introduce()?;
        self.tell(&say!(text, "cli-help", pegs = rules.pegs(), example = example))
    }

    /// What the rows prove, and when asked again the best guess.
    fn hint(
        &mut self,
        round: &Round,
        rival: Option<&[Row]>,
        is_again: bool,
    ) -> Result<(), Failure> {
        let text = self.session.text;
        match Position::of(&round.transcript()) {
            Err(error) => complain(&say!(text, "hint-too-large", error = error))?,
            Ok(position) => match is_again.then(|| Suggestion::against(&position, rival)).flatten()
            {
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

    /// Until they answer, the player can have the `review` written.
    pub fn wants_another(
        &mut self,
        review: impl Fn(&mut W) -> Result<(), Failure>,
    ) -> Result<bool, Failure> {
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
                Some("review") if has_review => review(self.out)?,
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

    pub fn tell(&mut self, line: &str) -> io::Result<()> {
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
