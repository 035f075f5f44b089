//! A whole strategy, written out.

use super::{BuiltIn, Evaluation, Position, machine};
use crate::rules::{Clue, Code};

/// A guess, and what to do after each clue short of a win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree {
    pub guess: Code,
    /// Whether the guess may be the secret.
    pub can_win: bool,
    pub then: Vec<(Clue, Tree)>,
}

impl Tree {
    /// A built-in strategy's tree, on every thread. `on_win` hears of each secret that is found.
    pub fn of(strategy: BuiltIn, position: &Position, on_win: &(dyn Fn() + Sync)) -> Option<Self> {
        let guess = strategy.next_move(position)?.guess;
        if position.is_possible(guess) {
            on_win();
        }
        let classes = position.split(guess);
        Self::join(
            position,
            guess,
            &classes,
            machine::map(&classes, |next| Self::of(strategy, next, on_win)),
        )
    }

    /// `None` if `choose` has no guess somewhere. It must make headway with each.
    pub(super) fn grow(
        position: &Position,
        choose: &mut dyn FnMut(&Position) -> Option<Code>,
    ) -> Option<Self> {
        let guess = choose(position)?;
        let classes = position.split(guess);
        Self::join(position, guess, &classes, classes.iter().map(|next| Self::grow(next, choose)))
    }

    pub fn evaluation(&self) -> Evaluation {
        let (mut evaluation, mut open) = (Evaluation::default(), vec![(self, 1)]);
        while let Some((tree, guesses)) = open.pop() {
            if tree.can_win {
                evaluation.add_game(guesses);
            }
            open.extend(tree.then.iter().map(|(_, next)| (next, guesses + 1)));
        }
        evaluation
    }

    pub(super) fn join(
        position: &Position,
        guess: Code,
        classes: &[Position],
        trees: impl IntoIterator<Item = Option<Self>>,
    ) -> Option<Self> {
        let branch =
            |(next, tree): (&Position, Option<Self>)| Some((next.rows().last()?.clue, tree?));
        let then = classes.iter().zip(trees).map(branch).collect::<Option<_>>()?;
        Some(Self { guess, can_win: position.is_possible(guess), then })
    }
}
