//! Duel: the player and the computer race to crack each other's code.

mod rival;

use mastermind::{
    game::{Cracking, Duel, Playable},
    rules::{Rules, Workload},
    solver::BuiltIn,
    storage::{changes, slots},
};
use rival::use_opponent;
use wasm_split_helpers::wasm_split;

use crate::{
    board::{CodePicker, RulesDialog, RulesLine},
    browser::{clock::now, rng},
    game::{GameView, OwnGameOffer, ShareButtons, loss_warning, use_new_game, use_table},
    prelude::*,
    state::{Address, Entry, Messages, Saved, Saves, t, text},
    ui::{Button, Loaded, Look, Menu, Segments, Title, loaded},
};

#[wasm_split(games, fallible)]
pub fn screen() -> Loaded {
    loaded(DuelScreen)
}

#[component]
fn DuelScreen() -> impl IntoView {
    let link = expect_context::<Address>().link();
    expect_context::<Saves>().write(|store| changes::sweep::<Duel>(store, now()));
    let duels = move |(slot, is_cheating)| {
        let game = Saved::open(slot, move || link.read().first_duel(now(), &mut rng())).kept();
        view! {
            <Afresh key=move || game.with(|it| (it.solo().deal(), it.rules())) let((_, rules))>
                <OneDuel game rules is_cheating />
            </Afresh>
        }
    };
    view! {
        <OwnGameOffer slot_of=slots::duel is_under_way=Duel::is_under_way />
        <Afresh key=move || link.with(|it| (slots::duel(it), it.cheat)) children=duels />
    }
}

#[component]
fn OneDuel(game: Saved<Duel>, rules: Rules, is_cheating: bool) -> impl IntoView {
    let strategy = Memo::new(move |_| game.read().rival().strategy);
    let replace = use_new_game(slots::duel);
    let begin = move |rules| replace(Duel::new(rules, strategy.get(), now(), &mut rng()));
    let on_new = Callback::new(move |()| begin(rules));
    let on_submit = move |rules: Rules, _| {
        Workload::Solving.check(rules).map_err(|error| text().sentence(&error))?;
        begin(rules);
        Ok(())
    };
    let against = Memo::new(move |_| game.read().is_set_up().then(|| strategy.get()));
    view! {
        <ShowLet some=against fallback=move || view! { <Setup game strategy /> } let(strategy)>
            <Race game strategy is_cheating on_new />
        </ShowLet>
        <RulesDialog rules on_submit warning=loss_warning(game) />
    }
}

#[component]
fn Race(
    game: Saved<Duel>,
    strategy: BuiltIn,
    is_cheating: bool,
    on_new: Callback<()>,
) -> impl IntoView {
    let table = use_table(game, is_cheating);
    view! {
        <GameView table on_new opponent=use_opponent(game, table, strategy)>
            <ShareButtons game />
            <Button label=t!("rematch") look=Look::Primary on_press=on_new />
        </GameView>
    }
}

#[component]
fn Setup(game: Saved<Duel>, strategy: Memo<BuiltIn>) -> impl IntoView {
    let messages = expect_context::<Messages>();
    let entry = Entry::new(
        move || game.read().desk().editor,
        move |edit| game.update(|game| game.desk_mut().editor.apply(edit)),
        move || match game.update(Duel::set_own_code) {
            Ok(()) => messages.announce(t!("duel-begins")),
            Err(error) => messages.tell(text().sentence(&error)),
        },
    );
    let about = Signal::derive(move || match strategy.get().check(entry.rules) {
        Ok(()) => text().strategy_description(strategy.get()),
        Err(error) => text().sentence(&error),
    });
    view! {
        <div class="page">
            <Title heading=t!("screen-duel") detail=t!("duel-detail") />
            <RulesLine rules=entry.rules />
            <div class="card">
                <Segments
                    label=t!("duel-opponent")
                    options=BuiltIn::OPPONENTS.map(|it| (it, text().say(&it))).to_vec()
                    value=strategy
                    on_change=move |strategy| game.update(|game| game.choose_rival(strategy))
                />
                <p class="muted">{about}</p>
            </div>
            <h2 class="eyebrow">{t!("duel-own-code")}</h2>
            <CodePicker entry submit=t!("duel-start") is_free=true />
        </div>
        <Menu />
    }
}
