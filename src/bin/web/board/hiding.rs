//! The board on which a player hides a code for someone else: in a duel, a challenge or a match.

use mastermind::{
    Code, Rules,
    round::{Difficulty, editor::RowEditor},
};

use super::{
    code_picker::PickerTools,
    dock::Dock,
    entry_row::EntryRow,
    help::Legend,
    layout::{BoardLayout, Boards, Controls, Heading, Side},
    rows::{EmptyRow, board_class},
    rules_dialog::RulesLine,
    secret::Shields,
};
use crate::{
    prelude::*,
    state::{Entry, Messages, Viewport, lasting, t, text},
};

/// A row for a code of the player's own. It is emptied as the code is set.
pub fn use_code_entry(rules: Rules, on_set: impl Fn(Code) + Send + Sync + 'static) -> Entry {
    let (messages, editor) = (expect_context::<Messages>(), lasting(|| RowEditor::new(rules)));
    Entry::of_signal(editor, move || match editor.get().code() {
        Ok(code) => {
            editor.set(RowEditor::new(rules));
            messages.announce(t!("set-done-spoken"));
            on_set(code);
        }
        Err(error) => messages.tell(text().sentence(&error)),
    })
}

/// The player's code stands behind the shield, above the rows that will be played at it.
#[component]
pub fn Hiding(
    entry: Entry,
    #[prop(optional)] difficulty: Difficulty,
    #[prop(default = true.into(), into)] can_change_rules: Signal<bool>,
    /// Whether the shield is closed, so that there is no code to see or to place.
    #[prop(optional, into)]
    is_closed: Signal<bool>,
    /// What stands above the board.
    #[prop(into)]
    heading: ViewFn,
    /// The words on the shield.
    #[prop(into)]
    title: Signal<String>,
    /// The name of the button that sets the code.
    submit: String,
    /// The buttons, once the shield is closed.
    #[prop(optional, into)]
    onward: ViewFn,
    /// What stands under the shield.
    children: Children,
) -> impl IntoView {
    let (rules, viewport) = (entry.rules, expect_context::<Viewport>());
    let rules_line = move || view! { <RulesLine rules difficulty can_change=can_change_rules /> };
    let tools = move || view! { <PickerTools entry submit=submit.clone() is_free=true /> };
    view! {
        <BoardLayout class="hiding">
            <Heading slot>
                {heading.run()} <Show when=move || !viewport.is_wide()>{rules_line()}</Show>
            </Heading>
            <Boards slot>
                <div class=board_class(rules)>
                    <div class="hideout">
                        <h2 class="eyebrow">{title}</h2>
                        <Show when=is_closed fallback=move || view! { <EntryRow entry /> }>
                            <div class="row">
                                <Shields rules />
                            </div>
                        </Show>
                    </div>
                    <div class="advice">{children()}</div>
                    <div class="rows">
                        {(0..rules.guesses())
                            .map(|index| view! { <EmptyRow index rules /> })
                            .collect_view()}
                    </div>
                </div>
            </Boards>
            <Controls slot>
                <Dock />
                <Show when=is_closed fallback=tools>
                    <div class="actions">{onward.run()}</div>
                </Show>
            </Controls>
            <Side slot>
                <div class="card">{rules_line()}<Legend rules /></div>
            </Side>
        </BoardLayout>
    }
}
