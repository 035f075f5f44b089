use super::{Catalog, Hundredths, Say, values::Percent};
use crate::{
    coach::{Fortune, Turn, Verdict, fact::Fact, insight::Matter, remark::Remark},
    rules::Rules,
    say,
};

impl Catalog {
    /// Such as `Good: cost 0.06 guesses`. Every cost is told, so that they add up to the balance's.
    pub fn grade(&self, turn: &Turn) -> String {
        let (verdict, cost) = (turn.verdict(), Hundredths(turn.cost()));
        let exact = turn.is_verdict_exact();
        match (verdict, turn.cost()) {
            (_, 0) => say!(self, "grade-free", verdict = verdict, exact = exact),
            (Verdict::Best, _) => say!(self, "grade-best-in-time", cost = cost, exact = exact),
            _ => say!(self, "grade", verdict = verdict, cost = cost, exact = exact),
        }
    }

    /// What could be known before a turn, and whether its guess used that.
    pub fn known_before(&self, rules: Rules, turn: &Turn) -> Option<String> {
        let known = &turn.notes().known;
        let is_used = known.iter().all(|fact| fact.is_true_of(turn.row().guess));
        let is_probe = turn.verdict() <= Verdict::Good;
        (!known.is_empty()).then(|| {
            say!(
                self,
                "turn-known",
                facts = self.facts(rules, known),
                used = is_used,
                probe = is_probe
            )
        })
    }

    /// What the advised guess finds out, if it is another and the remark has not said so.
    pub fn insight(&self, turn: &Turn) -> Option<String> {
        let is_news =
            turn.verdict() != Verdict::Best && !matches!(turn.remark(), Remark::LeftOpen(_));
        let it = turn.notes().insight.filter(|it| is_news && 5 * it.best >= turn.before())?;
        let (own, best) = (self.often(it.own, turn.before()), self.often(it.best, turn.before()));
        Some(say!(
            self,
            "turn-insight",
            never = it.own == 0,
            matter = it.matter,
            own = own,
            best = best
        ))
    }

    fn often(&self, times: usize, codes: usize) -> String {
        match times {
            _ if times == codes => say!(self, "often-always"),
            _ if codes <= 20 => say!(self, "often-cases", times = times, codes = codes),
            _ => say!(self, "often-percent", percent = Percent(times, codes)),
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
            Remark::StrongOpening { tested } => say!(
                self,
                "remark-strong-opening",
                alphabet = alphabet,
                tested = tested,
                repeats = tested < rules.pegs()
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
            Remark::Settles { insight, can_win } => say!(
                self,
                "remark-settles",
                matter = insight.matter,
                often = self.often(insight.best, codes),
                wins = can_win
            ),
            Remark::Overlooked { ref oversight, pegs } => {
                let (count, rows, fact) =
                    (oversight.rows.len(), self.numbers(&oversight.rows), oversight.fact);
                let (symbol, shown) = (fact.symbol(), self.facts(rules, &[fact]));
                match fact {
                    Fact::Absent(_) => say!(
                        self,
                        "remark-tested-again",
                        count = count,
                        rows = rows,
                        symbol = symbol,
                        pegs = pegs
                    ),
                    Fact::NotAt(..) => {
                        say!(self, "remark-placed-again", count = count, rows = rows, fact = shown)
                    }
                    Fact::At(..) => {
                        say!(self, "remark-moved-away", count = count, rows = rows, fact = shown)
                    }
                    _ => say!(
                        self,
                        "remark-wrong-number",
                        count = count,
                        rows = rows,
                        fact = shown,
                        pegs = pegs
                    ),
                }
            }
            Remark::LeftOpen(it) => say!(
                self,
                "remark-left-open",
                never = it.own == 0,
                matter = it.matter,
                own = self.often(it.own, codes),
                best = self.often(it.best, codes)
            ),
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

impl Say for Matter {
    fn say(&self, text: &Catalog) -> String {
        match *self {
            Self::Whether(symbol) => say!(text, "matter-whether", symbol = symbol),
            Self::HowMany(symbol) => {
                say!(text, "matter-how-many", symbol = symbol, alphabet = symbol.alphabet())
            }
            Self::WhatIsIn(place) => say!(text, "matter-place", place = place + 1),
        }
    }
}
