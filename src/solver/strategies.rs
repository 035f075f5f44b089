use super::{Position, knuth, master, relabeling::Relabeling};
use crate::{mixer::Mixer, rules::Code, strategy::Strategy};

/// A strategy's guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Move {
    pub guess: Code,
    /// Whether it is proven that no guess does better on average.
    pub is_proven: bool,
}

/// The strategy's next guess, or `None` if no code fits the rows.
pub fn next_move(strategy: Strategy, position: &Position) -> Option<Move> {
    let first = *position.codes().first()?;
    let guess = match strategy {
        Strategy::Master => return Some(master::choose(position)),
        Strategy::Knuth => knuth::choose(position),
        // In Digits, fitting every clue is the same as dropping absent digits, moving misplaced
        // ones and keeping correct ones; and unlike placing them greedily, it cannot dead-end.
        Strategy::Tracker => first,
        Strategy::Novice => novice(position).unwrap_or(first),
    };
    Some(Move { guess, is_proven: false })
}

/// The same strategy with symbols and places relabeled by a seed, so that no one secret always beats it.
pub fn next_move_disguised(strategy: Strategy, position: &Position, seed: u32) -> Option<Move> {
    let rules = position.rules();
    let disguise = Relabeling::shuffled(rules, seed);
    let rows: Vec<_> = position.rows().iter().map(|&row| disguise.row(rules, row)).collect();
    let chosen = next_move(strategy, &position.restart().after(&rows))?;
    Some(Move { guess: disguise.undo(rules, chosen.guess), ..chosen })
}

/// A new code that fits the last two rows, picked as if at random.
fn novice(position: &Position) -> Option<Code> {
    /// A prime beyond every factor of a number of codes, so that stepping by it visits them all.
    const STRIDE: usize = 7919;
    let (rules, rows, all) = (position.rules(), position.rows(), position.guesses());
    let remembered = &rows[rows.len().saturating_sub(2)..];
    let whim = remembered.iter().fold(1, |whim, row| {
        let rank = all.partition_point(|&code| code < row.guess);
        Mixer(whim ^ (rank as u64) << 16 ^ row.clue.id() as u64).next()
    });
    let ranks = std::iter::successors(Some(Mixer(whim).below(all.len())), |rank| {
        Some((rank + STRIDE) % all.len())
    });
    let mut codes = ranks.take(all.len()).map(|rank| all[rank]);
    codes.find(|&code| rules.fits(code, remembered) && rows.iter().all(|row| row.guess != code))
}
