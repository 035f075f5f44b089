use leptos::prelude::*;

use super::{
    hints::{Hints, Page, Told},
    lesson_link::LessonLink,
};
use crate::{
    board::CodeList,
    state::t,
    ui::{Button, Glyph, IconButton, Look, Wait},
};

/// The open hint, if there is one.
#[component]
pub fn HintCard(hints: Hints) -> impl IntoView {
    let beat = Memo::new(move |_| match hints.told.get()? {
        Told::Beat { index, count, .. } => Some((index, count)),
        _ => None,
    });
    let heading = move || match beat.get() {
        Some((index, count @ 2..)) => t!("hint-step", step = index + 1, steps = count),
        _ => t!("hint"),
    };
    let few = move || match hints.told.get()? {
        Told::CodesLeft(remaining) => Some(remaining.few),
        _ => None,
    };
    let technique = Memo::new(move |_| match hints.told.get()? {
        Told::Beat { beat, index: 0, .. } => beat.technique(),
        _ => None,
    });
    let is_midway = move || beat.get().is_some_and(|(index, count)| index + 1 < count);
    let can_go_back =
        move || hints.told.read().is_some() && beat.get().is_none_or(|(index, _)| index > 0);
    let back =
        move || hints.show(Page::Beat(beat.get().map_or(0, |(index, _)| index.saturating_sub(1))));
    view! {
        <Show when=move || hints.is_open()>
            <div class="card hint" role="region" aria-label=t!("hint")>
                <div class="panel-head">
                    <h2 class="eyebrow">{heading}</h2>
                    <Show when=move || hints.has_answers_to_give()>
                        <Button
                            label=t!("hint-codes-left")
                            look=Look::Link
                            on_press=move || hints.show(Page::CodesLeft)
                        />
                        <Button
                            label=t!("hint-best-guess")
                            look=Look::Link
                            on_press=move || hints.show(Page::BestGuess)
                        />
                    </Show>
                    <IconButton
                        label=t!("hint-close")
                        glyph=Glyph::Close
                        on_press=move || hints.close()
                    />
                </div>
                <p>
                    {move || hints.told.get().map(|told| hints.sentence(&told))} " "
                    <ShowLet some=technique let(technique)>
                        <LessonLink technique />
                    </ShowLet>
                </p>
                {hints.progress.map(|progress| view! { <Wait progress label=t!("thinking") /> })}
                <div class="actions">
                    <ShowLet some=few let(codes)>
                        <CodeList codes />
                    </ShowLet>
                    <Show when=can_go_back>
                        <Button label=t!("back") on_press=back />
                    </Show>
                    <Show when=is_midway>
                        <Button label=t!("show-more") on_press=move || hints.ask() />
                    </Show>
                    <Show when=move || beat.get().is_some() && !is_midway() && hints.has_facts()>
                        <Button label=t!("hint-add-to-notes") on_press=move || hints.note() />
                        <Button label=t!("hint-next") on_press=move || hints.next() />
                    </Show>
                </div>
            </div>
        </Show>
    }
}
