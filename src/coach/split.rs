use crate::{
    rules::{Code, Symbol},
    solver::Position,
};

/// Plain facts about what a guess does in a position, for building sentences from.
pub struct Split {
    /// How many different clues it can get, a win included.
    pub clues: usize,
    /// The most codes that can be left after it misses.
    pub largest: usize,
    pub can_win: bool,
    /// How many symbols it tries that no row has tried.
    pub fresh: usize,
    /// How many of its pegs show a symbol that is in no possible code.
    pub dead_pegs: usize,
}

impl Split {
    pub fn new(position: &Position, guess: Code) -> Self {
        let (classes, can_win) = (position.split(guess), position.is_possible(guess));
        let dead = dead_symbols(position);
        Self {
            clues: classes.len() + usize::from(can_win),
            largest: classes.iter().map(|class| class.codes().len()).max().unwrap_or(0),
            can_win,
            fresh: untried_symbols(position)
                .into_iter()
                .filter(|&symbol| holds(guess, symbol))
                .count(),
            dead_pegs: guess.symbols().filter(|symbol| dead.contains(symbol)).count(),
        }
    }
}

pub fn holds(code: Code, symbol: Symbol) -> bool {
    code.symbols().any(|it| it == symbol)
}

/// The symbols that are in no possible code.
pub fn dead_symbols(position: &Position) -> Vec<Symbol> {
    let is_dead = |&symbol: &Symbol| !position.codes().iter().any(|&code| holds(code, symbol));
    position.rules().symbols().filter(is_dead).collect()
}

/// The symbols that may be in the secret, and that no row has tried.
pub fn untried_symbols(position: &Position) -> Vec<Symbol> {
    let dead = dead_symbols(position);
    let is_untried = |&symbol: &Symbol| !position.rows().iter().any(|row| holds(row.guess, symbol));
    position.rules().symbols().filter(|symbol| !dead.contains(symbol)).filter(is_untried).collect()
}

pub fn names(symbols: impl IntoIterator<Item = Symbol>) -> Vec<String> {
    symbols.into_iter().map(|symbol| symbol.to_string()).collect()
}
