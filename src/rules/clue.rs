use std::fmt::{self, Write};

use super::{Code, MAX_PEGS, Rules, code::is_separator};
use crate::words;

/// How much a clue tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub enum ClueKind {
    /// How many pegs are correct and how many misplaced, but not which.
    Counts,
    /// One mark for each place.
    Places,
}

impl ClueKind {
    pub fn key(self) -> &'static str {
        match self {
            Self::Counts => "counts",
            Self::Places => "places",
        }
    }
}

/// What a clue says about one peg.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub enum Mark {
    Absent,
    Misplaced,
    Correct,
}

impl Mark {
    pub fn name(self) -> &'static str {
        match self {
            Self::Absent => "absent",
            Self::Misplaced => "misplaced",
            Self::Correct => "correct",
        }
    }

    fn letter(self) -> char {
        match self {
            Self::Absent => '-',
            Self::Misplaced => 'm',
            Self::Correct => 'c',
        }
    }
}

/// The answer to a guess. It displays in the short form, such as `cmm` or `mmc-`.
#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Clue {
    /// In place order under `Places`; otherwise sorted, so that they give no place away.
    marks: [Mark; MAX_PEGS],
    pegs: u8,
    kind: ClueKind,
}

impl Clue {
    /// The clue that a mark for each place amounts to under the rules.
    pub(crate) fn new(rules: Rules, marks: [Mark; MAX_PEGS]) -> Self {
        let mut clue = Self { marks, pegs: rules.pegs() as u8, kind: rules.clues() };
        if clue.kind == ClueKind::Counts {
            let (correct, misplaced) = (clue.correct(), clue.misplaced());
            clue.marks = [Mark::Absent; MAX_PEGS];
            clue.marks[..correct].fill(Mark::Correct);
            clue.marks[correct..correct + misplaced].fill(Mark::Misplaced);
        }
        clue
    }

    /// How many pegs are the right symbol in the right place.
    pub fn correct(self) -> usize {
        self.count(Mark::Correct)
    }

    /// How many pegs are a right symbol in a wrong place.
    pub fn misplaced(self) -> usize {
        self.count(Mark::Misplaced)
    }

    /// Whether the guess was the secret.
    pub fn is_win(self) -> bool {
        self.correct() == usize::from(self.pegs)
    }

    #[doc(hidden)]
    pub fn kind(self) -> ClueKind {
        self.kind
    }

    #[doc(hidden)]
    pub fn marks(&self) -> &[Mark] {
        &self.marks[..self.pegs.into()]
    }

    /// A number below [`Rules::clue_ids`] that tells this clue from the others.
    pub(crate) fn id(self) -> usize {
        match self.kind {
            ClueKind::Counts => self.correct() * (usize::from(self.pegs) + 1) + self.misplaced(),
            ClueKind::Places => self.marks().iter().fold(0, |id, &mark| id * 3 + mark as usize),
        }
    }

    fn count(self, mark: Mark) -> usize {
        self.marks().iter().filter(|&&m| m == mark).count()
    }
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shown = match self.kind {
            ClueKind::Counts => (self.correct() + self.misplaced()).max(1),
            ClueKind::Places => self.pegs.into(),
        };
        self.marks[..shown].iter().try_for_each(|mark| f.write_char(mark.letter()))
    }
}

impl fmt::Debug for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Rules {
    /// The clue that `guess` gets against `secret`.
    ///
    /// Each secret peg is matched at most once: correct pegs first, then misplaced ones from the
    /// left.
    pub fn score(self, secret: Code, guess: Code) -> Clue {
        let mut marks = [Mark::Absent; MAX_PEGS];
        let mut unmatched = secret.tally();
        let pegs = self.pegs().min(secret.pegs());
        for (place, mark) in marks[..pegs].iter_mut().enumerate() {
            if secret.index_at(place) == guess.index_at(place) {
                *mark = Mark::Correct;
                unmatched[guess.index_at(place)] -= 1;
            }
        }
        for (place, mark) in marks[..pegs].iter_mut().enumerate() {
            let spare = &mut unmatched[guess.index_at(place)];
            if *mark == Mark::Absent && *spare > 0 {
                *mark = Mark::Misplaced;
                *spare -= 1;
            }
        }
        Clue::new(self, marks)
    }

    /// One more than the highest [`Clue::id`].
    pub(crate) fn clue_ids(self) -> usize {
        match self.clues() {
            ClueKind::Counts => self.pegs() * (self.pegs() + 1) + 1,
            ClueKind::Places => 3usize.pow(self.pegs() as u32),
        }
    }

    /// Reads a clue in the short form. Counts may be in any order, or two numbers such as `1,2`.
    #[doc(hidden)]
    pub fn parse_clue(self, text: &str) -> Result<Clue, ClueError> {
        let unreadable = || ClueError::Unreadable { text: text.to_owned(), kind: self.clues() };
        let pegs = self.pegs();
        let parts: Vec<_> = text.split(is_separator).filter(|part| !part.is_empty()).collect();
        let numbers: Option<Vec<u8>> = parts.iter().map(|part| part.parse().ok()).collect();
        let typed = match (self.clues(), numbers.as_deref()) {
            (ClueKind::Counts, Some(&[correct, misplaced])) => {
                [vec![Mark::Correct; correct.into()], vec![Mark::Misplaced; misplaced.into()]]
                    .concat()
            }
            (_, Some(_)) => return Err(unreadable()),
            (_, None) => {
                let all = [Mark::Absent, Mark::Misplaced, Mark::Correct];
                let mark = |c: char| all.into_iter().find(|m| m.letter() == c.to_ascii_lowercase());
                parts.concat().chars().map(mark).collect::<Option<_>>().ok_or_else(unreadable)?
            }
        };
        if typed.len() > pegs || (self.clues() == ClueKind::Places && typed.len() < pegs) {
            return Err(ClueError::Length { pegs, found: typed.len() });
        }
        let mut marks = [Mark::Absent; MAX_PEGS];
        marks[..typed.len()].copy_from_slice(&typed);
        Ok(Clue::new(self, marks))
    }
}

/// Why some text is not a clue.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ClueError {
    Unreadable { text: String, kind: ClueKind },
    Length { pegs: usize, found: usize },
}

impl fmt::Display for ClueError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unreadable { text, kind } => {
                let form = match kind {
                    ClueKind::Counts => "c per correct peg and m per misplaced, - for none, or 1,2",
                    ClueKind::Places => "c, m or - for each place",
                };
                write!(f, "{} is not a clue; write {form}", words::quoted(text))
            }
            Self::Length { pegs, found } => {
                write!(f, "the clue has {} for {pegs} pegs", words::count(*found, "mark"))
            }
        }
    }
}

impl std::error::Error for ClueError {}
