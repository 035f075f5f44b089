//! The fewest guesses that beat a devious codemaker.
//!
//! Its clue to each guess is known in advance, so there is no luck: this looks for a shortest path.

use super::{
    Position,
    bounds::Known,
    budget::{Budget, Exhausted, Work},
    kernel::COST_OF_A_GUESS,
    knuth::largest_below,
    memory::Memory,
    shortlist::shortlist,
};
use crate::{
    round::dodge,
    rules::{ClueKind, Code},
};

/// Where there are too many guesses to weigh, so many promising ones stand for them.
const PROMISING: usize = 50;

/// The shortest way that was found to beat a devious codemaker.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Par {
    /// The winning one included.
    pub guesses: usize,
    /// The first of them.
    pub guess: Code,
    /// Whether it is proven that no way is shorter.
    pub is_exact: bool,
}

/// Works out the pars of one game's positions.
pub struct Chase {
    /// Codes scored in finding one guess of a first way.
    ranking: usize,
    budget: Budget,
    /// At least how many guesses each set of codes takes.
    memory: Memory,
    /// Where one turn ends the next begins, and the two must agree even on an estimate.
    pars: Vec<(Position, Par)>,
}

impl Position {
    /// The position after a devious codemaker has answered a guess.
    pub(crate) fn dodged(&self, guess: Code) -> Self {
        let (rules, codes) = (self.rules(), self.codes().iter().copied());
        self.after(&[rules.row(dodge(rules, codes, guess, guess), guess)])
    }
}

impl Chase {
    pub fn new(ranking: usize) -> Self {
        Self {
            ranking,
            budget: Budget::default(),
            memory: Memory::new(usize::MAX),
            pars: Vec::new(),
        }
    }

    /// Some code must be possible. Up to a third of the `work_left` goes into the search.
    pub fn par(&mut self, position: &Position, work_left: &mut Work) -> Par {
        let known = self.pars.iter().find(|(it, _)| it.codes() == position.codes());
        known.map(|&(_, par)| par).unwrap_or_else(|| {
            let granted = *work_left / 3;
            self.budget.set(granted);
            let par = self.search(position);
            *work_left -= granted - self.budget.left();
            self.pars.push((position.clone(), par));
            par
        })
    }

    fn search(&self, position: &Position) -> Par {
        let mut par = self.greedily(position);
        par.is_exact = loop {
            match self.way(position, par.guesses - 1) {
                Ok(Some(guess)) => (par.guesses, par.guess) = (par.guesses - 1, guess),
                result => break result.is_ok(),
            }
        };
        // A guess that fits is the one to teach, if it does as well.
        if !position.is_possible(par.guess) {
            let fitting = self.way_among(position, position.codes(), par.guesses);
            par.guess = fitting.ok().flatten().unwrap_or(par.guess);
        }
        par
    }

    /// Always plays the guess that leaves the fewest codes.
    fn greedily(&self, position: &Position) -> Par {
        let codes = position.codes();
        if codes.len() == 1 {
            return Par { guesses: 1, guess: codes[0], is_exact: true };
        }
        let promising = shortlist(position, PROMISING, self.ranking);
        let ranked = leaving_at_most(position, &promising, codes.len() - 1);
        let guess = ranked.first().map_or(codes[0], |&(.., guess)| guess);
        Par { guesses: self.greedily(&position.dodged(guess)).guesses + 1, guess, is_exact: false }
    }

    /// The first guess of a way to win within so many, if there is one.
    fn way(&self, position: &Position, guesses: usize) -> Result<Option<Code>, Exhausted> {
        let codes = position.codes();
        if codes.len() > most_codes(position, guesses) {
            return Ok(None);
        }
        if codes.len() <= guesses {
            return Ok(Some(codes[0]));
        }
        let key: Vec<_> = codes.iter().map(|code| code.bits()).collect();
        if self.memory.get(&key).is_some_and(|known| known.total as usize > guesses) {
            return Ok(None);
        }
        let found = self.way_among(position, position.guesses(), guesses)?;
        if found.is_none() {
            self.memory.put(&key, Known::at_least(guesses as u32 + 1));
        }
        Ok(found)
    }

    fn way_among(
        &self,
        position: &Position,
        firsts: &[Code],
        guesses: usize,
    ) -> Result<Option<Code>, Exhausted> {
        let codes = position.codes().len();
        self.budget.spend(firsts.len() * 10)?;
        // Its choice between two classes of one size goes by their clues, and these name places.
        let symmetry = match position.rules().clues() {
            ClueKind::Places => &position.symmetry().of_symbols(),
            _ => position.symmetry(),
        };
        let is_distinct = symmetry.filter(position.symbols_alive());
        let firsts: Vec<_> = firsts.iter().copied().filter(|&it| is_distinct(it)).collect();
        self.budget.spend(firsts.len().saturating_mul(codes + COST_OF_A_GUESS))?;
        let most = most_codes(position, guesses - 1).min(codes - 1);
        for (.., guess) in leaving_at_most(position, &firsts, most) {
            self.budget.spend(codes * 20 + 500)?;
            if self.way(&position.dodged(guess), guesses - 1)?.is_some() {
                return Ok(Some(guess));
            }
        }
        Ok(None)
    }
}

/// The most codes that so many guesses could beat, if each got every clue that there is.
fn most_codes(position: &Position, guesses: usize) -> usize {
    let clues = position.rules().clue_count() - 1;
    (0..guesses).fold(0, |codes: usize, _| codes.saturating_mul(clues).saturating_add(1))
}

/// The guesses whose largest class is no larger than `most`: by its size, and then those that fit.
fn leaving_at_most(position: &Position, guesses: &[Code], most: usize) -> Vec<(u64, bool, Code)> {
    let (columns, mut sizes) = (position.columns(), vec![0; position.rules().clue_ids()]);
    let rank = |&guess: &Code| {
        let largest = largest_below(most + 1, position, guess, &columns, &mut sizes)?;
        Some((largest as u64, !position.is_possible(guess), guess))
    };
    let mut ranked: Vec<_> = guesses.iter().filter_map(rank).collect();
    ranked.sort_unstable();
    ranked
}
