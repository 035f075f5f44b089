//! One true thing about why a guess was as good as it was.

use super::{
    Verdict,
    insight::{Insight, Oversight},
    split::{Split, dead_symbols, holds, untried_symbols},
};
use crate::{
    rules::{Code, Symbol},
    solver::{Position, limited::Stakes},
};

/// Rows and places count from 0. `largest` is the most codes that a guess can leave, and
/// `best_probes` is whether the best guess, unlike the one played, gives up the chance to win.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub enum Remark {
    RepeatsRow {
        row: usize,
    },
    FoundOnlyCode,
    MissedOnlyCode {
        row: usize,
    },
    SplitsNothing,

    LastCannotWin {
        row: usize,
    },
    LastCouldWin,
    BestChance(Stakes),
    LostChances(Stakes),

    HeldDevious {
        kept: usize,
    },
    LetDeviousKeep {
        kept: usize,
        best: usize,
    },
    WorseAgainstFixedSecret {
        kept: usize,
    },

    AnyOpening,
    StrongOpening {
        tested: usize,
    },
    WinsOrSinglesOut,
    TriedOneOfFew,
    WinsOrSplits {
        largest: usize,
    },
    PerfectProbe,
    SharpProbe {
        largest: usize,
    },

    Settles {
        insight: Insight,
        can_win: bool,
    },

    /// `pegs` of the guess show the fact's symbol.
    Overlooked {
        oversight: Oversight,
        pegs: usize,
    },
    LeftOpen(Insight),
    RuledOut {
        row: usize,
    },
    DeadSymbols {
        symbols: Vec<Symbol>,
        pegs: usize,
    },
    SettledPlaces {
        places: Vec<usize>,
    },
    NearRow {
        row: usize,
    },
    FewUntried {
        untried: usize,
        tried: usize,
        best: usize,
    },
    TooManySymbols,

    LargerClass {
        largest: usize,
        best: usize,
        best_probes: bool,
    },
    FewerClues {
        clues: usize,
        best: usize,
        best_probes: bool,
    },
    LeavesHarderCodes,
}

impl Remark {
    /// Whether it speaks of the sizes of classes, which a picture then has to show.
    pub fn is_about_classes(&self) -> bool {
        matches!(
            self,
            Self::WinsOrSplits { .. }
                | Self::SharpProbe { .. }
                | Self::LargerClass { .. }
                | Self::FewerClues { .. }
                | Self::LeavesHarderCodes
        )
    }
}

/// A rated guess, before anything is said of it.
pub(super) struct Rated<'a> {
    pub position: &'a Position,
    pub guess: Code,
    pub best_guess: Code,
    pub verdict: Verdict,
    pub stakes: Option<Stakes>,
    pub oversight: Option<&'a Oversight>,
    pub insight: Option<Insight>,
    pub is_devious: bool,
}

