use crate::{
    coach::Fact,
    puzzle::{
        Puzzle,
        course::{Choice, Goal},
    },
    rules::{Code, Row, Rules},
    split_mix::SplitMix,
};

/// A guess from late in a game is held against no more rows than this.
const MOST_ROWS_OF_A_GAME: usize = 4;
/// Under some rules, no row at all gives two codes the same clue.
const MOST_DRAWS: usize = 500;

/// One question about some rows.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Task {
    pub(crate) rules: Rules,
    /// The code that scored the rows. Others may fit them too.
    pub(crate) secret: Code,
    pub(crate) rows: Vec<Row>,
    pub(crate) prompt: Prompt,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub enum Prompt {
    /// The secret is shown, and the clue of the one row is not.
    Score,
    /// Which row does this code break, if any?
    Breaks(Code),
    /// Of which symbol do the rows prove this?
    Prove(Goal),
    Fit,
    /// The same, where just one code fits.
    Solve,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub enum TaskKind {
    Score,
    Breaks,
    Prove,
    Fit,
    Solve,
}

impl TaskKind {
    /// Each builds on those before it.
    pub const ALL: [Self; 5] = [Self::Score, Self::Breaks, Self::Prove, Self::Fit, Self::Solve];

    /// Its name in a command, a save and the catalog.
    pub fn key(self) -> &'static str {
        match self {
            Self::Score => "score",
            Self::Breaks => "breaks",
            Self::Prove => "prove",
            Self::Fit => "fit",
            Self::Solve => "solve",
        }
    }
}

impl Task {
    /// The guess of a game's turn, against the row that it is `blamed` for breaking and the latest
    /// that it fits. Both count from 0. If it fits none, one is made up: else any row would do.
    pub fn of_guess(rules: Rules, secret: Code, rows: &[Row], turn: usize, blamed: usize) -> Self {
        let (guess, mut kept) = (rows[turn].guess, vec![rows[blamed]]);
        let fits = |row: &Row| rules.fits(guess, &[*row]);
        for row in rows[..turn].iter().rev().filter(|it| fits(it)) {
            if kept.len() < MOST_ROWS_OF_A_GAME && !kept.contains(row) {
                kept.push(*row);
            }
        }
        if kept.len() == 1 {
            let random = &mut SplitMix(guess.bits().into());
            let drawn = (0..MOST_DRAWS).map(|_| rules.row(secret, random.code(rules)));
            kept.extend(drawn.filter(|it| it.clue.markers() > 0).find(fits));
        }
        Self { rules, secret, rows: kept, prompt: Prompt::Breaks(guess) }
    }

    pub fn of_puzzle(puzzle: &Puzzle) -> Self {
        let Puzzle { rules, rows, answer, .. } = puzzle.clone();
        Self { rules, secret: answer, rows, prompt: Prompt::Solve }
    }

    /// The task of finding a code that fits the same rows.
    pub fn to_fit(&self) -> Self {
        Self { prompt: Prompt::Fit, ..self.clone() }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn secret(&self) -> Code {
        self.secret
    }

    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    pub fn prompt(&self) -> Prompt {
        self.prompt
    }

    pub fn kind(&self) -> TaskKind {
        match self.prompt {
            Prompt::Score => TaskKind::Score,
            Prompt::Breaks(_) => TaskKind::Breaks,
            Prompt::Prove(_) => TaskKind::Prove,
            Prompt::Fit => TaskKind::Fit,
            Prompt::Solve => TaskKind::Solve,
        }
    }

    /// Whether it is answered in the row editor, and not by a choice.
    pub fn takes_a_code(&self) -> bool {
        matches!(self.prompt, Prompt::Fit | Prompt::Solve)
    }

    pub fn accepts(&self, choice: Choice) -> bool {
        let (rules, rows) = (self.rules, &self.rows[..]);
        match (self.prompt, choice) {
            (Prompt::Score, Choice::Clue(clue)) => clue == rows[0].clue,
            (Prompt::Breaks(code), Choice::Row(index)) => {
                rows.get(index).is_some_and(|&row| !rules.fits(code, &[row]))
            }
            (Prompt::Breaks(code), Choice::NoRow)
            | (Prompt::Fit | Prompt::Solve, Choice::Guess(code)) => rules.fits(code, rows),
            (Prompt::Prove(goal), Choice::Symbol(symbol)) => {
                self.counterexample(goal.fact(symbol)).is_none()
            }
            _ => false,
        }
    }

    /// Every right answer.
    pub fn answers(&self) -> Vec<Choice> {
        let mut all: Vec<_> = match self.prompt {
            Prompt::Score => vec![Choice::Clue(self.rows[0].clue)],
            Prompt::Breaks(_) => {
                (0..self.rows.len()).map(Choice::Row).chain([Choice::NoRow]).collect()
            }
            Prompt::Prove(_) => self.rules.symbols().map(Choice::Symbol).collect(),
            Prompt::Fit | Prompt::Solve => self.rules.codes().map(Choice::Guess).collect(),
        };
        all.retain(|&choice| self.accepts(choice));
        all
    }

    /// The same task with its symbols, places and rows shuffled. It never has the same secret.
    pub fn disguised(&self, seed: u64) -> Self {
        let (rules, random) = (self.rules, &mut SplitMix(seed));
        let (mut symbols, mut places) =
            (Vec::from_iter(0..rules.colors()), Vec::from_iter(0..rules.pegs()));
        loop {
            random.shuffle(&mut symbols);
            random.shuffle(&mut places);
            let moved = |code: Code| Code::from_fn(rules, |it| symbols[code.index_at(places[it])]);
            let secret = moved(self.secret);
            if secret == self.secret {
                continue;
            }
            let mut rows: Vec<_> =
                self.rows.iter().map(|row| rules.row(secret, moved(row.guess))).collect();
            random.shuffle(&mut rows);
            let new_place = |old| places.iter().take_while(|&&it| it != old).count();
            let prompt = match self.prompt {
                Prompt::Breaks(code) => Prompt::Breaks(moved(code)),
                Prompt::Prove(Goal::At(place)) => Prompt::Prove(Goal::At(new_place(place))),
                Prompt::Prove(Goal::NotAt(place)) => Prompt::Prove(Goal::NotAt(new_place(place))),
                other => other,
            };
            return Self { rules, secret, rows, prompt };
        }
    }

    /// A code that fits the rows, and of which a fact is false.
    pub(super) fn counterexample(&self, fact: Fact) -> Option<Code> {
        self.rules.codes().find(|&code| !fact.is_true_of(code) && self.rules.fits(code, &self.rows))
    }
}
