use std::fmt::{self, Write};

use super::{Code, CodeError, MAX_PEGS, Rules};

/// How much a clue tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum ClueKind {
    /// How many pegs are correct and how many misplaced, but not which.
    Counts,
    /// One mark for each place.
    Places,
    /// How many pegs are correct, and nothing of misplaced ones.
    Correct,
}

impl ClueKind {
    /// Every kind.
    pub const ALL: &[Self] = &[Self::Counts, Self::Places, Self::Correct];

    /// Its name in a URL, a command and a save.
    pub fn key(self) -> &'static str {
        match self {
            Self::Counts => "counts",
            Self::Places => "places",
            Self::Correct => "correct",
        }
    }

    /// The marks that such a clue shows, and a legend must explain.
    #[cfg(feature = "app")]
    pub fn marks(self) -> &'static [Mark] {
        match self {
            Self::Counts => &[Mark::Correct, Mark::Misplaced],
            Self::Places => &[Mark::Correct, Mark::Misplaced, Mark::Absent],
            Self::Correct => &[Mark::Correct],
        }
    }
}

/// What a clue says about one peg.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub enum Mark {
    /// It earns no marker.
    Absent,
    /// It is a right symbol in a wrong place.
    Misplaced,
    /// It is the right symbol in the right place.
    Correct,
}

impl Mark {
    /// Its name in the catalog and the styles.
    #[cfg(feature = "app")]
    pub fn key(self) -> &'static str {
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
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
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
        if clue.kind != ClueKind::Places {
            let correct = clue.correct();
            let misplaced = if clue.kind == ClueKind::Counts { clue.misplaced() } else { 0 };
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

    /// The clue that nothing matches.
    #[cfg(feature = "app")]
    pub(crate) fn blank(rules: Rules) -> Self {
        Self::new(rules, [Mark::Absent; MAX_PEGS])
    }

    /// How many pegs are a right symbol in a wrong place. A [`ClueKind::Correct`] clue tells of none.
    pub fn misplaced(self) -> usize {
        self.count(Mark::Misplaced)
    }

    /// How many markers it has, of either kind.
    pub(crate) fn markers(self) -> usize {
        self.correct() + self.misplaced()
    }

    /// Whether the guess was the secret.
    pub fn is_win(self) -> bool {
        self.correct() == usize::from(self.pegs)
    }

    /// How much it tells.
    pub fn kind(self) -> ClueKind {
        self.kind
    }

    /// A mark for each place under [`ClueKind::Places`]. Otherwise they are sorted, the correct
    /// ones first, and say nothing of places.
    pub fn marks(&self) -> &[Mark] {
        &self.marks[..self.pegs.into()]
    }

    /// A number below [`Rules::clue_ids`] that tells this clue from the others.
    pub(crate) fn id(self) -> usize {
        match self.kind {
            ClueKind::Counts => self.correct() * (usize::from(self.pegs) + 1) + self.misplaced(),
            ClueKind::Correct => self.correct(),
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
            ClueKind::Counts | ClueKind::Correct => self.markers().max(1),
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
    /// How many different clues there can be, at most.
    pub(crate) fn clue_count(self) -> usize {
        match self.clues() {
            ClueKind::Counts => self.pegs() * (self.pegs() + 3) / 2,
            ClueKind::Places | ClueKind::Correct => self.clue_ids(),
        }
    }

    /// The clue that `guess` gets against `secret`.
    ///
    /// Each secret peg is matched at most once: correct pegs first, then misplaced ones from the
    /// left.
    ///
    /// # Panics
    ///
    /// If no clue could be right: a code has another number of pegs than these rules, or the two
    /// are of different symbols. [`Self::try_score`] never panics.
    pub fn score(self, secret: Code, guess: Code) -> Clue {
        let pegs = self.pegs();
        assert!(
            secret.pegs() == pegs && secret.is_comparable(guess),
            "a code was made under other rules"
        );
        let mut marks = [Mark::Absent; MAX_PEGS];
        let mut unmatched = secret.tally();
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

    /// The same as [`Self::score`], for codes that may have been made under other rules.
    ///
    /// ```
    /// use mastermind::Rules;
    ///
    /// let (four, five) = (Rules::CLASSIC.parse_code("bbyr")?, Rules::SUPER.parse_code("bbyrs")?);
    /// assert!(Rules::CLASSIC.try_score(four, four)?.is_win());
    /// assert!(Rules::CLASSIC.try_score(four, five).is_err());
    /// # Ok::<(), mastermind::CodeError>(())
    /// ```
    pub fn try_score(self, secret: Code, guess: Code) -> Result<Clue, CodeError> {
        Ok(self.score(self.check(secret)?, self.check(guess)?))
    }

    /// One more than the highest [`Clue::id`].
    pub(crate) fn clue_ids(self) -> usize {
        match self.clues() {
            ClueKind::Counts => self.pegs() * (self.pegs() + 1) + 1,
            ClueKind::Correct => self.pegs() + 1,
            ClueKind::Places => 3usize.pow(self.pegs() as u32),
        }
    }
}