impl Rated<'_> {
    pub fn remark(&self) -> Remark {
        let &Self { position, guess, .. } = self;
        let own = Split::new(position, guess);
        let misfit = position.rules().first_misfit(guess, position.rows());
        let repeated = position.rows().iter().position(|row| row.guess == guess);
        let is_settled = position.codes().len() == 1;
        let is_last = position.guesses_left() == Some(1);
        match (repeated, misfit) {
            (Some(row), _) => Remark::RepeatsRow { row },
            (_, None) if is_settled => Remark::FoundOnlyCode,
            _ if let Some(oversight) = self.oversight.filter(|_| is_settled && !is_last) => {
                self.overlooked(oversight)
            }
            (_, Some(row)) if is_settled => Remark::MissedOnlyCode { row },
            (_, Some(row)) if is_last => Remark::LastCannotWin { row },
            _ if own.clues == 1 => Remark::SplitsNothing,
            _ if self.is_devious => self.against_devious(&own),
            _ if is_last => Remark::LastCouldWin,
            _ if let Some(it) = self.stakes.filter(|it| it.own.wins < it.best.wins) => {
                Remark::LostChances(it)
            }
            _ if let Some(it) = self.stakes.filter(|it| it.own == it.best && it.risks_a_loss()) => {
                Remark::BestChance(it)
            }
            _ if self.verdict == Verdict::Best => self.praise(&own),
            _ => self.fault(&own, misfit),
        }
    }

    /// A devious codemaker always picks the largest class, so there is no chance to speak of.
    fn against_devious(&self, own: &Split) -> Remark {
        let (kept, best) = (own.largest, Split::new(self.position, self.best_guess).largest);
        match self.verdict {
            Verdict::Best => Remark::HeldDevious { kept },
            _ if kept > best => Remark::LetDeviousKeep { kept, best },
            _ => Remark::WorseAgainstFixedSecret { kept },
        }
    }

    fn praise(&self, own: &Split) -> Remark {
        let (is_opening, codes) = (self.position.rows().is_empty(), self.position.codes().len());
        match (own.can_win, own.largest) {
            _ if is_opening && !self.position.rules().has_unlike_openings() => Remark::AnyOpening,
            _ if is_opening => Remark::StrongOpening { tested: own.fresh },
            (true, 1) if codes > 2 => Remark::WinsOrSinglesOut,
            (true, _) if codes <= 3 => Remark::TriedOneOfFew,
            (can_win, 2..)
                if let Some(insight) = self.insight.filter(|it| 3 * it.best >= codes) =>
            {
                Remark::Settles { insight, can_win }
            }
            (true, largest) => Remark::WinsOrSplits { largest },
            (false, 1) => Remark::PerfectProbe,
            (false, largest) => Remark::SharpProbe { largest },
        }
    }

    /// Names the plainest way in which the best guess differs.
    fn fault(&self, own: &Split, misfit: Option<usize>) -> Remark {
        let best = Split::new(self.position, self.best_guess);
        let is_slight = self.verdict == Verdict::Good;
        if let Some(oversight) = self.oversight.filter(|_| !is_slight) {
            return self.overlooked(oversight);
        }
        // A matter is worth naming if the best guess settles it a tenth more often.
        let left_open =
            self.insight.filter(|it| 10 * (it.best - it.own) >= self.position.codes().len());
        match misfit.filter(|_| !is_slight && best.can_win && own.largest <= best.largest) {
            Some(row) => Remark::RuledOut { row },
            None => self
                .misspent_pegs(own, &best)
                .or(left_open.map(Remark::LeftOpen))
                .unwrap_or_else(|| poorer_split(own, &best)),
        }
    }

    fn overlooked(&self, oversight: &Oversight) -> Remark {
        let pegs = self.guess.tally()[oversight.fact.symbol().index()].into();
        Remark::Overlooked { oversight: oversight.clone(), pegs }
    }

    /// Something to see in the pegs themselves, which a player can watch for next time.
    fn misspent_pegs(&self, own: &Split, best: &Split) -> Option<Remark> {
        let (position, rows) = (self.position, self.position.rows());
        let (is_opening, learns_less) = (rows.is_empty(), own.largest > best.largest);
        let (dead, untried) = (dead_symbols(position), untried_symbols(position).len());
        // A symbol can be ruled out untested, and would then make the count of untested ones false.
        let is_count_plain = dead.iter().all(|&it| rows.iter().any(|row| holds(row.guess, it)));
        if self.verdict != Verdict::Good && own.dead_pegs > best.dead_pegs {
            let symbols = dead.into_iter().filter(|&it| holds(self.guess, it)).collect();
            Some(Remark::DeadSymbols { symbols, pegs: own.dead_pegs })
        } else if learns_less && own.settled.len() > best.settled.len() {
            Some(Remark::SettledPlaces { places: own.settled.clone() })
        } else if let Some(row) = own.near_row.filter(|_| learns_less && best.near_row.is_none()) {
            Some(Remark::NearRow { row })
        } else if own.fresh < best.fresh
            && (is_opening || (untried > 1 && learns_less && is_count_plain))
        {
            Some(Remark::FewUntried { untried, tried: own.fresh, best: best.fresh })
        } else {
            (is_opening && learns_less && own.fresh > best.fresh).then_some(Remark::TooManySymbols)
        }
    }
}

fn poorer_split(own: &Split, best: &Split) -> Remark {
    let best_probes = own.can_win && !best.can_win;
    if own.largest > best.largest {
        Remark::LargerClass { largest: own.largest, best: best.largest, best_probes }
    } else if own.clues < best.clues {
        Remark::FewerClues { clues: own.clues, best: best.clues, best_probes }
    } else {
        Remark::LeavesHarderCodes
    }
}
