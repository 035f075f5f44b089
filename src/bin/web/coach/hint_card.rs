use leptos::prelude::*;

use super::hints::{Hints, Step, Told};
use crate::{
    board::CodeList,
    state::{Messages, t},
    ui::{Button, Glyph, IconButton, Wait},
};

/// The open hint, if there is one.
#[component]
pub fn HintCard(hints: Hints) -> impl IntoView {
    let messages = expect_context::<Messages>();
    let heading = move || {
        let step = hints.step()? as usize;
        Some(t!("hint-step", step = step, steps = Step::BestGuess as usize))
    };
    let few = move || match hints.told.get()? {
        Told::CodesLeft(remaining) => Some(remaining.few),
        _ => None,
    };
    let note = move |fact| {
        hints.game.update(|game| game.add_note(fact));
        messages.tell(t!("hint-noted"));
    };
    view! {
        <Show when=move || hints.step().is_some()>
            <div class="card hint" role="region" aria-label=t!("hint")>
                <div class="sheet-head">
                    <h2 class="eyebrow">{heading}</h2>
                    <IconButton
                        label=t!("hint-close")
                        glyph=Glyph::Close
                        on_press=move || hints.close()
                    />
                </div>
                <p>{move || hints.told.get().map(|told| hints.sentence(&told))}</p>
                {hints.progress.map(|progress| view! { <Wait progress label=t!("thinking") /> })}
                <div class="actions">
                    <ShowLet some=move || hints.deduction() let(deduction)>
                        <Button
                            label=t!("hint-add-to-notes")
                            on_press=move || note(deduction.fact)
                        />
                        <Button label=t!("hint-next") on_press=move || hints.next() />
                    </ShowLet>
                    <ShowLet some=few let(codes)>
                        <CodeList codes />
                    </ShowLet>
                    <Show when=move || hints.step() != Some(Step::BestGuess)>
                        <Button label=t!("show-more") on_press=move || hints.ask() />
                    </Show>
                </div>
            </div>
        </Show>
    }
}
