use crate::{
    rules::{Code, Symbol},
    solver::Position,
};

/// Plain facts about what a guess does in a position.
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
    /// The places in which every possible code has the same symbol as it does.
    pub settled: Vec<usize>,
    /// The first row from which it differs in just one place.
    pub near_row: Option<usize>,
}

impl Split {
    pub fn new(position: &Position, guess: Code) -> Self {
        let (classes, can_win) = (position.split(guess), position.is_possible(guess));
        let dead = dead_symbols(position);
        let agrees = |code: Code, place: usize| code.index_at(place) == guess.index_at(place);
        let places = || 0..guess.pegs();
        Self {
            settled: places()
                .filter(|&place| position.codes().iter().all(|&code| agrees(code, place)))
                .collect(),
            near_row: position
                .rows()
                .iter()
                .position(|row| places().filter(|&it| !agrees(row.guess, it)).count() == 1),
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
