//! Dialogs, cards and buttons.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;

use super::{Icon, icon};
use crate::{
    app::use_app,
    browser,
    views::{Call, effect, when},
};

/// At most one sheet is open at a time.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SheetId {
    Menu,
    Help,
    Rules,
    Notes,
    GiveUp,
    StartAnew,
    Contradiction,
    Share,
    Erase,
}

/// A modal dialog, which on a phone rises from the bottom.
#[component]
pub fn Sheet(id: SheetId, title: &'static str, children: ChildrenFn) -> impl IntoView {
    let app = use_app();
    when(
        move || app.sheet.get() == Some(id),
        move || {
            effect(move || {
                if let Some(dialog) = browser::find(&format!("dialog[data-sheet='{}']", id as u8)) {
                    let _ = dialog.unchecked_into::<HtmlDialogElement>().show_modal();
                }
            });
            // The content fills the dialog, so a click on the dialog itself is on its backdrop.
            let close_on_backdrop = move |event: web_sys::MouseEvent| {
                if event.target() == event.current_target() {
                    app.close_sheet();
                }
            };
            view! {
                <dialog
                    data-sheet=(id as u8).to_string()
                    aria-label=title
                    on:close=move |_: web_sys::Event| app.close_sheet()
                    on:click=close_on_backdrop
                >
                    <div class="sheet">
                        <div class="sheet-head">
                            <h2>{title}</h2>
                            {tool("Close", Icon::Close, move || app.close_sheet())}
                        </div>
                        {children()}
                    </div>
                </dialog>
            }
        },
    )
}

/// Asks before doing something that cannot be undone. Open it with the text of the consequence.
#[component]
pub fn Confirm(
    id: SheetId,
    title: &'static str,
    yes: &'static str,
    on_yes: Callback<()>,
) -> impl IntoView {
    let app = use_app();
    view! {
        <Sheet id title>
            <p>{app.sheet_text.get_untracked()}</p>
            <div class="actions">
                {button("Cancel", "", move || app.close_sheet())}
                {button(
                    yes,
                    "primary",
                    move || {
                        app.close_sheet();
                        on_yes.run(());
                    },
                )}
            </div>
        </Sheet>
    }
}

#[component]
pub fn Card(title: &'static str, children: Children) -> impl IntoView {
    view! {
        <div class="card">
            <h2 class="eyebrow">{title}</h2>
            {children()}
        </div>
    }
}

/// A labeled button. `look` is `primary`, `link`, or empty for a plain one.
pub fn button(label: &str, look: &str, on_press: impl Fn() + 'static) -> AnyView {
    fn erased(label: &str, look: &str, on_press: Box<dyn Call<(), ()>>) -> AnyView {
        // Focus belongs on the primary button when nothing before it has a better claim.
        view! {
            <button
                class=format!("button {look}")
                data-home=look == "primary"
                on:click=move |_| on_press.call(())
            >
                {label.to_owned()}
            </button>
        }
        .into_any()
    }
    erased(label, look, Box::new(move |()| on_press()))
}

/// A button that shows only an icon.
pub fn tool(label: &'static str, picture: Icon, on_press: impl Fn() + 'static) -> AnyView {
    fn erased(label: &'static str, picture: Icon, on_press: Box<dyn Call<(), ()>>) -> AnyView {
        view! {
            <button class="tool" aria-label=label title=label on:click=move |_| on_press.call(())>
                {icon(picture)}
            </button>
        }
        .into_any()
    }
    erased(label, picture, Box::new(move |()| on_press()))
}
