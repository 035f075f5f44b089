//! What a review says of a guess. A criticism must be something to do differently next time, and
//! true of the guess but not of the better one beside it.

use super::{Verdict, fact::Fact, reasoning::Knowledge};
use crate::{
    rules::{Code, Row},
    solver::Position,
};

/// Rows count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub enum Remark {
    Cracked {
        was_only_code: bool,
    },
    SoundOpening,
    Fits,
    /// It did not fit a row, and was worth it. It `found` something new, if that is easy to say.
    GoodProbe {
        index: usize,
        found: Option<Fact>,
    },

    Repeats {
        index: usize,
    },
    /// It did not fit a row, and cost for it.
    Broke {
        index: usize,
        row: Row,
    },
    /// It did not fit, and would have been sound alone. But the other side of the duel had only so
    /// many codes left, and a code that fits did better.
    NoTime {
        rival: usize,
    },
    /// After it, a devious codemaker could be beaten in so many more guesses, and in fewer after
    /// the better one.
    LetItDodge {
        own: usize,
        better: usize,
    },

    /// The rest fit, and were far from the best. They had so many different symbols,
    FewSymbols {
        own: usize,
        better: usize,
    },
    /// or so many that no row had tried,
    FewUntested {
        own: usize,
        better: usize,
    },
    /// or only a guess that cannot win did much better,
    NeededProbe,
    /// or no habit tells them from the better guess.
    Outdone,
}

/// All that is said of a turn, beside its figures.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Comment {
    /// The indexes of the rows that the guess does not fit.
    pub breaks: Vec<usize>,
    pub remark: Remark,
    /// The guess to show beside a criticism. It fits, unless the remark calls for a probe.
    pub better: Option<Code>,
    /// Whether the best guess does not fit, so that a criticism may be true of it too.
    pub is_best_a_probe: bool,
}

/// A rated guess, before anything is said of it.
pub(super) struct Rated<'a> {
    pub before: &'a Position,
    pub after: &'a Position,
    pub row: Row,
    pub verdict: Verdict,
    pub best: Code,
    /// A code that fits and does clearly better, if one was found.
    pub fitting: Option<Code>,
    /// The codes that a rival had left, if the guess would have been sound but for the race.
    pub hurry: Option<usize>,
    /// Against a devious codemaker, the guesses that it takes with this one, and with the best.
    pub pars: Option<[usize; 2]>,
}

impl Rated<'_> {
    pub fn comment(&self) -> Comment {
        let (guess, rows) = (self.row.guess, self.before.rows());
        let breaks: Vec<_> = (0..rows.len()).filter(|&index| !self.fits(guess, index)).collect();
        let repeated = rows.iter().position(|row| row.guess == guess);
        // The plainest case is a row that even the best guess fits, and that has few markers.
        let broken = breaks
            .iter()
            .copied()
            .min_by_key(|&index| (!self.fits(self.best, index), rows[index].clue.markers()));
        let is_idle = self.after.codes().len() == self.before.codes().len();
        let fitting = self.fitting.or(self.before.codes().first().copied().filter(|_| is_idle));
        let (remark, better) = match (repeated, broken) {
            (Some(index), _) => (Remark::Repeats { index }, fitting),
            (_, Some(_)) if let Some(rival) = self.hurry.filter(|_| fitting.is_some()) => {
                (Remark::NoTime { rival }, fitting)
            }
            (_, Some(index)) if fitting.is_some() => {
                (Remark::Broke { index, row: rows[index] }, fitting)
            }
            _ if let Some([own, best]) = self.pars.filter(|[own, best]| own > best) => {
                (Remark::LetItDodge { own: own - 1, better: best - 1 }, Some(self.best))
            }
            (_, Some(index)) => (Remark::GoodProbe { index, found: self.found() }, None),
            _ if self.row.clue.is_win() => (Remark::Cracked { was_only_code: is_idle }, None),
            _ if let Some(habit) = self.missed_habit() => (habit, self.fitting),
            _ if self.verdict < Verdict::Mistake && rows.is_empty() => (Remark::SoundOpening, None),
            _ if self.verdict < Verdict::Mistake => (Remark::Fits, None),
            _ if self.fitting.is_some() => (Remark::Outdone, self.fitting),
            _ => (Remark::NeededProbe, Some(self.best)),
        };
        Comment { breaks, remark, better, is_best_a_probe: !self.before.is_possible(self.best) }
    }

    fn fits(&self, code: Code, index: usize) -> bool {
        self.before.rules().fits(code, &self.before.rows()[index..=index])
    }

    /// One that both the better guess and the best keep.
    fn missed_habit(&self) -> Option<Remark> {
        let (guess, better) = (self.row.guess, self.fitting?);
        let untested = |code: Code| {
            let all = self.before.rules().untested(self.before.rows());
            all.filter(|it| code.tally()[it.index()] > 0).count()
        };
        if guess.variety() < better.variety().min(self.best.variety()) {
            Some(Remark::FewSymbols { own: guess.variety(), better: better.variety() })
        } else if untested(guess) < untested(better).min(untested(self.best)) {
            Some(Remark::FewUntested { own: untested(guess), better: untested(better) })
        } else {
            None
        }
    }

    /// The most telling thing that the clue settled.
    fn found(&self) -> Option<Fact> {
        let rules = self.before.rules();
        let [before, after] =
            [self.before, self.after].map(|it| Knowledge::of_codes(rules, it.codes()));
        let news = Fact::all(rules).into_iter().filter(|&it| after.holds(it) && !before.holds(it));
        news.min_by_key(|it| !matches!(it, Fact::At(..)))
    }
}

impl Remark {
    /// What happened, for the catalog and the styles.
    pub fn label(self) -> &'static str {
        match self {
            Self::Cracked { .. } => "cracked",
            Self::SoundOpening => "start",
            Self::GoodProbe { .. } => "probe",
            Self::Repeats { .. } => "repeats",
            Self::Broke { .. } => "broke",
            Self::NoTime { .. } | Self::LetItDodge { .. } => "slow",
            Self::Fits
            | Self::FewSymbols { .. }
            | Self::FewUntested { .. }
            | Self::NeededProbe
            | Self::Outdone => "fits",
        }
    }

    /// The index of the row that a costly guess did not fit.
    pub fn broken_row(self) -> Option<usize> {
        if let Self::Repeats { index } | Self::Broke { index, .. } = self {
            Some(index)
        } else {
            None
        }
    }

    /// The habit that would have helped, by its name in the catalog.
    pub fn habit(self) -> Option<&'static str> {
        match self {
            Self::Repeats { .. } | Self::Broke { .. } => Some("check"),
            Self::FewSymbols { .. } => Some("vary"),
            Self::FewUntested { .. } => Some("test"),
            Self::NeededProbe => Some("probe"),
            Self::NoTime { .. } => Some("race"),
            Self::LetItDodge { .. } => Some("corner"),
            _ => None,
        }
    }
}
