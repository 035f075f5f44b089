use mastermind::round::editor::RowEditor;

use super::{correction::CorrectionButton, open_worksheet::OpenWorksheet};
use crate::{
    board::CodePicker,
    prelude::*,
    state::{Entry, Messages, t, text},
    ui::{Button, Title},
};

/// Takes the true code, and shows every row that was scored wrongly.
#[component]
pub fn TrueCode(worksheet: OpenWorksheet, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let messages = expect_context::<Messages>();
    let editor = RwSignal::new(RowEditor::new(worksheet.rules));
    let errors = Memo::new(move |_| editor.read().code().map(|code| worksheet.read().errors(code)));
    let summary = move || match &*errors.read() {
        Ok(errors) => t!("true-code-errors", count = errors.len()),
        Err(error) => text().sentence(error),
    };
    let entry = Entry::of_signal(editor, move || messages.announce(summary()));
    view! {
        <div class="page">
            <div class="verdict">
                <Title heading=t!("true-code-title") detail=t!("true-code-detail") />
                <Button label=t!("back") on_press=on_close />
            </div>
            <CodePicker entry submit=t!("check") />
            <div class="card">
                <p class="lead">{summary}</p>
                <For
                    each=move || errors.get().unwrap_or_default()
                    key=|&error| error
                    let((index, row))
                >
                    <CorrectionButton worksheet index row />
                </For>
            </div>
        </div>
    }
}
