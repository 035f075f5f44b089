//! Play: crack a random code, under any rules.

use leptos::prelude::*;
use mastermind::internal::{Game, Rules};

use super::table::{Table, Verdict};
use crate::{
    app::{App, use_app},
    browser::{now, rng, storage},
    components::{RulesForm, Sheet, SheetId, button},
    slot::Slot,
    views::keyed,
};

const SLOT: &str = "play";

#[component]
pub fn PlayScreen() -> impl IntoView {
    let app = use_app();
    keyed(
        move || app.link.read().slot(SLOT),
        move |name| {
            let game = Slot::open(name, &|| {
                let link = app.link.read_untracked();
                let rules = link.rules.unwrap_or(Rules::CLASSIC);
                match link.secret {
                    Some(secret) => Game::practice(rules, secret, now()),
                    None => Game::random(rules, Default::default(), now(), &mut rng()),
                }
            });
            keyed(move || game.read().id(), move |_| view! { <PlayTable game /> })
        },
    )
}

#[component]
fn PlayTable(game: Slot<Game>) -> impl IntoView {
    let app = use_app();
    let rules = game.peek().rules();
    let start = move |rules| start(app, game, Game::random(rules, Default::default(), now(), &mut rng()));
    let again = Callback::new(move |()| start(rules));
    let change_rules = Callback::new(move |rules| {
        start(rules);
        Ok(())
    });
    view! {
        <Table game on_new=again can_cheat=true>
            <Verdict game />
            <div class="actions">{button("Play again", "primary", move || again.run(()))}</div>
        </Table>
        <Sheet id=SheetId::Rules title="Rules">
            <RulesForm rules submit="Start" on_submit=change_rules>
                {game.peek().is_under_way().then(|| view! {
                    <p class="warning">"Starting gives up the game in progress."</p>
                }.into_any())}
            </RulesForm>
        </Sheet>
    }
}

/// Replaces the game on the table. If it came from a link that the new one does not match, the
/// link is left behind, taking care not to land on another game in progress.
fn start(app: App, game: Slot<Game>, next: Game) {
    app.close_sheet();
    game.update(Game::give_up);
    let link = app.link.get_untracked();
    if link.secret.is_none() && link.rules.is_none_or(|rules| rules == next.rules()) {
        game.update(|game| *game = next);
        app.announce("New game.".to_owned());
        return;
    }
    game.discard();
    let is_free = |link: &_| {
        let saved = storage::with(|store| {
            store.load::<Game>(&mastermind::internal::Link::slot(link, SLOT))
        });
        !saved.is_some_and(|game| game.is_under_way())
    };
    match [None, Some(next.rules())].map(|rules| link.with_rules(rules)).into_iter().find(is_free) {
        Some(free) => {
            storage::with(|store| store.save(&free.slot(SLOT), &next));
            app.set_link(free);
            app.announce("New game.".to_owned());
        }
        None => {
            app.set_link(link.with_rules(Some(next.rules())));
            app.tell("Here is your unfinished game under these rules.".to_owned());
        }
    }
}
