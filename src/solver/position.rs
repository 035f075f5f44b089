use std::{
    fmt,
    sync::{Arc, OnceLock},
};

use super::{
    kernel::Columns,
    symmetry::{SymbolSet, Symmetry, symbols_in},
};
use crate::rules::{Code, Row, Rules, TooLarge, Workload};

/// The rows so far, and the codes that fit them. It is cheap to clone.
///
/// ```
/// use mastermind::{Rules, solver::Position};
///
/// let rules = Rules::CLASSIC;
/// let position = Position::start(rules)?.after(&[rules.parse_row("bbwg=ccmm")?]);
/// assert_eq!(format!("{:?}", position.codes()), "[bbgw, bwbg, bgwb, wbbg, gbwb]");
///
/// // All five give this guess the same clue, so it would tell nothing.
/// let classes = position.split(rules.parse_code("bbbb")?);
/// assert_eq!(classes.len(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Position {
    space: Arc<Space>,
    rows: Vec<Row>,
    codes: Arc<[Code]>,
    symmetry: Symmetry,
    /// Whether only a code that fits may be guessed.
    hard: bool,
    /// Whether each clue will be the one that leaves the most codes.
    devious: bool,
    /// The guesses that the whole game allows, if they are to be minded.
    limit: Option<usize>,
}

/// Every code of a rule set, shared by the positions of one game.
struct Space {
    rules: Rules,
    codes: Arc<[Code]>,
    columns: OnceLock<Columns>,
}

impl Position {
    /// The position before the first guess. The solver works with up to 1,000,000 codes.
    pub fn start(rules: Rules) -> Result<Self, TooLarge> {
        Workload::Solving.check(rules)?;
        let codes: Arc<[Code]> = rules.codes().collect();
        let space = Arc::new(Space { rules, codes: Arc::clone(&codes), columns: OnceLock::new() });
        Ok(Self {
            space,
            rows: Vec::new(),
            codes,
            symmetry: Symmetry::new(rules),
            hard: false,
            devious: false,
            limit: None,
        })
    }

    /// The position that a round has reached.
    #[cfg(feature = "app")]
    pub fn of(transcript: &crate::round::Transcript) -> Result<Self, TooLarge> {
        let crate::round::Difficulty { hard, devious } = transcript.difficulty;
        let start = Self { hard, devious, ..Self::start(transcript.rules)? };
        Ok(start.with_guess_limit().after(&transcript.rows))
    }

    /// The same position, for a player who minds the rules' number of guesses. Master and the
    /// review then go first for the most wins, and only then for the least total.
    ///
    /// ```
    /// use mastermind::{Rules, solver::{BuiltIn, Position, Strategy}};
    ///
    /// let rules = Rules::CLASSIC.to_builder().guesses(2).build()?;
    /// let position = Position::start(rules)?.with_guess_limit().after(&[rules.parse_row("bbww=cc")?]);
    /// assert!(position.is_possible(BuiltIn::Master.guess(&position).unwrap()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_guess_limit(self) -> Self {
        Self { limit: Some(self.rules().guesses()), ..self }
    }

    /// `None` if no limit is minded, or it has been passed.
    pub(crate) fn guesses_left(&self) -> Option<usize> {
        self.limit?.checked_sub(self.rows.len()).filter(|&left| left > 0)
    }

    /// The position after some more rows. If they conflict, it has no codes.
    ///
    /// # Panics
    ///
    /// If a row was made under other rules.
    #[must_use]
    pub fn after(&self, rows: &[Row]) -> Self {
        rows.iter().fold(self.clone(), |position, &row| {
            assert!(self.rules().allows_row(row), "a row was made under other rules");
            let id = row.clue.id() as u16;
            let scored = position.codes.iter().zip(position.clue_ids(row.guess));
            position.child(row, scored.filter(|&(_, it)| it == id).map(|(&code, _)| code).collect())
        })
    }

    /// The positions that a guess can lead to, short of a win: one for each clue that it can get.
    ///
    /// # Panics
    ///
    /// If the guess is not a code under the rules.
    pub fn split(&self, guess: Code) -> Vec<Self> {
        let guess = self.rules().check(guess).expect("the guess was made under other rules");
        let mut classes = vec![Vec::new(); self.rules().clue_ids()];
        for (&code, id) in self.codes.iter().zip(self.clue_ids(guess)) {
            classes[usize::from(id)].push(code);
        }
        let going_on =
            classes.into_iter().filter(|class| class.first().is_some_and(|&code| code != guess));
        going_on.map(|class| self.child(self.rules().row(class[0], guess), class.into())).collect()
    }

    /// The rules of the game.
    pub fn rules(&self) -> Rules {
        self.space.rules
    }

    /// The guesses so far, with their clues.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// The codes still possible, in order.
    pub fn codes(&self) -> &[Code] {
        &self.codes
    }

    /// Whether a code could still be the secret.
    pub fn is_possible(&self, code: Code) -> bool {
        self.codes.binary_search(&code).is_ok()
    }

    /// The same position, for a player who guesses only codes that fit.
    #[cfg(feature = "app")]
    pub(super) fn only_fitting(&self) -> Self {
        Self { hard: true, ..self.clone() }
    }

    pub(crate) fn is_hard(&self) -> bool {
        self.hard
    }

    pub(crate) fn is_devious(&self) -> bool {
        self.devious
    }

    /// Whether a row has won.
    #[cfg(feature = "app")]
    pub fn is_cracked(&self) -> bool {
        self.rows.iter().any(|row| row.clue.is_win())
    }

    /// The position before the first guess, sharing this one's list of all codes.
    pub(crate) fn restart(&self) -> Self {
        let (codes, symmetry) = (Arc::clone(&self.space.codes), Symmetry::new(self.rules()));
        Self { space: Arc::clone(&self.space), rows: Vec::new(), codes, symmetry, ..*self }
    }

    /// The `Clue::id` that a guess gets against each code still possible.
    pub(crate) fn clue_ids(&self, guess: Code) -> Vec<u16> {
        let mut ids = Vec::new();
        if self.codes.len() == self.space.codes.len() {
            self.all_columns().score(guess, &mut ids);
        } else {
            self.columns().score(guess, &mut ids);
        }
        ids
    }

    /// The codes that may be guessed, in order.
    pub(super) fn guesses(&self) -> &[Code] {
        if self.hard { &self.codes } else { &self.space.codes }
    }

    /// A test that passes one guess from each family of equivalent ones.
    pub(super) fn distinct(&self) -> impl Fn(Code) -> bool {
        self.symmetry.filter(self.symbols_alive())
    }

    /// The symbols that occur in the codes still possible.
    pub(super) fn symbols_alive(&self) -> SymbolSet {
        self.codes.iter().fold(0, |alive, &code| alive | symbols_in(code))
    }

    pub(super) fn symmetry(&self) -> &Symmetry {
        &self.symmetry
    }

    pub(super) fn columns(&self) -> Columns {
        Columns::new(self.rules(), &self.codes)
    }

    pub(super) fn all_columns(&self) -> &Columns {
        self.space.columns.get_or_init(|| Columns::new(self.rules(), &self.space.codes))
    }

    fn child(&self, row: Row, codes: Arc<[Code]>) -> Self {
        let (rows, symmetry) = ([&self.rows[..], &[row]].concat(), self.symmetry.after(row));
        Self { space: Arc::clone(&self.space), rows, codes, symmetry, ..*self }
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Position")
            .field("rules", &self.rules())
            .field("rows", &self.rows)
            .field("left", &self.codes.len())
            .finish_non_exhaustive()
    }
}
