//! Making puzzles and exercises, and working out solutions.

use super::Question;
use crate::{
    puzzle::{
        Order, OrderError, Puzzle, Solution,
        course::{Exercise, Stage},
    },
    rules::TooLarge,
};

impl Question for Order {
    type Answer = Result<Puzzle, OrderError>;

    fn answer(&self, _: &mut dyn FnMut(&Self::Answer)) -> Result<Self::Answer, TooLarge> {
        Ok(self.make())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct WorkOut(pub Puzzle);

impl Question for WorkOut {
    type Answer = Solution;

    fn answer(&self, _: &mut dyn FnMut(&Solution)) -> Result<Solution, TooLarge> {
        Ok(Solution::new(&self.0))
    }
}

impl Question for Stage {
    type Answer = Option<Exercise>;

    fn answer(&self, _: &mut dyn FnMut(&Self::Answer)) -> Result<Self::Answer, TooLarge> {
        Ok(self.exercise())
    }
}
