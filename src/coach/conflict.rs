use super::cover::{fewest_rows, misfits};
use crate::{rules::Row, solver::Position, words};

/// Why no code fits the rows, and what would mend that.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Conflict {
    /// A smallest set of rows that cannot all be right.
    pub rows: Vec<usize>,
    /// Every change to one clue after which some code fits, the likeliest first.
    pub corrections: Vec<Correction>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Correction {
    pub index: usize,
    /// The row with its new clue.
    pub row: Row,
    /// How many codes would then fit.
    pub left: usize,
}

impl Conflict {
    /// `None` if some code fits.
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
        // A slip of one marker is likelier than a slip of several.
        corrections.sort_unstable_by_key(|it| {
            let (was, now) = (rows[it.index].clue, it.row.clue);
            let slip = was.marks().iter().zip(now.marks()).filter(|(a, b)| a != b).count();
            (slip, usize::MAX - it.left, it.index, now.id())
        });
        Some(Self { rows: fewest_rows(misfits, rows.len()), corrections })
    }

    pub fn sentence(&self) -> String {
        let rows = words::capitalized(&words::numbered("row", &self.rows));
        match self.rows.len() {
            1 => format!("{rows} cannot be right: no code gives that clue."),
            2 => format!("{rows} cannot both be right."),
            _ => format!("{rows} cannot all be right."),
        }
    }
}
