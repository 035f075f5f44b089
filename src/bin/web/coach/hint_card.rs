use mastermind::{
    game::{HintIntent, HintPage, Told},
    protocol::BestGuess,
    puzzle::course::Lesson,
};

use super::lesson_link::LessonLink;
use crate::{
    board::CodeList,
    prelude::*,
    state::{Consultation, Messages, Progress, Table, t, text},
    ui::{Button, Glyph, IconButton, Look, Wait},
};

/// Has the worker answer what the hint asks.
fn consult(table: Table) -> [Progress; 2] {
    let reasoned = Consultation::new(move || table.hints.read().question());
    reasoned.on_answer(move |asked, it| table.hint(HintIntent::Reasoned(Box::new((asked, it)))));
    let suggested = Consultation::new(move || table.hints.read().wanted_guess().map(BestGuess));
    suggested.on_answer(move |BestGuess(asked), best| {
        if let Some(best) = best {
            table.hint(HintIntent::Suggested(asked, best));
        }
    });
    [reasoned.progress, suggested.progress]
}

#[component]
pub fn HintCard(table: Table) -> impl IntoView {
    let (messages, hints) = (expect_context::<Messages>(), table.hints);
    let told = Memo::new(move |_| hints.read().told());
    let heading = Signal::derive(move || match told.get() {
        Some(Told::Beat { index, count: count @ 2.., .. }) => {
            t!("hint-step", step = index + 1, steps = count)
        }
        _ => t!("hint"),
    });
    let sentence = Signal::derive(move || {
        told.get().map(|told| text().told(&**table.game.read(), &told)).unwrap_or_default()
    });
    // A card that only moves with the layout has nothing new to say.
    let speak = move |told: &Option<Told>, _: Option<&_>, _| {
        told.iter().for_each(|_| messages.announce(sentence.get()));
    };
    Effect::watch(move || told.get(), speak, false);
    let few = move || match told.get()? {
        Told::CodesLeft(remaining) => Some(remaining.few),
        _ => None,
    };
    let technique = move || match told.get()? {
        Told::Beat { beat, index: 0, .. } => beat.technique(),
        _ => None,
    };
    let send = move |intent: HintIntent| Callback::new(move |()| table.hint(intent.clone()));
    view! {
        <div class="card hint" role="region" aria-label=t!("hint")>
            <div class="panel-head">
                <h2 class="eyebrow">{heading}</h2>
                <Show when=move || hints.read().has_answers_to_give()>
                    <Button
                        label=t!("hint-codes-left")
                        look=Look::Link
                        on_press=send(HintIntent::Show(HintPage::CodesLeft))
                    />
                    <Button
                        label=t!("hint-best-guess")
                        look=Look::Link
                        on_press=send(HintIntent::Show(HintPage::BestGuess))
                    />
                </Show>
                <IconButton
                    label=t!("hint-close")
                    glyph=Glyph::Close
                    on_press=send(HintIntent::Close)
                />
            </div>
            <p>
                {sentence} " " <ShowLet some=technique let(technique)>
                    <LessonLink lesson=Lesson::of(technique) />
                </ShowLet>
            </p>
            {consult(table).map(|progress| view! { <Wait progress label=t!("thinking") /> })}
            <div class="actions">
                <ShowLet some=few let(codes)>
                    <CodeList codes />
                </ShowLet>
                <Show when=move || hints.read().can_go_back()>
                    <Button label=t!("back") on_press=send(HintIntent::Back) />
                </Show>
                <Show when=move || hints.read().can_undo()>
                    <Button label=t!("hint-undo") on_press=send(HintIntent::Undo) />
                </Show>
                <Show when=move || hints.read().is_midway()>
                    <Button label=t!("show-more") on_press=send(HintIntent::Ask) />
                </Show>
                <Show when=move || hints.read().has_proved()>
                    <Button label=t!("hint-add-to-notes") on_press=send(HintIntent::Note) />
                    <Button label=t!("hint-next") on_press=send(HintIntent::Next) />
                </Show>
            </div>
        </div>
    }
}
