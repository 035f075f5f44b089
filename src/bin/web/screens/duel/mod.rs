//! Duel: the player and the computer race to crack each other's code, five times to a contest.

mod contest;
mod rival;
mod setup;

use mastermind::{
    game::{Cracking, Duel, Ladder, Playable, Rung},
    rules::{Rules, Workload},
    storage::{changes, slots},
};

use crate::{
    board::RulesDialog,
    browser::{clock::now, rng},
    game::{GameView, OwnGameOffer, ShareButtons, loss_warning, use_new_game, use_table},
    prelude::*,
    state::{Address, Saved, Saves, t, text},
    ui::{Button, Loaded, Look, loaded},
};
use contest::{ContestEnd, ScoreLine};
use rival::use_opponent;
use setup::Setup;

#[cfg_attr(feature = "split", wasm_split_helpers::wasm_split(games, fallible))]
pub fn screen() -> Loaded {
    loaded(DuelScreen)
}

#[component]
fn DuelScreen() -> impl IntoView {
    let (link, saves) = (expect_context::<Address>().link(), expect_context::<Saves>());
    saves.write(|store| changes::sweep::<Duel>(store, now()));
    let finished = saves.watch_all(&slots::DUEL_RECORDS, |store| store.all(&slots::DUEL_RECORDS));
    let ladder = Memo::new(move |_| Ladder::of(finished.read().iter()));
    let duels = move |(slot, is_cheating)| {
        let waiting = ladder.read_untracked().next();
        let first = move || link.read().first_duel(waiting, now(), &mut rng());
        let game = Saved::open(slot, first).kept();
        view! {
            <Afresh key=move || game.with(|it| (it.solo().deal(), it.rules())) let((_, rules))>
                <OneDuel game rules ladder is_cheating />
            </Afresh>
        }
    };
    view! {
        <OwnGameOffer slot_of=slots::duel is_under_way=Duel::is_under_way />
        <Afresh key=move || link.with(|it| (slots::duel(it), it.cheat)) children=duels />
    }
}

#[component]
fn OneDuel(
    game: Saved<Duel>,
    rules: Rules,
    ladder: Memo<Ladder>,
    is_cheating: bool,
) -> impl IntoView {
    let opponent = Memo::new(move |_| game.read().opponent());
    let replace = use_new_game(slots::duel);
    let begin = Callback::new(move |(rules, it)| replace(Duel::new(rules, it, now(), &mut rng())));
    let on_new = Callback::new(move |()| begin.run((rules, opponent.get())));
    let on_next = Callback::new(move |()| replace(game.get().next(now(), &mut rng())));
    let on_submit = move |rules: Rules, _| {
        Workload::Solving.check(rules).map_err(|error| text().sentence(&error))?;
        begin.run((rules, opponent.get()));
        Ok(())
    };
    let against = Memo::new(move |_| game.read().is_set_up().then(|| opponent.get()));
    view! {
        <ShowLet
            some=against
            fallback=move || view! { <Setup game opponent ladder begin /> }
            let(opponent)
        >
            <Bout game opponent is_cheating on_new on_next />
        </ShowLet>
        <RulesDialog rules on_submit warning=loss_warning(game) />
    }
}

/// A duel that has begun.
#[component]
fn Bout(
    game: Saved<Duel>,
    opponent: Rung,
    is_cheating: bool,
    on_new: Callback<()>,
    on_next: Callback<()>,
) -> impl IntoView {
    let table = use_table(game, is_cheating);
    let rival = opponent.strategy().map(|strategy| use_opponent(game, table, strategy));
    let heading = move || opponent.strategy().map(|_| view! { <ScoreLine game /> });
    let advice = move || view! { <ContestEnd game /> };
    let onward = move || match game.with(|it| (it.contest_ending(), it.next_opponent())) {
        (None, _) => t!("duel-next"),
        (_, next) if next == opponent => t!("rematch"),
        (_, next) => t!("duel-next-opponent", name = next),
    };
    view! {
        <GameView table on_new heading opponent=rival advice>
            <ShareButtons game />
            <Button label=untrack(onward) look=Look::Primary on_press=on_next />
        </GameView>
    }
}
