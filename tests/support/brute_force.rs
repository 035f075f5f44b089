use std::collections::{BTreeMap, HashMap};

use mastermind::{Code, Rules};

/// The least total by trying every guess everywhere, with no bound and no symmetry.
pub struct BruteForce {
    rules: Rules,
    hard: bool,
    known: HashMap<Vec<Code>, u32>,
}

impl BruteForce {
    pub fn new(rules: Rules, hard: bool) -> Self {
        Self { rules, hard, known: HashMap::new() }
    }

    /// The codes that each clue would leave, a win aside.
    pub fn classes(&self, codes: &[Code], guess: Code) -> Vec<Vec<Code>> {
        let mut classes = BTreeMap::<_, Vec<_>>::new();
        for &code in codes.iter().filter(|&&code| code != guess) {
            classes.entry(self.rules.score(code, guess)).or_default().push(code);
        }
        classes.into_values().collect()
    }

    pub fn total(&mut self, codes: &[Code], guess: Code) -> u32 {
        codes.len() as u32
            + self.classes(codes, guess).iter().map(|class| self.best(class)).sum::<u32>()
    }

    pub fn best(&mut self, codes: &[Code]) -> u32 {
        if let Some(&total) = self.known.get(codes) {
            return total;
        }
        let mut guesses: Vec<_> =
            if self.hard { codes.to_vec() } else { self.rules.codes().collect() };
        guesses.retain(|&guess| self.classes(codes, guess) != [codes]);
        let total = guesses.into_iter().map(|guess| self.total(codes, guess)).min().unwrap();
        self.known.insert(codes.to_vec(), total);
        total
    }
}
