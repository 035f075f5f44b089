use super::{Catalog, Say, values::Percent};
use crate::{
    coach::{
        Conflict,
        deduction::Deduction,
        hint::{Advice, Reason, Remaining},
    },
    rules::{ClueKind, Mark, Row, Rules},
    say,
    solver::limited::Stakes,
};

impl Catalog {
    pub fn deduction(&self, rules: Rules, deduction: &Deduction) -> String {
        let (count, rows) = (deduction.rows.len(), self.numbers(&deduction.rows));
        say!(
            self,
            "hint-tried",
            count = count,
            rows = rows,
            fact = self.facts(rules, &[deduction.fact])
        )
    }

    /// What a clue means, for someone who has never played.
    pub fn caption(&self, rules: Rules, row: Row) -> String {
        let (alphabet, correct, misplaced) =
            (rules.alphabet(), row.clue.correct(), row.clue.misplaced());
        match (rules.clues(), correct, misplaced) {
            (ClueKind::Places, ..) => {
                let marked = || row.guess.symbols().zip(row.clue.marks());
                let peg = |wanted| {
                    marked().find(|(_, mark)| **mark == wanted).map(|(symbol, mark)| {
                        let is_spare =
                            marked().any(|(it, mark)| it == symbol && *mark != Mark::Absent);
                        say!(
                            self,
                            "caption-mark",
                            symbol = self.noun(symbol),
                            mark = mark.key(),
                            spare = is_spare
                        )
                    })
                };
                self.paragraph(
                    [Mark::Correct, Mark::Misplaced, Mark::Absent].into_iter().filter_map(peg),
                )
            }
            (kind, 0, 0) => say!(self, "caption-none", kind = kind, alphabet = alphabet),
            (_, _, 0) => say!(self, "caption-correct", count = correct, alphabet = alphabet),
            (_, 0, _) => say!(self, "caption-misplaced", count = misplaced, alphabet = alphabet),
            _ => say!(
                self,
                "caption-both",
                correct = correct,
                misplaced = misplaced,
                alphabet = alphabet
            ),
        }
    }

    pub fn advice(&self, rules: Rules, advice: &Advice) -> String {
        let alphabet = rules.alphabet();
        match advice {
            Advice::OpenWithAMix => say!(self, "advice-open-with-mix", alphabet = alphabet),
            Advice::OpenWithAnything => say!(self, "advice-open-with-anything"),
            Advice::Try(symbols) => say!(
                self,
                "advice-try",
                count = symbols.len(),
                symbols = self.any_of(symbols.iter().map(|&it| self.noun(it))),
                alphabet = alphabet
            ),
            Advice::Suppose { place, options } => {
                say!(self, "advice-suppose", place = place + 1, symbols = self.any_of(options))
            }
            Advice::FindACodeThatFits => say!(self, "advice-find-fit"),
            Advice::AllIsSettled => say!(self, "advice-settled"),
        }
    }
}

impl Say for Remaining {
    fn say(&self, text: &Catalog) -> String {
        say!(text, "codes-left", count = self.count)
    }
}

impl Say for Reason {
    fn say(&self, text: &Catalog) -> String {
        match *self {
            Self::OnlyCode => say!(text, "reason-only-code"),
            Self::BestChance(Stakes { guesses_left, codes, best, is_exact, .. }) => say!(
                text,
                "reason-best-chance",
                guesses = guesses_left,
                wins = best.wins,
                codes = codes,
                percent = Percent(best.wins, codes),
                exact = is_exact
            ),
            Self::Races { odds, rival, can_win } => {
                let (percent, exact) =
                    (Percent(odds.best as usize, odds.all as usize), odds.is_exact);
                text.paragraph([
                    say!(text, "reason-races", count = rival, percent = percent, exact = exact),
                    say!(text, "reason-races-kind", fits = can_win),
                ])
            }
            Self::LimitsDodging { par, codes, largest } => text.paragraph([
                say!(text, "reason-limits-dodging", codes = codes, largest = largest),
                say!(text, "reason-par", guesses = par.guesses),
            ]),
            Self::Splits { codes, clues, largest, can_win, is_proven } => text.paragraph([
                say!(text, "reason-claim", proven = is_proven),
                match can_win {
                    true => say!(
                        text,
                        "reason-could-win",
                        codes = codes,
                        clues = clues,
                        largest = largest
                    ),
                    false => {
                        say!(text, "reason-probe", codes = codes, clues = clues, largest = largest)
                    }
                },
            ]),
        }
    }
}

impl Say for Conflict {
    fn say(&self, text: &Catalog) -> String {
        say!(text, "conflict", count = self.rows().len(), rows = text.numbers(self.rows()))
    }
}
