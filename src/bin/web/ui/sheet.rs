//! Modal dialogs, which on a phone rise from the bottom.

use leptos::{ev, html, prelude::*};

use super::{
    button::{Button, IconButton, Look},
    icon::Glyph,
    notice::StatusRegion,
    tap_cover::TapCover,
};
use crate::state::{SheetId, Sheets, t};

/// Its children are drawn afresh each time that it opens.
#[component]
pub fn Sheet(id: SheetId, title: String, children: ChildrenFn) -> impl IntoView {
    let sheets = expect_context::<Sheets>();
    let children = StoredValue::new(children);
    view! {
        <Show when=move || sheets.is_open(id)>
            <Dialog title=title.clone()>{children.read_value()()}</Dialog>
        </Show>
    }
}

#[component]
fn Dialog(title: String, children: Children) -> impl IntoView {
    let sheets = expect_context::<Sheets>();
    let dialog = NodeRef::<html::Dialog>::new();
    Effect::new(move |_| dialog.get().map(|dialog| dialog.show_modal()));
    // The content fills the dialog, so a click on the dialog itself is on its backdrop.
    let close_on_backdrop = move |event: ev::MouseEvent| {
        if event.target() == event.current_target() {
            sheets.close();
        }
    };
    view! {
        <dialog
            node_ref=dialog
            aria-label=title
            on:close=move |_: ev::Event| sheets.close()
            on:click=close_on_backdrop
        >
            <div class="sheet">
                <div class="sheet-head">
                    <h2>{title.clone()}</h2>
                    <IconButton
                        label=t!("close")
                        glyph=Glyph::Close
                        on_press=move || sheets.close()
                    />
                </div>
                {children()}
            </div>
            <StatusRegion />
            <TapCover />
        </dialog>
    }
}

/// Asks before doing something that cannot be undone.
#[component]
pub fn Confirm(
    id: SheetId,
    title: String,
    #[prop(into)] consequence: Signal<String>,
    yes: String,
    #[prop(into)] on_yes: Callback<()>,
) -> impl IntoView {
    let sheets = expect_context::<Sheets>();
    let agree = move || {
        sheets.close();
        on_yes.run(());
    };
    view! {
        <Sheet id title>
            <p>{consequence}</p>
            <div class="actions">
                <Button label=t!("cancel") on_press=move || sheets.close() />
                <Button label=yes.clone() look=Look::Primary on_press=agree />
            </div>
        </Sheet>
    }
}
