use leptos::prelude::*;
use mastermind::{
    Rules,
    game::Game,
    round::editor::{Edit, Edited, RowEditor},
};

use super::{language::text, messages::Messages, saved::Saved};

/// A row editor, and where its edits go. The row, the palette, keys and drags all work through it.
#[derive(Clone, Copy)]
pub struct Entry {
    pub editor: Memo<RowEditor>,
    on_edit: Callback<Edit, Edited>,
    on_submit: Callback<()>,
    messages: Messages,
}

impl Entry {
    pub fn new(
        editor: impl Fn() -> RowEditor + Send + Sync + 'static,
        on_edit: impl Fn(Edit) -> Edited + Send + Sync + 'static,
        on_submit: impl Fn() + Send + Sync + 'static,
    ) -> Self {
        Self {
            editor: Memo::new(move |_| editor()),
            on_edit: Callback::new(on_edit),
            on_submit: on_submit.into(),
            messages: expect_context(),
        }
    }

    pub fn of_game(game: Saved<Game>, on_submit: impl Fn() + Send + Sync + 'static) -> Self {
        let on_edit = move |edit| game.update(|game| game.editor.apply(edit));
        Self::new(move || game.read().editor, on_edit, on_submit)
    }

    pub fn of_signal(
        editor: RwSignal<RowEditor>,
        on_submit: impl Fn() + Send + Sync + 'static,
    ) -> Self {
        Self::new(move || editor.get(), move |edit| editor.write().apply(edit), on_submit)
    }

    pub fn rules(self) -> Rules {
        self.editor.read_untracked().rules()
    }

    pub fn edit(self, edit: Edit) {
        match self.on_edit.run(edit) {
            Edited::Nothing => {}
            edited if edited.is_refusal() => self.messages.tell(text().say(&edited)),
            edited => self.messages.echo(text().say(&edited)),
        }
    }

    pub fn submit(self) {
        self.on_submit.run(());
    }
}
