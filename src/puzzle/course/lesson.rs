use super::{Exercise, Part, deducing, fitting, guessing, scoring};
use crate::{
    coach::{Remark, reasoning::Technique},
    split_mix::SplitMix,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub enum Lesson {
    Markers,
    Repeats,
    Check,
    Build,
    Missing,
    Earned,
    Explained,
    OnlyOne,
    Compare,
    Add,
    Suppose,
    Opening,
    Probe,
    Places,
}

/// What one part of a lesson is about.
#[derive(Clone, Copy)]
enum Drill {
    Score {
        repeats: bool,
        blacks: usize,
    },
    Check {
        rows: usize,
        breaks: bool,
    },
    Build {
        rows: usize,
        part: Part,
    },
    Deduce(Technique),
    /// Openings to choose from. Like letters stand for like colors.
    Open(&'static [&'static str]),
    /// Whether the best guess is one that cannot win.
    Finish {
        by_probe: bool,
    },
}

impl Lesson {
    pub const ALL: [Self; 14] = [
        Self::Markers,
        Self::Repeats,
        Self::Check,
        Self::Build,
        Self::Missing,
        Self::Earned,
        Self::Explained,
        Self::OnlyOne,
        Self::Compare,
        Self::Add,
        Self::Suppose,
        Self::Opening,
        Self::Probe,
        Self::Places,
    ];

    /// Its name in a link, a save and the catalog.
    pub fn key(self) -> &'static str {
        match self {
            Self::Markers => "markers",
            Self::Repeats => "repeats",
            Self::Check => "check",
            Self::Build => "build",
            Self::Missing => "missing",
            Self::Earned => "earned",
            Self::Explained => "explained",
            Self::OnlyOne => "only-one",
            Self::Compare => "compare",
            Self::Add => "add",
            Self::Suppose => "suppose",
            Self::Opening => "opening",
            Self::Probe => "probe",
            Self::Places => "places",
        }
    }

    /// The lesson that teaches a technique.
    pub fn of(technique: Technique) -> Self {
        use Technique::*;
        match technique {
            ReadMarks => Self::Places,
            NoMarkers | NoBlacks => Self::Missing,
            OneColor | BlacksLeft | MarkersNeed | NoWhiteLeft => Self::Earned,
            MarkersTaken | BlacksTaken | AllFound | Leftover => Self::Explained,
            CodeIsFull | OnlyPlaces | OnlySymbol | CodeNeedsMore => Self::OnlyOne,
            ComparePlaces | CompareSymbols => Self::Compare,
            AddRows | AddLeftover | AddPlaces => Self::Add,
            Suppose | Impossible | RowFails => Self::Suppose,
        }
    }

    /// The lessons that teach the habit which a remark asks for, on the turn with this index.
    pub fn for_remark(remark: Remark, turn: usize) -> &'static [Self] {
        match remark {
            // Whoever cannot tell what fits may not know how to find it either.
            Remark::Repeats { .. } | Remark::Broke { .. } => &[Self::Check, Self::Build],
            Remark::FewSymbols { .. } if turn == 0 => &[Self::Opening],
            Remark::FewSymbols { .. } | Remark::FewUntested { .. } => &[Self::Build],
            Remark::NeededProbe => &[Self::Probe],
            _ => &[],
        }
    }

    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }

    /// How many exercises follow its example.
    pub fn exercises(self) -> usize {
        self.drills().len() - 1
    }

    /// The example, then the exercises.
    fn drills(self) -> Vec<Drill> {
        use Technique::*;
        let deduce = |all: &[Technique]| all.iter().copied().map(Drill::Deduce).collect();
        let score =
            |repeats, all: [usize; 4]| all.map(|blacks| Drill::Score { repeats, blacks }).to_vec();
        match self {
            Self::Markers => score(false, [1, 2, 0, 1]),
            Self::Repeats => score(true, [1, 0, 2, 1]),
            Self::Check => [(2, true), (2, true), (2, false), (3, true)]
                .map(|(rows, breaks)| Drill::Check { rows, breaks })
                .to_vec(),
            Self::Build => [(2, Part::Both), (2, Part::Colors), (2, Part::Places), (3, Part::Both)]
                .map(|(rows, part)| Drill::Build { rows, part })
                .to_vec(),
            Self::Missing => deduce(&[NoBlacks, NoMarkers, NoBlacks, NoBlacks]),
            Self::Earned => deduce(&[MarkersNeed, MarkersNeed, BlacksLeft, NoWhiteLeft]),
            Self::Explained => deduce(&[MarkersTaken, MarkersTaken, BlacksTaken, AllFound]),
            Self::OnlyOne => deduce(&[OnlySymbol, OnlySymbol, OnlyPlaces, CodeIsFull]),
            Self::Compare => {
                deduce(&[ComparePlaces, ComparePlaces, CompareSymbols, CompareSymbols])
            }
            Self::Add => deduce(&[AddRows; 4]),
            Self::Suppose => deduce(&[Suppose; 3]),
            Self::Places => deduce(&[ReadMarks; 4]),
            Self::Opening => [
                &["aaaa", "aabc"][..],
                &["aaaa", "abcd"],
                &["aaab", "aabb"],
                &["aaab", "aabc", "abcd"],
            ]
            .map(Drill::Open)
            .to_vec(),
            Self::Probe => {
                [true, true, false, true].map(|by_probe| Drill::Finish { by_probe }).to_vec()
            }
        }
    }
}

/// One part of a lesson, yet to be generated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Stage {
    pub lesson: Lesson,
    /// 0 for the example, and from 1 for the exercises.
    pub number: usize,
    pub seed: u64,
}

impl Stage {
    /// `None` past the end of the lesson. The example is the same for everyone.
    pub fn exercise(self) -> Option<Exercise> {
        let drill = *self.lesson.drills().get(self.number)?;
        let seed = if self.number == 0 { 0 } else { self.seed.wrapping_add(self.number as u64) };
        let random = &mut SplitMix(seed);
        // Each try succeeds far more often than once in this many.
        (0..100_000).find_map(|_| match drill {
            Drill::Score { repeats, blacks } => scoring::try_one(repeats, blacks, random),
            Drill::Check { rows, breaks } => fitting::try_check(rows, breaks, random),
            Drill::Build { rows, part } => fitting::try_build(rows, part, random),
            Drill::Deduce(technique) => deducing::try_one(technique, random),
            Drill::Open(patterns) => guessing::opening(patterns, random),
            Drill::Finish { by_probe } => guessing::try_ending(by_probe, random),
        })
    }
}
