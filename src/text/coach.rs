use super::{Catalog, Say, values::Percent};
use crate::{
    coach::{
        Conflict,
        deduction::Deduction,
        fact::Fact,
        hint::{Advice, Hint, Reason, Remaining},
    },
    rules::Rules,
    say,
    solver::limited::Stakes,
};

impl Catalog {
    pub fn hint(&self, rules: Rules, hint: &Hint) -> String {
        match hint {
            Hint::WrongNote(it) => {
                self.paragraph([say!(self, "hint-wrong-note"), self.deduction(rules, it)])
            }
            Hint::Deduction(it) => self.deduction(rules, it),
            Hint::Advice(advice) => self.advice(rules, advice),
        }
    }

    pub fn deduction(&self, rules: Rules, deduction: &Deduction) -> String {
        let (count, rows) = (deduction.rows.len(), self.numbers(&deduction.rows));
        match deduction.fact {
            Fact::Absent(symbol) => {
                say!(self, "proven-absent", count = count, rows = rows, symbol = symbol)
            }
            Fact::At(symbol, place) => say!(
                self,
                "proven-at",
                count = count,
                rows = rows,
                symbol = symbol,
                place = place + 1
            ),
            Fact::NotAt(symbol, place) => say!(
                self,
                "proven-not-at",
                count = count,
                rows = rows,
                symbol = symbol,
                place = place + 1
            ),
            Fact::Exactly(symbol, copies) => say!(
                self,
                "proven-exactly",
                count = count,
                rows = rows,
                symbol = symbol,
                color = symbol.name(),
                copies = copies
            ),
            Fact::Present(symbol) => say!(
                self,
                "proven-present",
                count = count,
                rows = rows,
                symbol = symbol,
                repeats = rules.repeats(),
                alphabet = rules.alphabet()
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
                symbols = self.any_of(symbols),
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
            Self::LimitsDodging { codes, largest } => {
                say!(text, "reason-limits-dodging", codes = codes, largest = largest)
            }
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
