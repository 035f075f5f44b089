//! What can be known of a secret.

use crate::rules::{Code, MAX_PEGS, Rules, Symbol};

/// Something that can be true of the secret, and be put in the notes. The most telling come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub enum Fact {
    Absent(Symbol),
    At(Symbol, usize),
    Exactly(Symbol, u8),
    Present(Symbol),
    NotAt(Symbol, usize),
    /// Two or more. Notes can say only that there is one.
    AtLeast(Symbol, u8),
    /// One or more. Notes cannot say it.
    AtMost(Symbol, u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    Place { place: usize, is: bool },
    Copies { min: u8, max: u8 },
}

impl Fact {
    /// Every fact that notes can hold, in the order of the variants.
    pub(super) fn all(rules: Rules) -> Vec<Self> {
        let cells = || {
            (0..rules.pegs()).flat_map(|place| rules.symbols().map(move |symbol| (symbol, place)))
        };
        let mut all: Vec<_> = rules.symbols().map(Self::Absent).collect();
        all.extend(cells().map(|(symbol, place)| Self::At(symbol, place)));
        all.extend(
            cells()
                .filter(|_| rules.repeats())
                .map(|(symbol, n)| Self::Exactly(symbol, n as u8 + 1)),
        );
        all.extend(rules.symbols().map(Self::Present));
        all.extend(cells().map(|(symbol, place)| Self::NotAt(symbol, place)));
        all
    }

    pub(super) fn at_least(symbol: Symbol, copies: u8) -> Self {
        if copies == 1 { Self::Present(symbol) } else { Self::AtLeast(symbol, copies) }
    }

    pub(super) fn at_most(symbol: Symbol, copies: u8) -> Self {
        if copies == 0 { Self::Absent(symbol) } else { Self::AtMost(symbol, copies) }
    }

    pub fn symbol(self) -> Symbol {
        match self {
            Self::Absent(symbol) | Self::Present(symbol) => symbol,
            Self::At(symbol, _) | Self::NotAt(symbol, _) => symbol,
            Self::Exactly(symbol, _) | Self::AtLeast(symbol, _) | Self::AtMost(symbol, _) => symbol,
        }
    }

    /// What it says of its symbol: whether that is in a place, or how many copies there are.
    pub fn claim(self) -> Claim {
        let any = MAX_PEGS as u8;
        match self {
            Self::At(_, place) => Claim::Place { place, is: true },
            Self::NotAt(_, place) => Claim::Place { place, is: false },
            Self::Absent(_) => Claim::Copies { min: 0, max: 0 },
            Self::Present(_) => Claim::Copies { min: 1, max: any },
            Self::Exactly(_, copies) => Claim::Copies { min: copies, max: copies },
            Self::AtLeast(_, min) => Claim::Copies { min, max: any },
            Self::AtMost(_, max) => Claim::Copies { min: 0, max },
        }
    }

    pub fn is_true_of(self, code: Code) -> bool {
        let index = self.symbol().index();
        match self.claim() {
            Claim::Place { place, is } => (code.index_at(place) == index) == is,
            Claim::Copies { min, max } => (min..=max).contains(&code.tally()[index]),
        }
    }

    /// Whether it is worth a hint by itself, rather than a step on the way.
    pub(super) fn is_telling(self) -> bool {
        !matches!(self, Self::NotAt(..) | Self::AtMost(..))
    }
}
