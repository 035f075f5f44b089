//! The moments of a game that can be heard and felt.

use super::{News, Playable};
use crate::round::editor::RowEditor;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Peg,
    Clue,
    Win,
}

impl Cue {
    /// A peg that lands is a cue. One that is taken away, chosen, held or refused is none.
    pub fn of_edit(before: &RowEditor, after: &RowEditor) -> Option<Self> {
        let has_landed =
            |index| after.place(index).peg.is_some_and(|it| before.place(index).peg != Some(it));
        (0..after.rules().pegs()).any(has_landed).then_some(Self::Peg)
    }

    /// One move has one cue, so a winning guess is heard as a win and not as a clue.
    pub fn of_move(news: &[News], game: &dyn Playable) -> Option<Self> {
        match news {
            _ if game.is_won() && news.iter().any(|it| matches!(it, News::Ended)) => {
                Some(Self::Win)
            }
            _ => news.iter().any(|it| matches!(it, News::Scored(..))).then_some(Self::Clue),
        }
    }
}
