use mastermind::{
    game::{HintIntent, HintPage, Told, Walk},
    puzzle::course::Lesson,
    rules::Symbol,
};

use super::lesson_link::LessonLink;
use crate::{
    board::{CodeList, Peg},
    prelude::*,
    state::{Consultation, Messages, Progress, Table, t, text},
    ui::{Button, Glyph, IconButton, Look, Wait},
};

/// Has the worker answer what the hint asks.
fn consult(table: Table) -> [Progress; 2] {
    let reasoned = Consultation::new(move || table.hints.read().question());
    reasoned.on_answer(move |asked, it| table.hint(HintIntent::Reasoned(Box::new((asked, it)))));
    let suggested =
        Consultation::new(move || table.hints.read().wanted_guess(&**table.game.read()));
    suggested.on_answer(move |asked, best| {
        if let Some(best) = best {
            table.hint(HintIntent::Suggested(asked.transcript, best));
        }
    });
    [reasoned.progress, suggested.progress]
}

#[component]
pub fn HintCard(table: Table) -> impl IntoView {
    let (messages, hints, rules) = (expect_context::<Messages>(), table.hints, table.entry.rules);
    let told = Memo::new(move |_| hints.read().told());
    let walk =
        Memo::new(move |_| if let Told::Walk(walk) = told.get()? { Some(walk) } else { None });
    let heading = move || match told.get() {
        Some(Told::Walk(Walk { step: Some(step), number, steps, .. })) => {
            let (places, alphabet) = (step.idea.is_about_places(), rules.alphabet());
            t!("build-heading", places = places, step = number, steps = steps, alphabet = alphabet)
        }
        Some(Told::Beat { index, count: count @ 2.., .. }) => {
            t!("hint-step", step = index + 1, steps = count)
        }
        _ => t!("hint"),
    };
    let sentence = move || told.get().map(|told| text().told(&**table.game.read(), &told));
    let question = move || Some(text().build_question(rules, &walk.get()?.next?));
    // A card that only moves with the layout has nothing new to say.
    let speak = move |told: &Option<Told>, _: Option<&_>, _| {
        let words = untrack(|| text().paragraph(sentence().into_iter().chain(question())));
        told.iter().for_each(|_| messages.announce(words.clone()));
    };
    Effect::watch(move || told.get(), speak, false);
    let in_hand = move || Some(walk.get()?.step?.in_hand).filter(|it| !it.is_empty());
    let lesson = move || match told.get()? {
        Told::Beat { beat, index: 0, .. } => beat.technique().map(Lesson::of),
        Told::Walk(Walk { step: None, .. }) => Some(Lesson::Build),
        _ => None,
    };
    view! {
        <div class="card hint" role="region" aria-label=t!("hint")>
            <div class="panel-head">
                <h2 class="eyebrow">{heading}</h2>
                <ShowLet some=in_hand let(pegs)>
                    <PegsInHand pegs />
                </ShowLet>
                <IconButton
                    label=t!("hint-close")
                    glyph=Glyph::Close
                    on_press=send(table, HintIntent::Close)
                />
            </div>
            <p>
                {sentence} " " <ShowLet some=lesson let(lesson)>
                    <LessonLink lesson />
                </ShowLet>
            </p>
            <ShowLet some=question let(question)>
                <p class="muted">{question}</p>
            </ShowLet>
            {consult(table).map(|progress| view! { <Wait progress label=t!("thinking") /> })}
            <HintActions table told />
            <OtherPages table />
        </div>
    }
}

fn send(table: Table, intent: HintIntent) -> Callback<()> {
    Callback::new(move |()| table.hint(intent.clone()))
}

/// The pegs that have been chosen, and that wait for a place.
#[component]
fn PegsInHand(pegs: Vec<Symbol>) -> impl IntoView {
    let label = t!("build-in-hand", pegs = text().series(&pegs));
    view! {
        <span class="pegs in-hand" role="img" aria-label=label>
            {pegs.into_iter().map(|symbol| view! { <Peg symbol /> }).collect_view()}
        </span>
    }
}

#[component]
fn HintActions(table: Table, told: Memo<Option<Told>>) -> impl IntoView {
    let hints = table.hints;
    let few = move || if let Told::CodesLeft(left) = told.get()? { Some(left.few) } else { None };
    // While the walk starts anew from the player's row, the buttons stay, and keep the focus.
    let is_walking = move || match told.get() {
        Some(Told::Walk(walk)) => walk.next.is_some(),
        told => told.is_none() && hints.read().page() == Some(HintPage::Step(1)),
    };
    view! {
        <div class="actions">
            <ShowLet some=few let(codes)>
                <CodeList codes />
            </ShowLet>
            <Show when=is_walking>
                <Button label=t!("build-alone") on_press=send(table, HintIntent::Close) />
                <Button
                    label=t!("build-next")
                    look=Look::Primary
                    on_press=send(table, HintIntent::Ask)
                />
            </Show>
            <Show when=move || hints.read().can_go_back()>
                <Button label=t!("back") on_press=send(table, HintIntent::Back) />
            </Show>
            <Show when=move || hints.read().is_midway()>
                <Button label=t!("show-more") on_press=send(table, HintIntent::Ask) />
            </Show>
            <Show when=move || hints.read().has_proved()>
                <Button label=t!("hint-add-to-notes") on_press=send(table, HintIntent::Note) />
                <Button label=t!("hint-next") on_press=send(table, HintIntent::Next) />
            </Show>
        </div>
    }
}

/// The other kinds of help, each one tap away.
#[component]
fn OtherPages(table: Table) -> impl IntoView {
    let label = |page| match page {
        HintPage::Step(_) => t!("build"),
        HintPage::Beat(_) => t!("hint-proven"),
        HintPage::CodesLeft => t!("hint-codes-left"),
        HintPage::BestGuess => t!("hint-best-guess"),
    };
    view! {
        <div class="other-pages">
            <For each=move || table.hints.read().other_pages() key=|&page| page let(page)>
                <Button
                    label=label(page)
                    look=Look::Link
                    on_press=send(table, HintIntent::Show(page))
                />
            </For>
        </div>
    }
}
