use mastermind::{
    Rules,
    game::Cue,
    round::editor::{Edit, Edited, RowEditor},
};

use super::{cues::cue, messages::Messages};
use crate::prelude::*;

/// A row editor, and where its edits go. The row, the palette, keys and drags all work through it.
#[derive(Clone, Copy)]
pub struct Entry {
    pub rules: Rules,
    pub editor: Memo<RowEditor>,
    /// Whether a clue can be typed too, so that its signs have a meaning of their own.
    pub takes_clues: bool,
    on_edit: Callback<Edit>,
    on_submit: Callback<()>,
}

impl Entry {
    /// What `apply` makes of each edit is told to the player.
    pub fn new(
        editor: impl Fn() -> RowEditor + Send + Sync + 'static,
        apply: impl Fn(Edit) -> Edited + Send + Sync + 'static,
        on_submit: impl Fn() + Send + Sync + 'static,
    ) -> Self {
        let messages = expect_context::<Messages>();
        let on_edit = Callback::new(move |edit| messages.report(&apply(edit)));
        Self::with_callbacks(Memo::new(move |_| editor()), on_edit, on_submit.into())
    }

    pub fn of_signal(
        editor: RwSignal<RowEditor>,
        on_submit: impl Fn() + Send + Sync + 'static,
    ) -> Self {
        Self::new(move || editor.get(), move |edit| editor.write().apply(edit), on_submit)
    }

    pub(super) fn with_callbacks(
        editor: Memo<RowEditor>,
        on_edit: Callback<Edit>,
        on_submit: Callback<()>,
    ) -> Self {
        Self {
            rules: editor.read_untracked().rules(),
            editor,
            takes_clues: false,
            on_edit,
            on_submit,
        }
    }

    pub fn with_clues(self) -> Self {
        Self { takes_clues: true, ..self }
    }

    pub fn edit(self, edit: Edit) {
        let before = self.editor.get_untracked();
        self.on_edit.run(edit);
        Cue::of_edit(&before, &self.editor.get_untracked()).into_iter().for_each(cue);
    }

    pub fn submit(self) {
        self.on_submit.run(());
    }
}
