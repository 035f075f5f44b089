use mastermind::{
    Rules,
    puzzle::{Grade, Size},
};

use crate::{
    prelude::*,
    state::{DialogId, Dialogs, t, text},
    ui::{Button, Dialog, Look, Segments},
};

/// Chooses the size and the grade of the next puzzle.
#[component]
pub fn ChoiceDialog(
    rules: Rules,
    grade: Grade,
    /// Whether starting would cost the work on this one.
    #[prop(into)]
    warns: Signal<bool>,
    on_start: Callback<(Rules, Grade)>,
) -> impl IntoView {
    let dialogs = expect_context::<Dialogs>();
    let (size, grade) =
        (RwSignal::new(Size::of(rules).unwrap_or(Size::Classic)), RwSignal::new(grade));
    let start = move || {
        dialogs.close();
        on_start.run((size.get().rules(), grade.get()));
    };
    view! {
        <Dialog id=DialogId::Rules title=t!("puzzle-new")>
            <Segments
                label=t!("rules-game")
                options=Size::ALL.map(|it| (it, text().say(&it))).to_vec()
                value=size
                on_change=move |it| size.set(it)
            />
            <p class="muted">{move || text().rules_outline(size.get().rules())}</p>
            <Segments
                label=t!("puzzle-grade")
                options=Grade::ALL.map(|it| (it, text().say(&it))).to_vec()
                value=grade
                on_change=move |it| grade.set(it)
            />
            <p class="muted">{move || t!("puzzle-grade-detail", grade = grade.get().key())}</p>
            <Show when=move || warns.get()>
                <p class="warning">{t!("puzzle-warning")}</p>
            </Show>
            <div class="actions">
                <Button label=t!("start") look=Look::Primary on_press=start />
            </div>
        </Dialog>
    }
}
