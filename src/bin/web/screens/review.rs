//! The review of a finished game, and retrying its turns.

use leptos::prelude::*;
use mastermind::internal::{Answer, Game, Topic, Turn, Verdict, capitalized, grouped, hundredths};

use super::{
    review_summary::{balance_view, codes_chart},
    table::Table,
};
use crate::{
    app::use_app,
    browser::focus,
    components::{Card, Toast, button, pegs, scored, title},
    consult::{Consultation, consult},
    slot::Slot,
    views::{each, effect, keyed, live, memo, when},
};

#[component]
pub fn ReviewView(
    game: Game,
    on_close: Callback<()>,
    /// The buttons that lead on from the game.
    #[prop(optional)]
    onward: Option<Callback<(), AnyView>>,
) -> impl IntoView {
    let game = Slot::unsaved(game);
    // The number of the row being retried, or 0.
    let retried = RwSignal::new(0_usize);
    let rated = consult(move || Some(game.peek().question(Topic::Review { from: 0 })));
    let master = consult(move || {
        let game = game.peek();
        Some(game.question(Topic::MasterLine { secret: game.round().secret() }))
    });
    let balance = move || {
        if let Some(Answer::Balance(balance)) = rated.answers().pop() {
            Some(balance)
        } else {
            None
        }
    };
    let app = use_app();
    let is_done = memo(move || balance().is_some());
    effect(move || {
        if let Some(balance) = is_done.get().then(|| untrack(balance)).flatten() {
            app.announce(format!("The review is ready. Skill {} of 100.", balance.skill()));
        }
    });

    let turn = move |index: usize| {
        when(
            move || rated.answers().len() > index,
            move || {
                let retry = button("Retry this turn", "link", move || retried.set(index + 1));
                turns(rated).get(index).map(|turn| turn_view(index, turn, Some(retry)))
            },
        )
    };
    let review = move || {
        let (headline, afterword, rows) =
            (game.peek().headline(), game.peek().afterword(), game.peek().rows().len());
        let is_devious = game.peek().round().difficulty().devious;
        view! {
            <div class="page review">
                <div class="verdict" tabindex="-1" data-home="">
                    {title(headline, afterword)}
                    {button("Back", "", move || on_close.run(()))}
                </div>
                <div class="overview">
                    <Card title="Skill and luck">
                        {live(move || balance().map(|balance| balance_view(&balance, is_devious)))}
                        {rated.wait_view("Rating your guesses")}
                    </Card>
                    <Card title="Codes still possible">
                        {live(move || codes_chart(&turns(rated), &master.counts()))}
                        {when(move || is_done.get(), move || master.wait_view("Master is playing"))}
                    </Card>
                </div>
                <div class="card turns">{each(0..rows, turn)}</div>
                <div class="footer">
                    <Toast />
                    {onward.map(|onward| onward.run(()))}
                </div>
            </div>
        }
        .into_any()
    };
    keyed(
        move || retried.get(),
        move |number| {
            focus::take();
            let Some(from) = number.checked_sub(1) else { return review() };
            let on_close = Callback::new(move |()| retried.set(0));
            view! { <Retry original=game from on_close /> }.into_any()
        },
    )
}

fn turns(rated: Consultation) -> Vec<Turn> {
    let turn = |answer| if let Answer::Turn(turn) = answer { Some(turn) } else { None };
    rated.answers().into_iter().filter_map(turn).collect()
}

/// Such as `Good +0.06`.
fn grade(turn: &Turn) -> String {
    let name = capitalized(turn.verdict().name());
    let cost = if turn.verdict() == Verdict::Best {
        String::new()
    } else {
        format!(" +{}", hundredths(turn.cost()))
    };
    format!("{name}{cost}{}", if turn.exact { "" } else { " (estimate)" })
}

fn turn_view(index: usize, turn: &Turn, retry: Option<AnyView>) -> AnyView {
    let best = (turn.verdict() != Verdict::Best).then(|| {
        let label = format!("Best guess: {}", turn.best_guess.spoken());
        view! {
            <div class="best-guess" role="img" aria-label=label>
                <span>"Best"</span>
                {pegs(turn.best_guess)}
            </div>
        }
        .into_any()
    });
    view! {
        <div class="turn" role="group" aria-label=format!("Turn {}", index + 1)>
            <div class="scored" role="img" aria-label=turn.row.spoken()>
                {scored(turn.row)}
            </div>
            <div class="rating">
                <p class=format!("grade {}", turn.verdict().name())>{grade(turn)}</p>
                <p class="muted">
                    {format!("{} → {} left", grouped(turn.before), grouped(turn.after))}
                </p>
            </div>
            <p class="remark">{turn.remark.clone()}</p>
            {best}
            {retry}
        </div>
    }
    .into_any()
}

/// Plays on from an earlier row, as practice, and rates each try.
#[component]
fn Retry(original: Slot<Game>, from: usize, on_close: Callback<()>) -> impl IntoView {
    let app = use_app();
    let game = Slot::unsaved(original.peek().retry(from));
    let start_over = move || game.update(|game| *game = game.retry(from));
    let rows = memo(move || game.read().rows().len());
    let last = move || rows.get().saturating_sub(1);
    let rated = consult(move || {
        (rows.get() > from).then(|| game.peek().question(Topic::Review { from: last() }))
    });
    let rating = memo(move || {
        turns(rated)
            .first()
            .map(|turn| format!("{}. {}", grade(turn), turn.remark))
            .unwrap_or_default()
    });
    effect(move || {
        if !rating.read().is_empty() {
            app.announce(format!("{} {}", app.status.get_untracked(), rating.get_untracked()));
        }
    });
    let heading = Callback::new(move |()| {
        let last_try = move |_| {
            turns(rated)
                .first()
                .map(|turn| turn_view(last(), turn, Some(button("Try again", "link", start_over))))
        };
        view! {
            <div class="verdict">
                {title(
                    format!("Retrying turn {}", from + 1),
                    "Practice: each try is rated.".to_owned(),
                )}
                {button("Back to review", "", move || on_close.run(()))}
            </div>
            {keyed(move || rating.get(), last_try)}
            {rated.wait_view("Rating your guess")}
        }
        .into_any()
    });
    view! {
        <Table game heading is_exposed=memo(|| false) can_change=false>
            <div class="verdict">
                {title(game.peek().headline(), String::new())}
                {button("Start over", "primary", start_over)}
            </div>
        </Table>
    }
}
