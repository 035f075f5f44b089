use crate::{
    coach::fact::{Claim, Fact},
    rules::{Code, MAX_PEGS, MAX_SYMBOLS, Rules},
};

/// What pencil notes hold. Symbols go by their index, and a set of places has a bit for each.
///
/// It draws only the conclusions that notes make plain, such as that a filled place holds nothing
/// else. It may be contradictory, as under a wrong supposition.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Knowledge {
    pub rules: Rules,
    pub possible: [u8; MAX_SYMBOLS],
    pub certain: [u8; MAX_SYMBOLS],
    pub min: [u8; MAX_SYMBOLS],
    pub max: [u8; MAX_SYMBOLS],
}

impl Knowledge {
    /// What the rules alone say.
    pub fn new(rules: Rules) -> Self {
        let (mut possible, mut max, none) = ([0; MAX_SYMBOLS], [0; MAX_SYMBOLS], [0; MAX_SYMBOLS]);
        possible[..rules.colors()].fill(u8::MAX >> (MAX_PEGS - rules.pegs()));
        max[..rules.colors()].fill(if rules.repeats() { rules.pegs() as u8 } else { 1 });
        Self { rules, possible, certain: none, min: none, max }
    }

    /// All that some codes have in common.
    pub fn of_codes(rules: Rules, codes: &[Code]) -> Self {
        let (none, all) = ([0; MAX_SYMBOLS], [u8::MAX; MAX_SYMBOLS]);
        let mut common = Self { rules, possible: none, certain: all, min: all, max: none };
        for code in codes {
            let mut places = none;
            (0..rules.pegs()).for_each(|place| places[code.index_at(place)] |= 1 << place);
            for (symbol, places) in places.into_iter().enumerate() {
                common.possible[symbol] |= places;
                common.certain[symbol] &= places;
                common.min[symbol] = common.min[symbol].min(places.count_ones() as u8);
                common.max[symbol] = common.max[symbol].max(places.count_ones() as u8);
            }
        }
        common
    }

    pub fn with(mut self, facts: impl IntoIterator<Item = Fact>) -> Self {
        facts.into_iter().for_each(|fact| self.add(fact));
        for symbol in self.symbols() {
            let placed = self.certain[symbol].count_ones() as u8;
            self.min[symbol] = self.min[symbol].max(placed);
            self.max[symbol] = self.max[symbol].min(self.possible[symbol].count_ones() as u8);
            if placed >= self.max[symbol] {
                self.possible[symbol] &= self.certain[symbol];
            }
        }
        self
    }

    pub fn holds(&self, fact: Fact) -> bool {
        let symbol = fact.symbol().index();
        match fact.claim() {
            Claim::Place { place, is: true } => self.is_at(symbol, place),
            Claim::Place { place, is: false } => !self.may_be_at(symbol, place),
            Claim::Copies { min, max } => self.min[symbol] >= min && self.max[symbol] <= max,
        }
    }

    pub fn is_at(&self, symbol: usize, place: usize) -> bool {
        self.certain[symbol] >> place & 1 == 1
    }

    pub fn may_be_at(&self, symbol: usize, place: usize) -> bool {
        self.possible[symbol] >> place & 1 == 1
    }

    pub fn symbols(&self) -> std::ops::Range<usize> {
        0..self.rules.colors()
    }

    pub fn places(&self) -> std::ops::Range<usize> {
        0..self.rules.pegs()
    }

    pub fn pegs(&self) -> i32 {
        self.rules.pegs() as i32
    }

    /// A sum over the symbols.
    pub fn sum(&self, of: impl Fn(usize) -> u8) -> i32 {
        self.symbols().map(|symbol| i32::from(of(symbol))).sum()
    }

    fn add(&mut self, fact: Fact) {
        let symbol = fact.symbol().index();
        match fact.claim() {
            Claim::Place { place, is: true } => {
                self.certain[symbol] |= 1 << place;
                for other in self.symbols().filter(|&other| other != symbol) {
                    self.possible[other] &= !(1 << place);
                }
            }
            Claim::Place { place, is: false } => self.possible[symbol] &= !(1 << place),
            Claim::Copies { min, max } => {
                self.min[symbol] = self.min[symbol].max(min);
                self.max[symbol] = self.max[symbol].min(max);
            }
        }
    }
}
