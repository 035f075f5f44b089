//! Modal dialogs, which on a phone rise from the bottom.

use leptos::{ev, html};

use super::{
    button::{Button, IconButton, Look},
    icon::Glyph,
    notice::StatusRegion,
    tap_cover::TapCover,
};
use crate::{
    prelude::*,
    state::{DialogId, Dialogs, Gestures, t},
};

/// Its children are drawn afresh each time that it opens.
#[component]
pub fn Dialog(id: DialogId, title: String, children: ChildrenFn) -> impl IntoView {
    let dialogs = expect_context::<Dialogs>();
    let children = StoredValue::new(children);
    view! {
        <Show when=move || dialogs.is_open(id)>
            <Modal title=title.clone()>{children.read_value()()}</Modal>
        </Show>
    }
}

#[component]
fn Modal(title: String, children: Children) -> impl IntoView {
    let dialogs = expect_context::<Dialogs>();
    let dialog = NodeRef::<html::Dialog>::new();
    let (gestures, is_raised) = (expect_context::<Gestures>(), RwSignal::new(false));
    Effect::new(move |_| {
        let dialog = dialog.get()?;
        dialog.show_modal().ok()?;
        // What cannot be undone must not open under the finger, however late a second tap comes.
        is_raised.set(gestures.is_level_with(&dialog.query_selector(".final").ok()??));
        Some(())
    });
    // The content fills the dialog, so a click on the dialog itself is on its backdrop. A drag that
    // selects text and ends out there is such a click too, but did not begin there.
    let began_on_backdrop = StoredValue::new(false);
    let is_on_backdrop = |event: &ev::Event| event.target() == event.current_target();
    let close_on_backdrop = move |event: ev::MouseEvent| {
        if began_on_backdrop.get_value() && is_on_backdrop(&event) {
            dialogs.close();
        }
    };
    view! {
        <dialog
            node_ref=dialog
            class:raised=is_raised
            aria-label=title
            on:close=move |_: ev::Event| dialogs.close()
            on:pointerdown=move |event| began_on_backdrop.set_value(is_on_backdrop(&event))
            on:click=close_on_backdrop
        >
            <div class="dialog-body">
                <div class="panel-head">
                    <h2>{title.clone()}</h2>
                    <IconButton
                        label=t!("close")
                        glyph=Glyph::Close
                        on_press=move || dialogs.close()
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
    id: DialogId,
    title: String,
    #[prop(into)] consequence: Signal<String>,
    yes: String,
    #[prop(into)] on_yes: Callback<()>,
) -> impl IntoView {
    let dialogs = expect_context::<Dialogs>();
    let agree = move || {
        dialogs.close();
        on_yes.run(());
    };
    view! {
        <Dialog id title>
            <p>{consequence}</p>
            <div class="actions final">
                <Button label=t!("cancel") on_press=move || dialogs.close() />
                <Button label=yes.clone() look=Look::Primary on_press=agree />
            </div>
        </Dialog>
    }
}
