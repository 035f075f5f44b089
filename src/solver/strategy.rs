use super::Position;
use crate::rules::Code;

/// A way to choose guesses. It is handed clues, and never a secret.
///
/// A function from a position to a guess is a strategy too:
///
/// ```
/// use mastermind::{
///     Rules,
///     solver::{Position, evaluate},
/// };
///
/// let mut first_that_fits = |position: &Position| position.codes().first().copied();
/// let result = evaluate(&mut first_that_fits, &Position::start(Rules::CLASSIC)?)?;
/// assert_eq!(result.total(), 7471);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Strategy {
    /// The guess to play in a position, or `None` if the strategy has none, as when no code fits.
    fn guess(&mut self, position: &Position) -> Option<Code>;
}

impl<F: FnMut(&Position) -> Option<Code>> Strategy for F {
    fn guess(&mut self, position: &Position) -> Option<Code> {
        self(position)
    }
}
