//! An opponent's guess in a duel, and why it is played.

use super::Race;
use crate::{
    rules::{Clue, Code},
    solver::{BuiltIn, master::separating_code, relabeling::Relabeling},
};

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Reply {
    pub guess: Code,
    pub motive: Motive,
    /// Whether it is proven that no guess can expect more points.
    pub is_proven: bool,
    /// Each clue that the guess can get, short of a win, and how many codes it leaves.
    classes: Vec<(Clue, usize)>,
}

/// Why a guess was played. Each holds of the guess, so that an opponent can say it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub enum Motive {
    OnlyCode,
    /// The other side has cracked its code, so it fits.
    LastChance,
    /// No guess comes after it, so it fits.
    LastGuess,
    /// It fits, and the other side has one code left, so only a hit can still win.
    Gamble,
    /// It does not fit, though the other side has one code left: it is meant to draw.
    Settle,
    /// It does better in the race than Master's guess alone would. They have so many codes left.
    Race {
        rival: usize,
        fits: bool,
    },
    /// It is what the strategy would play alone.
    Habit {
        fits: bool,
    },
}

impl Reply {
    /// How many codes a clue leaves. A win leaves none.
    pub fn left_after(&self, clue: Clue) -> usize {
        self.classes.iter().find(|(it, _)| *it == clue).map_or(0, |&(_, codes)| codes)
    }
}

impl Race {
    /// A strategy's next guess, or `None` if no code fits the rows. Only Master weighs the race, but
    /// every strategy knows when only a hit can help.
    pub fn reply(&self, strategy: BuiltIn) -> Option<Reply> {
        let (guess, motive, is_proven) = self.choose(strategy)?;
        Some(self.described(guess, motive, is_proven))
    }

    /// The same with symbols and places relabeled by a seed, so that no one secret always wins.
    pub fn reply_disguised(&self, strategy: BuiltIn, seed: u32) -> Option<Reply> {
        let rules = self.own.rules();
        let disguise = Relabeling::shuffled(rules, seed);
        let rows: Vec<_> = self.own.rows().iter().map(|&row| disguise.row(rules, row)).collect();
        let disguised = Self { own: self.own.restart().after(&rows), rival: self.rival.clone() };
        let (guess, motive, is_proven) = disguised.choose(strategy)?;
        Some(self.described(disguise.undo(rules, guess), motive, is_proven))
    }

    fn choose(&self, strategy: BuiltIn) -> Option<(Code, Motive, bool)> {
        let (own, rival) = (&self.own, self.rival.codes().len());
        let forced = match own.codes().len() {
            _ if self.rival.is_cracked() => Some(Motive::LastChance),
            _ if own.guesses_left() == Some(1) => Some(Motive::LastGuess),
            1 if strategy != BuiltIn::Novice => Some(Motive::OnlyCode),
            _ => None,
        };
        if let Some(motive) = forced {
            return Some((*own.codes().first()?, motive, true));
        }
        let alone = strategy.choose(own)?.guess;
        if strategy != BuiltIn::Master {
            return Some((alone, Motive::Habit { fits: own.is_possible(alone) }, false));
        }
        // Nothing beats a code that tells all the others apart.
        let (guess, is_proven) = match separating_code(own) {
            Some(guess) => (guess, true),
            None => self.odds(alone).map_or((alone, false), |it| (it.best_guess, it.is_exact)),
        };
        let motive = match own.is_possible(guess) {
            true if rival == 1 => Motive::Gamble,
            false if rival == 1 => Motive::Settle,
            fits if guess != alone => Motive::Race { rival, fits },
            fits => Motive::Habit { fits },
        };
        Some((guess, motive, is_proven))
    }

    fn described(&self, guess: Code, motive: Motive, is_proven: bool) -> Reply {
        let classes = self.own.split(guess).into_iter();
        let classes = classes.filter_map(|it| Some((it.rows().last()?.clue, it.codes().len())));
        Reply { guess, motive, is_proven, classes: classes.collect() }
    }
}
