//! Friends: the ways to play with someone, and all that is going with them.

use mastermind::{
    game::{Exchange, Mover},
    links::Route,
    storage::{lookups, slots},
};

use crate::{
    prelude::*,
    state::{DialogId, Dialogs, Saves, t, text},
    ui::{Button, Destination, Glyph, Loaded, Menu, loaded},
};

/// The most that a list shows. An older link is still recognized when it is opened.
const LISTED: usize = 50;

#[cfg_attr(feature = "split", wasm_split_helpers::wasm_split(games, fallible))]
pub fn screen() -> Loaded {
    loaded(FriendsScreen)
}

#[component]
fn FriendsScreen() -> impl IntoView {
    let (saves, dialogs) = (expect_context::<Saves>(), expect_context::<Dialogs>());
    saves.write(|store| (store.claim_all(&slots::MATCHES), store.claim_all(&slots::SENT)));
    let all = Memo::new(move |_| saves.read(lookups::exchanges));
    view! {
        <div class="page friends">
            <h2 class="spoken">{t!("screen-friends")}</h2>
            <div class="doors">
                <Destination
                    route=Route::NewMatch
                    glyph=Glyph::Trophy
                    name=t!("friends-match")
                    about=t!("friends-match-about")
                />
                <Destination
                    route=Route::SetChallenge(None)
                    glyph=Glyph::Lock
                    name=t!("screen-set")
                    about=t!("friends-set-about")
                />
            </div>
            <Button label=t!("paste-link") on_press=move || dialogs.open(DialogId::PasteLink) />
            <Exchanges title=t!("friends-open") all are_over=false />
            <Exchanges title=t!("friends-done") all are_over=true />
        </div>
        <Menu />
    }
}

#[component]
fn Exchanges(title: String, all: Memo<Vec<Exchange>>, are_over: bool) -> impl IntoView {
    let listed = Memo::new(move |_| {
        let wanted = all.get().into_iter().filter(|it| (it.mover() == Mover::Nobody) == are_over);
        wanted.take(LISTED).collect::<Vec<_>>()
    });
    let item = |it: Exchange| {
        let ([name, about], mover) = (text().exchange(&it), it.mover().key());
        let glyph = if matches!(it, Exchange::Match(_)) { Glyph::Trophy } else { Glyph::Link };
        view! {
            <Destination route=it.route() glyph name about>
                <span class="mover" data-mover=mover>
                    {t!("friends-mover", mover = mover)}
                </span>
            </Destination>
        }
    };
    view! {
        <Show when=move || !listed.read().is_empty()>
            <h2 class="eyebrow">{title.clone()}</h2>
            {move || listed.get().into_iter().map(item).collect_view()}
        </Show>
    }
}
