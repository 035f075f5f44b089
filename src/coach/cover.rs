//! Finds the fewest rows that between them rule out a set of codes.

use crate::solver::Position;

/// One bit for each row.
pub type RowSet = u128;

/// For every code of the game, in order, the rows that it does not fit. Rows beyond the 128th share
/// the last bit, and so are cited all together or not at all.
pub fn misfits(position: &Position) -> Vec<RowSet> {
    let start = position.restart();
    let mut misfits = vec![0; start.codes().len()];
    for (index, row) in position.rows().iter().enumerate() {
        let id = row.clue.id() as u16;
        for (misfit, scored) in misfits.iter_mut().zip(start.clue_ids(row.guess)) {
            *misfit |= RowSet::from(scored != id) << bit_of(index);
        }
    }
    misfits
}

/// The indexes of the fewest rows that include one from each of `sets`, none of which may be empty.
///
/// This is a hard problem in general. Should the work run out, which takes dozens of rows, the
/// answer is still one from which no row can be dropped.
pub fn fewest_rows(mut sets: Vec<RowSet>, rows: usize) -> Vec<usize> {
    const WORK: usize = 200_000_000;
    const MOST_TO_COMPARE: usize = 256;
    sets.sort_unstable_by_key(|&set| (set.count_ones(), set));
    // Whatever meets a set also meets its supersets.
    let mut needed: Vec<RowSet> = Vec::new();
    for set in sets {
        if !needed.iter().take(MOST_TO_COMPARE).any(|&smaller| smaller & !set == 0) {
            needed.push(set);
        }
    }
    let all = needed.iter().fold(0, |all, set| all | set);
    let irreducible = (0..RowSet::BITS).rev().fold(all, |kept, bit| {
        let fewer = kept & !(1 << bit);
        if needed.iter().all(|set| set & fewer != 0) { fewer } else { kept }
    });
    let mut work = WORK;
    let smaller = (1..irreducible.count_ones()).find_map(|most| cover(&needed, most, 0, &mut work));
    let chosen = smaller.unwrap_or(irreducible);
    (0..rows).filter(|&index| chosen >> bit_of(index) & 1 == 1).collect()
}

/// At most `most` rows that meet all the sets. Rows in `tried` have already failed at this point.
fn cover(sets: &[RowSet], most: u32, mut tried: RowSet, work: &mut usize) -> Option<RowSet> {
    let Some(&smallest) = sets.first() else { return Some(0) };
    while most > 0 && smallest & !tried != 0 {
        *work = work.checked_sub(sets.len() + 20)?;
        let row = 1 << (smallest & !tried).trailing_zeros();
        let unmet: Vec<_> = sets.iter().copied().filter(|set| set & row == 0).collect();
        if let Some(others) = cover(&unmet, most - 1, tried, work) {
            return Some(others | row);
        }
        tried |= row;
    }
    None
}

fn bit_of(index: usize) -> usize {
    index.min(RowSet::BITS as usize - 1)
}
