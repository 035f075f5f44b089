//! `Display` for the public errors, which is always English.

use std::{error::Error, fmt};

use super::Catalog;
use crate::{
    round::GuessError,
    rules::{ClueError, CodeError, RowError, RulesError, TooLarge},
    solver::EvaluationError,
};

macro_rules! errors {
    ($($error:ty),*) => {$(
        impl fmt::Display for $error {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(&Catalog::english().say(self))
            }
        }

        impl Error for $error {}
    )*};
}

errors!(ClueError, CodeError, EvaluationError, GuessError, RowError, RulesError, TooLarge);
