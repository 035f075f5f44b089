//! Typing a worksheet's row as one would write it: the guess, then its clue.

use super::{Worksheet, worksheet::Draft};
use crate::{
    round::editor::{Edit, Edited},
    rules::read_unfinished_clue,
};

/// No clue is longer than this, however it is written.
const LONGEST_CLUE: usize = 24;

/// A run of keys. Any other change to the row ends it.
#[derive(Clone, Debug, Default)]
pub struct Typing {
    /// The draft as the last key left it.
    left: Option<Draft>,
    /// A digit that began the run on a full row, and the draft before it: it may be a clue's first.
    lone_digit: Option<(char, Draft)>,
    /// What has been typed of the clue, once that has begun.
    clue: Option<String>,
}

impl Worksheet {
    pub fn edit_row(&mut self, typing: &mut Typing, edit: Edit) -> Edited {
        let is_new_run = typing.left != Some(self.draft);
        if is_new_run {
            *typing = Typing::default();
        }
        let edited = match (edit, &typing.clue) {
            (Edit::Key(key) | Edit::Letter(key, _), _) => {
                self.type_key(typing, key, edit, is_new_run)
            }
            (Edit::Delete, Some(typed)) if !typed.is_empty() => {
                let shorter = typed.chars().take(typed.chars().count() - 1).collect();
                self.type_clue(typing, shorter)
            }
            _ => {
                *typing = Typing::default();
                self.draft.is_touched = true;
                return self.draft.editor.apply(edit);
            }
        };
        typing.left = Some(self.draft);
        edited
    }

    /// `edit` is what the key does, unless it is part of the clue.
    fn type_key(&mut self, typing: &mut Typing, key: char, edit: Edit, is_new_run: bool) -> Edited {
        let (is_full, key) = (self.editor().code().is_ok(), key.to_ascii_lowercase());
        let is_done = self.editor().cursor().is_none();
        match (typing.clue.clone(), typing.lone_digit.take()) {
            (Some(typed), _) => self.type_clue(typing, format!("{typed}{key}")),
            (_, Some((digit, before))) if ",-/".contains(key) => {
                self.draft = before;
                self.type_clue(typing, format!("{digit}{key}"))
            }
            _ if key == '=' => self.type_clue(typing, String::new()),
            _ if "cm".contains(key) || is_done || (key == '-' && is_full && is_new_run) => {
                self.type_clue(typing, key.to_string())
            }
            _ => {
                let may_be_clue = is_new_run && is_full && key.is_ascii_digit();
                typing.lone_digit = may_be_clue.then_some((key, self.draft));
                self.draft.is_touched = true;
                let edited = self.draft.editor.apply(edit);
                // The player is copying a row, so the pegs after an unknown one keep their places.
                if matches!(edited, Edited::UnknownKey(_)) {
                    self.draft.editor.apply(Edit::Skip);
                }
                edited
            }
        }
    }

    /// A key that would leave the clue unreadable is refused.
    fn type_clue(&mut self, typing: &mut Typing, typed: String) -> Edited {
        let clue = read_unfinished_clue(self.rules(), &typed);
        if let Some(clue) = clue.as_ref().ok().filter(|_| typed.len() <= LONGEST_CLUE) {
            (self.draft.clue, typing.clue) = (*clue, Some(typed));
        }
        Edited::Clue(clue)
    }
}
