//! The review itself: one lesson, what happened in each turn, and the way to try one again.

use leptos::either::Either;
use mastermind::{
    coach::Turn,
    game::{Mistake, Playable},
    practice::Task,
    protocol::{MasterLine, RateTurns},
};

use super::{rehearsal::Rehearsal, retry::Retry, reviewed::Reviewed};
use crate::{
    browser::focus,
    coach::{BalanceFigures, CodesChart, DeciderCard, RatedTurn, RivalsRow, Takeaway},
    prelude::*,
    state::{Consultation, Detour, Messages, lasting, t, text},
    ui::{Button, Card, Look, Title, Toast, Wait},
};

#[component]
pub fn Ratings(game: Reviewed, on_close: Callback<()>, onward: ViewFn) -> impl IntoView {
    let game = StoredValue::new(game);
    // These outlive a retry, so that coming back from it needs no second wait.
    let rated = Consultation::new(move || {
        let game = game.read_value();
        Some(RateTurns { rival: game.rival_rows(), ..RateTurns::own(&game.solo) })
    });
    let (second_try, shows_figures) = (Detour::new(), lasting(|| false));
    let ratings = move || {
        let on_retry = Callback::new(move |index| second_try.open(SecondTry::Retry(index)));
        let on_practice = Callback::new(move |index| {
            let (solo, turns) = (game.get_value().solo, rated.draft().unwrap_or_default().turns);
            if let Some(task) = Mistake::in_turn(solo.rules(), solo.secret(), &turns, index) {
                second_try.open(SecondTry::Practice(task));
            }
        });
        let (game, onward) = (game.get_value(), onward.clone());
        view! { <Overview game rated shows_figures on_close on_retry on_practice onward /> }
    };
    let on_close = move || second_try.close();
    let again = move |how| match how {
        SecondTry::Retry(from) => {
            let (start, rival) = game.with_value(|it| (it.solo.retry(from), it.rival_rows()));
            Either::Left(view! { <Retry start rival on_close /> })
        }
        SecondTry::Practice(task) => Either::Right(view! { <Rehearsal task on_close /> }),
    };
    view! { <ShowLet some=move || second_try.get() fallback=ratings children=again /> }
}

/// What opens over the review.
#[derive(Clone)]
enum SecondTry {
    /// With the turn's index.
    Retry(usize),
    Practice(Task),
}

#[component]
fn Overview(
    game: Reviewed,
    rated: Consultation<RateTurns>,
    shows_figures: RwSignal<bool>,
    on_close: Callback<()>,
    /// Both take the turn's index.
    on_retry: Callback<usize>,
    on_practice: Callback<usize>,
    onward: ViewFn,
) -> impl IntoView {
    focus::take();
    let (messages, [heading, detail]) = (expect_context::<Messages>(), (game.title)());
    let (rules, is_given_up) = (game.solo.rules(), !game.solo.shows_skill());
    let fitting = text().fitting_guesses(rules, game.solo.rows(), game.friend.as_deref());
    let turns = Memo::new(move |_| rated.draft().unwrap_or_default().turns);
    let settled = Memo::new(move |_| rated.draft().map_or(0, |it| it.settled));
    let takeaway = Memo::new(move |_| {
        (!turns.read().is_empty()).then(|| text().takeaway(rules, &turns.read(), is_given_up))
    });
    Effect::new(move || takeaway.get().into_iter().for_each(|words| messages.announce(words)));
    let retry = move |index: usize| {
        let is_poor =
            move || turns.read().get(index).is_some_and(|it| it.comment().better.is_some());
        view! {
            <Show when=move || shows_figures.get() || is_poor()>
                <Button
                    label=t!("retry-turn")
                    look=Look::Link
                    on_press=move || on_retry.run(index)
                />
            </Show>
        }
    };
    let rival = StoredValue::new(game.rival.clone());
    let decider = Memo::new(move |_| rated.draft()?.decider.zip(Some(rival.get_value()?.0)));
    let reply = move |index: usize| {
        let (name, rows) = rival.get_value()?;
        rows.get(index).map(|&row| view! { <RivalsRow name index row /> })
    };
    let is_decisive = move |index| decider.get().is_some_and(|(it, _)| it.round() == index);
    view! {
        <div class="page review">
            <div class="verdict" tabindex="-1" data-home>
                <Title heading detail=text().paragraph([fitting, detail]) />
                <Button label=t!("back") on_press=on_close />
            </div>
            <div class="overview">
                <ShowLet some=decider let((decider, name))>
                    <DeciderCard decider name />
                </ShowLet>
                <Show when=move || takeaway.read().is_some()>
                    <Takeaway rules turns is_given_up on_retry on_practice />
                </Show>
                <Button
                    label=t!("review-figures")
                    look=Look::Link
                    expanded=shows_figures
                    on_press=move || shows_figures.update(|it| *it = !*it)
                />
                <Wait progress=rated.progress label=t!("review-rating") />
                <Show when=shows_figures>
                    <Figures game=game.clone() rated turns />
                </Show>
            </div>
            <div class="card turns">
                <For
                    each=move || turns.get().into_iter().enumerate()
                    key=|turn| turn.clone()
                    let((index, turn))
                >
                    <div class="round" class:decisive=move || is_decisive(index)>
                        <RatedTurn
                            rules
                            index
                            turn
                            shows_figures=move || shows_figures.get() && index < settled.get()
                        >
                            {retry(index)}
                        </RatedTurn>
                        {reply(index)}
                    </div>
                </For>
            </div>
            <div class="footer">
                <Toast />
                {onward.run()}
            </div>
        </div>
    }
}

/// Skill and luck, and the codes left beside Master's.
#[component]
fn Figures(
    game: Reviewed,
    rated: Consultation<RateTurns>,
    turns: Memo<Vec<Turn>>,
) -> impl IntoView {
    let Reviewed { solo, friend, .. } = game;
    let (is_devious, shows_skill) = (solo.difficulty().devious, solo.shows_skill());
    let master = Consultation::new(move || Some(MasterLine::of(solo.round())));
    let name = friend.unwrap_or_else(|| t!("score-you"));
    let chart = move || {
        let turns = turns.read();
        let (all, own) = (turns.first()?.before(), turns.iter().map(Turn::after).collect());
        let (name, master) = (name.clone(), master.answer().unwrap_or_default());
        Some(view! { <CodesChart name all own master /> })
    };
    view! {
        <ShowLet some=move || rated.answer()?.balance let(balance)>
            <Card title=if is_devious { t!("review-against-par") } else { t!("review-balance") }>
                <BalanceFigures balance is_devious shows_skill />
            </Card>
        </ShowLet>
        <Card title=t!("review-codes")>
            {chart}
            <Wait progress=master.progress label=t!("review-master-playing") />
        </Card>
    }
}
