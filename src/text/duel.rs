use super::{Catalog, Say};
use crate::{
    game::{Contest, Decider, Ending, Rung},
    round::symbol_marks::SymbolMarks,
    rules::{Row, Rules},
    say,
    solver::{BuiltIn, Motive, Par, Reply},
};

impl Catalog {
    /// How an opponent thinks, in a sentence.
    pub fn description(&self, opponent: Rung) -> String {
        say!(self, "strategy-description", strategy = opponent.key())
    }

    /// What an opponent says of its last row. `None` unless that is the reply.
    pub fn mind(&self, rules: Rules, by: BuiltIn, rows: &[Row], reply: &Reply) -> Option<String> {
        let count = reply.left_after(rows.last().filter(|it| it.guess == reply.guess)?.clue);
        let has_lists = by == BuiltIn::Tracker && count > 0;
        let lists =
            has_lists.then(|| self.trackers_memory(&SymbolMarks::new(rules, rows))).flatten();
        Some(self.paragraph(match lists {
            Some(lists) => [say!(self, "codes-left", count = count), lists],
            None => [self.motive(by, reply.motive), say!(self, "mind-left", count = count)],
        }))
    }

    fn motive(&self, by: BuiltIn, motive: Motive) -> String {
        match motive {
            Motive::OnlyCode => say!(self, "mind-only-code"),
            Motive::LastChance => say!(self, "mind-last-chance"),
            Motive::LastGuess => say!(self, "mind-last-guess"),
            Motive::Gamble => say!(self, "mind-gamble"),
            Motive::Settle => say!(self, "mind-settle"),
            Motive::Race { rival, fits } => say!(self, "mind-race", count = rival, fits = fits),
            Motive::Habit { fits: true } => say!(self, "mind-fitting", strategy = by.key()),
            Motive::Habit { fits: false } => say!(self, "mind-misfit", strategy = by.key()),
        }
    }

    pub fn contest_score(&self, contest: &Contest, name: Rung) -> String {
        let [own, theirs] = contest.wins();
        say!(self, "contest-score", name = name, own = own, theirs = theirs)
    }

    pub fn contest_ending(&self, ending: Ending, name: Rung) -> String {
        say!(self, "contest-over", name = name, ending = ending.key())
    }

    /// Which round decided a duel, and how.
    pub fn decider(&self, decider: Decider, name: BuiltIn) -> [String; 2] {
        let how = match decider {
            Decider::Missed { by_player, .. } => {
                say!(self, "decider-missed", player = by_player, name = name)
            }
            Decider::Lead { codes: [own, theirs], .. } => {
                say!(self, "decider-lead", own = own, theirs = theirs, name = name)
            }
            Decider::Hit { codes: [own, theirs], ending, .. } => {
                let ending = ending.key();
                say!(self, "decider-hit", own = own, theirs = theirs, name = name, ending = ending)
            }
        };
        [say!(self, "decider-title", number = decider.round() + 1), how]
    }
}

impl Say for Rung {
    fn say(&self, text: &Catalog) -> String {
        say!(text, "strategy-name", strategy = self.key())
    }
}

impl Say for Par {
    fn say(&self, text: &Catalog) -> String {
        say!(text, "par", guesses = self.guesses, exact = self.is_exact)
    }
}
