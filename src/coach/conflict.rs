use super::cover::{fewest_rows, misfits};
use crate::{rules::Row, solver::Position};

/// Why no code fits the rows, and what would mend that.
///
/// ```
/// use mastermind::{Rules, coach::Conflict, solver::Position};
///
/// let rules = Rules::CLASSIC;
/// let rows = ["bbww=cc", "ooyy=c", "bbww=-"].map(|row| rules.parse_row(row).unwrap());
/// let conflict = Conflict::find(&Position::start(rules)?.after(&rows)).expect("no code fits");
/// assert_eq!(conflict.rows(), [0, 2]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Conflict {
    rows: Vec<usize>,
    corrections: Vec<Correction>,
}

/// A change to one clue that resolves a conflict.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Correction {
    index: usize,
    row: Row,
    left: usize,
}

impl Correction {
    /// Which row to change, from 0.
    pub fn index(self) -> usize {
        self.index
    }

    /// The row with its new clue.
    pub fn row(self) -> Row {
        self.row
    }

    /// How many codes would then fit.
    pub fn left(self) -> usize {
        self.left
    }
}

impl Conflict {
    /// The conflict among a position's rows, or `None` if some code fits.
    pub fn find(position: &Position) -> Option<Self> {
        if !position.codes().is_empty() {
            return None;
        }
        let (rules, rows, misfits) = (position.rules(), position.rows(), misfits(position));
        let mut corrections: Vec<Correction> = Vec::new();
        let start = position.restart();
        for (&code, _) in start.codes().iter().zip(&misfits).filter(|(_, it)| it.count_ones() == 1)
        {
            let index = rules.first_misfit(code, rows)?;
            let row = rules.row(code, rows[index].guess);
            match corrections.iter_mut().find(|it| (it.index, it.row) == (index, row)) {
                Some(known) => known.left += 1,
                None if rules.fits(code, &rows[index + 1..]) => {
                    corrections.push(Correction { index, row, left: 1 })
                }
                None => {}
            }
        }
        // Nobody mistakes a win, and a slip of one marker is likelier than a slip of several.
        corrections.sort_unstable_by_key(|it| {
            let (was, now) = (rows[it.index].clue, it.row.clue);
            let slip = was.marks().iter().zip(now.marks()).filter(|(a, b)| a != b).count();
            (was.is_win(), slip, usize::MAX - it.left, it.index, now.id())
        });
        Some(Self { rows: fewest_rows(misfits, rows.len()), corrections })
    }

    /// The indexes of a smallest set of rows that cannot all be right.
    pub fn rows(&self) -> &[usize] {
        &self.rows
    }

    /// Every change to one clue after which some code fits, the likeliest first.
    pub fn corrections(&self) -> &[Correction] {
        &self.corrections
    }
}
