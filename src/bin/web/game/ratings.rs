//! The review itself: each turn rated, and the way to try one again.

use mastermind::{
    coach::Turn,
    game::Playable,
    protocol::{MasterLine, RateTurns},
};

use super::{retry::Retry, reviewed::Reviewed};
use crate::{
    browser::focus,
    coach::{BalanceFigures, CodesChart, KeyMoment, RatedTurn},
    prelude::*,
    state::{Consultation, Detour, Messages, t},
    ui::{Button, Card, Look, Title, Toast, Wait},
};

#[component]
pub fn Ratings(game: Reviewed, on_close: Callback<()>, onward: ViewFn) -> impl IntoView {
    let messages = expect_context::<Messages>();
    let game = StoredValue::new(game);
    // These outlive a retry, so that coming back from it needs no second wait.
    let rated = Consultation::new(move || {
        Some(RateTurns { transcript: game.read_value().solo.transcript(), from: 0 })
    });
    let master = Consultation::new(move || Some(MasterLine::of(game.read_value().solo.round())));
    rated.on_answer(move |_, rated| {
        messages.announce(match rated.balance.filter(|_| game.read_value().solo.shows_skill()) {
            Some(balance) => t!("review-ready", skill = balance.skill()),
            None => t!("skill-unrated"),
        });
    });

    let retried = Detour::<usize>::new();
    let ratings = move || {
        let on_retry = Callback::new(move |index| retried.open(index));
        view! { <Overview game=game.get_value() rated master on_close on_retry onward=onward.clone() /> }
    };
    view! {
        <ShowLet some=move || retried.get() fallback=ratings let(from)>
            <Retry start=game.read_value().solo.retry(from) on_close=move || retried.close() />
        </ShowLet>
    }
}

#[component]
fn Overview(
    game: Reviewed,
    rated: Consultation<RateTurns>,
    master: Consultation<MasterLine>,
    on_close: Callback<()>,
    /// Takes the turn's index.
    on_retry: Callback<usize>,
    onward: ViewFn,
) -> impl IntoView {
    focus::take();
    let (solo, [heading, detail]) = (game.solo, (game.title)());
    let (rules, is_devious) = (solo.rules(), solo.difficulty().devious);
    let shows_skill = solo.shows_skill();
    let turns = Memo::new(move |_| rated.draft().unwrap_or_default().turns);
    let balance = Memo::new(move |_| rated.answer()?.balance);
    let chart = move || {
        let turns = turns.read();
        let (all, own) = (turns.first()?.before(), turns.iter().map(Turn::after).collect());
        Some(view! { <CodesChart all own master=master.answer().unwrap_or_default() /> })
    };
    view! {
        <div class="page review">
            <div class="verdict" tabindex="-1" data-home>
                <Title heading detail />
                <Button label=t!("back") on_press=on_close />
            </div>
            <div class="overview">
                <ShowLet some=move || rated.answer() let(rated)>
                    <KeyMoment rules turns=rated.turns is_given_up=!shows_skill on_retry />
                </ShowLet>
                <Card title=t!("review-balance")>
                    <ShowLet some=balance let(balance)>
                        <BalanceFigures balance is_devious shows_skill />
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
