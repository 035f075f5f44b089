use super::{Catalog, Hundredths, Say, values::Percent};
use crate::{
    coach::{Fortune, Turn, Verdict, remark::Remark},
    rules::Rules,
    say,
};

impl Catalog {
    /// Such as `Good +0.06`.
    pub fn grade(&self, turn: &Turn) -> String {
        let (verdict, cost) = (turn.verdict(), Hundredths(turn.cost()));
        let exact = turn.is_verdict_exact();
        match verdict {
            Verdict::Best => say!(self, "grade-best", exact = exact),
            _ if turn.stakes().is_some() => {
                say!(self, "grade-by-chance", verdict = verdict, exact = exact)
            }
            _ => say!(self, "grade", verdict = verdict, cost = cost, exact = exact),
        }
    }

    pub fn remark(&self, rules: Rules, turn: &Turn) -> String {
        let (alphabet, codes) = (rules.alphabet(), turn.before());
        match *turn.remark() {
            Remark::RepeatsRow { row } => say!(self, "remark-repeats-row", row = row + 1),
            Remark::FoundOnlyCode => say!(self, "remark-found-only-code"),
            Remark::MissedOnlyCode { row } => say!(self, "remark-missed-only-code", row = row + 1),
            Remark::SplitsNothing => say!(self, "remark-splits-nothing"),
            Remark::LastCannotWin { row } => {
                say!(self, "remark-last-cannot-win", row = row + 1, codes = codes)
            }
            Remark::LastCouldWin => say!(self, "remark-last-could-win", codes = codes),
            Remark::BestChance(it) => say!(
                self,
                "remark-best-chance",
                guesses = it.guesses_left,
                percent = Percent(it.own.wins, codes),
                exact = it.is_exact
            ),
            Remark::LostChances(it) => {
                let (own, best) = (Percent(it.own.wins, codes), Percent(it.best.wins, codes));
                say!(
                    self,
                    "remark-lost-chances",
                    guesses = it.guesses_left,
                    percent = own,
                    best = best,
                    wins = it.own.wins,
                    best_wins = it.best.wins,
                    codes = codes,
                    exact = it.is_exact
                )
            }
            Remark::HeldDevious { kept } => say!(self, "remark-held-devious", kept = kept),
            Remark::LetDeviousKeep { kept, best } => {
                say!(self, "remark-let-devious-keep", kept = kept, best = best)
            }
            Remark::WorseAgainstFixedSecret { kept } => {
                say!(self, "remark-worse-against-fixed", kept = kept)
            }
            Remark::AnyOpening => say!(self, "remark-any-opening"),
            Remark::StrongOpening { largest, is_mixed } => say!(
                self,
                "remark-strong-opening",
                mixed = is_mixed,
                alphabet = alphabet,
                largest = largest,
                codes = codes
            ),
            Remark::WinsOrSinglesOut => say!(self, "remark-wins-or-singles-out"),
            Remark::TriedOneOfFew => say!(self, "remark-one-of-few", codes = codes),
            Remark::WinsOrSplits { largest } => {
                say!(self, "remark-wins-or-splits", largest = largest, codes = codes)
            }
            Remark::PerfectProbe => say!(self, "remark-perfect-probe"),
            Remark::SharpProbe { largest } => {
                say!(self, "remark-sharp-probe", largest = largest, codes = codes)
            }
            Remark::RuledOut { row } => say!(self, "remark-ruled-out", row = row + 1),
            Remark::DeadSymbols { ref symbols, pegs } => {
                say!(self, "remark-dead-symbols", symbols = self.all_of(symbols), pegs = pegs)
            }
            Remark::SettledPlaces { ref places } => say!(
                self,
                "remark-settled-places",
                count = places.len(),
                places = self.numbers(places)
            ),
            Remark::NearRow { row } => say!(self, "remark-near-row", row = row + 1),
            Remark::FewUntried { untried, tried, best } => say!(
                self,
                "remark-few-untried",
                alphabet = alphabet,
                untried = untried,
                tried = tried,
                best = best
            ),
            Remark::TooManySymbols => say!(self, "remark-too-many-symbols", alphabet = alphabet),
            Remark::LeavesAChoice { largest, best_probes } => {
                say!(self, "remark-leaves-choice", largest = largest, probes = best_probes)
            }
            Remark::LargerClass { largest, best, best_probes } => say!(
                self,
                "remark-larger-class",
                largest = largest,
                best = best,
                probes = best_probes
            ),
            Remark::FewerClues { clues, best, best_probes } => {
                say!(self, "remark-fewer-clues", clues = clues, best = best, probes = best_probes)
            }
            Remark::CouldNotWin => say!(self, "remark-could-not-win"),
            Remark::LeavesHarderCodes => say!(self, "remark-harder-codes", exact = turn.is_exact()),
        }
    }
}

impl Say for Verdict {
    fn say(&self, text: &Catalog) -> String {
        say!(text, "verdict-name", verdict = self.key())
    }
}

impl Say for Fortune {
    fn say(&self, text: &Catalog) -> String {
        match self {
            Self::VeryLucky => say!(text, "fortune-very-lucky"),
            Self::Lucky => say!(text, "fortune-lucky"),
            Self::Average => say!(text, "fortune-average"),
            Self::Unlucky => say!(text, "fortune-unlucky"),
            Self::VeryUnlucky => say!(text, "fortune-very-unlucky"),
        }
    }
}
