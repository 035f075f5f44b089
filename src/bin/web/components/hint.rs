//! A hint, in three steps that the player asks for one at a time.

use leptos::prelude::*;
use mastermind::internal::{Answer, Edit, Game, Hint, Remaining, Topic};

use super::{Icon, button, pegs, tool};
use crate::{
    app::use_app,
    consult::consult,
    slot::Slot,
    views::{each, effect, keyed, memo, text, when},
};

pub const LAST_STEP: usize = 3;

/// Shown while `step` is above 0. It asks about the game as it stands when it appears.
#[component]
pub fn HintCard(
    game: Slot<Game>,
    step: RwSignal<usize>,
    cited: RwSignal<Vec<usize>>,
) -> impl IntoView {
    let app = use_app();
    let rules = game.peek().rules();
    let first = {
        let game = game.peek();
        game.question(Topic::Hint(Box::new([game.notes, game.told])))
    };
    let last = game.peek().question(Topic::Solve);
    let asked =
        consult(move || Some(if step.get() < LAST_STEP { first.clone() } else { last.clone() }));
    // The part of the answer that belongs to the step: a hint and then the codes left come from
    // the first question, and the codes left and then a suggestion from the last.
    let shown = move || asked.answers().into_iter().nth(usize::from(step.get() > 1));
    let sentence = memo(move || match shown() {
        Some(Answer::Hint(hint)) => hint.sentence,
        Some(Answer::Remaining(remaining)) => remaining.sentence(),
        Some(Answer::Suggestion(best)) => {
            format!("In your row: {}. {}", best.guess.spoken(), best.why)
        }
        _ => String::new(),
    });
    effect(move || {
        sentence.track();
        cited.set(Vec::new());
        let Some(answer) = untrack(shown).filter(|it| !matches!(it, Answer::Refusal(_))) else {
            return;
        };
        game.update(|game| {
            game.take_hint();
            match answer {
                Answer::Hint(Hint { fact: Some(fact), rows, .. }) => {
                    fact.note(rules, &mut game.told);
                    cited.set(rows);
                }
                Answer::Suggestion(best) => drop(game.editor.apply(Edit::Replace(best.guess))),
                _ => {}
            }
        });
        app.announce(sentence.get_untracked());
    });
    let extras = move |_| match shown() {
        Some(Answer::Hint(Hint { fact: Some(fact), .. })) => {
            button("Add to notes", "", move || {
                game.update(|game| fact.note(rules, &mut game.notes));
                app.tell("Added to your notes.".to_owned());
            })
        }
        Some(Answer::Remaining(remaining)) => few_codes(&remaining),
        _ => ().into_any(),
    };
    view! {
        <div class="card hint" role="region" aria-label="Hint">
            <div class="sheet-head">
                <h2 class="eyebrow">
                    {text(move || format!("Hint {} of {LAST_STEP}", step.get()))}
                </h2>
                {tool("Close the hint", Icon::Close, move || step.set(0))}
            </div>
            <p>{text(move || sentence.get())}</p>
            {asked.wait_view("Thinking")}
            <div class="actions">
                {keyed(move || sentence.get(), extras)}
                {when(
                    move || step.get() < LAST_STEP,
                    move || button("Show more", "", move || *step.write() += 1),
                )}
            </div>
        </div>
    }
}

/// The codes left, if they are few enough to list.
pub fn few_codes(remaining: &Remaining) -> AnyView {
    let codes = each(&remaining.few, |&code| {
        view! {
            <div role="img" aria-label=code.spoken()>
                {pegs(code)}
            </div>
        }
    });
    view! { <div class="codes">{codes}</div> }.into_any()
}
