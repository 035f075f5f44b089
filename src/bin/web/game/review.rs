//! The review of a finished game.

use leptos::prelude::*;
use mastermind::{
    coach::Turn,
    game::Game,
    protocol::{MasterLine, RateTurns},
};

use super::retry::Retry;
use crate::{
    browser::focus,
    coach::{BalanceFigures, CodesChart, KeyMoment, RatedTurn},
    state::{Consultation, Detour, Messages, t, text},
    ui::{Button, Card, Look, Title, Toast, Wait},
};

#[component]
pub fn Review(
    game: Game,
    #[prop(into)] on_close: Callback<()>,
    /// A heading and a line under it, for a game that someone else played.
    #[prop(optional)]
    title: Option<(String, String)>,
    /// The buttons that lead on from the game.
    #[prop(optional, into)]
    onward: ViewFn,
) -> impl IntoView {
    let messages = expect_context::<Messages>();
    let title = title.unwrap_or_else(|| (text().headline(&game), text().footnotes(&game)));
    let game = StoredValue::new(game);
    // These outlive a retry, so that coming back from it needs no second wait.
    let rated = Consultation::new(move || {
        Some(RateTurns { transcript: game.read_value().round().transcript(), from: 0 })
    });
    let master = Consultation::new(move || Some(MasterLine::of(&game.read_value())));
    rated.on_answer(move |_, rated| {
        if let Some(balance) = rated.balance {
            messages.announce(t!("review-ready", skill = balance.skill()));
        }
    });

    let retried = Detour::<usize>::new();
    let ratings = move || {
        let on_retry = Callback::new(move |index| retried.open(index));
        view! { <Ratings game title=title.clone() rated master on_close on_retry onward=onward.clone() /> }
    };
    view! {
        <ShowLet some=move || retried.get() fallback=ratings let(from)>
            <Retry start=game.read_value().retry(from) on_close=move || retried.close() />
        </ShowLet>
    }
}

#[component]
fn Ratings(
    game: StoredValue<Game>,
    title: (String, String),
    rated: Consultation<RateTurns>,
    master: Consultation<MasterLine>,
    on_close: Callback<()>,
    /// Takes the turn's index.
    on_retry: Callback<usize>,
    onward: ViewFn,
) -> impl IntoView {
    focus::take();
    let game = game.get_value();
    let (rules, is_devious) = (game.rules(), game.difficulty().devious);
    let turns = Memo::new(move |_| rated.draft().unwrap_or_default().turns);
    let balance = Memo::new(move |_| rated.answer()?.balance);
    let chart = move || {
        let turns = turns.read();
        let (all, own) = (turns.first()?.before(), turns.iter().map(Turn::after).collect());
        Some(view! { <CodesChart all own master=master.answer().unwrap_or_default() /> })
    };
    let (heading, detail) = title;
    view! {
        <div class="page review">
            <div class="verdict" tabindex="-1" data-home>
                <Title heading detail />
                <Button label=t!("back") on_press=on_close />
            </div>
            <div class="overview">
                <Show when=move || balance.read().is_some()>
                    <KeyMoment rules turns=turns.get_untracked() on_retry />
                </Show>
                <Card title=t!("review-balance")>
                    <ShowLet some=balance let(balance)>
                        <BalanceFigures balance is_devious />
                    </ShowLet>
                    <Wait progress=rated.progress label=t!("review-rating") />
                </Card>
                <Card title=t!(
                    "review-codes"
                )>
                    {chart} <Show when=move || balance.read().is_some()>
                        <Wait progress=master.progress label=t!("review-master-playing") />
                    </Show>
                </Card>
            </div>
            <div class="card turns">
                <For
                    each=move || turns.get().into_iter().enumerate()
                    key=|&(index, _)| index
                    let((index, turn))
                >
                    <RatedTurn rules index turn>
                        <Button
                            label=t!("retry-turn")
                            look=Look::Link
                            on_press=move || on_retry.run(index)
                        />
                    </RatedTurn>
                </For>
            </div>
            <div class="footer">
                <Toast />
                {onward.run()}
            </div>
        </div>
    }
}
