//! A game in play: its board, its controls and the panels beside them.

use leptos::prelude::*;
use mastermind::internal::{Game, Link, Outcome, capitalized, count};

use crate::{
    app::{App, use_app},
    browser::focus,
    components::{
        Board, Card, Confirm, Entry, EntryButtons, Legend, Menu, NotesGrid, Palette, RulesLine,
        SecretRow, Sheet, SheetId, button,
    },
    slot::Slot,
    views::{effect, keyed, live, memo, text, when},
};

#[component]
pub fn Table(
    game: Slot<Game>,
    /// Starts a new game, on a screen that has them for the asking.
    #[prop(optional)]
    on_new: Option<Callback<()>>,
    can_cheat: bool,
    /// What takes the place of the controls once the game is over.
    children: ChildrenFn,
) -> impl IntoView {
    let app = use_app();
    let rules = game.peek().rules();
    let rows = memo(move || game.read().rows().to_vec());
    let is_open = memo(move || !game.read().is_over());
    let is_cheating = memo(move || can_cheat && app.link.read().cheat);
    let secret = memo(move || {
        let game = game.read();
        let is_shown = game.is_over() || (is_cheating.get() && game.is_practice());
        is_shown.then(|| game.round().secret())
    });
    // This also saves a fresh game, so that a reload or a second tab finds the same secret.
    effect(move || {
        let is_cheating = is_cheating.get();
        game.update(|game| is_cheating.then(|| game.cheat()));
    });

    let entry = Entry::new(
        move || game.read().editor,
        move |edit| game.update(|game| game.editor.apply(edit)),
        move || check(app, game),
    );
    let controls = move |is_open: bool| {
        match is_open {
        true => view! {
            <Palette entry rows />
            <div class="actions">
                {when(move || !app.is_wide.get(), move || button("Notes", "", move || app.open(SheetId::Notes)))}
                <EntryButtons entry submit="Check" />
            </div>
        }
        .into_any(),
        false => children(),
    }
    };
    let turn = move || {
        let turn = rows.read().len() + usize::from(is_open.get());
        format!("{turn} / {}", rules.guesses())
    };
    let rules_line = move || view! { <RulesLine rules can_change=on_new.is_some() /> };
    view! {
        <div class="screen">
            <div class="table">
                <div class="heading">
                    {when(move || is_cheating.get(), move || view! { <CheatLabel /> })}
                    {when(move || !app.is_wide.get(), rules_line)}
                </div>
                <Board rules rows entry=(entry, is_open)>
                    <SecretRow rules secret>{text(turn)}</SecretRow>
                </Board>
                <div class="controls">
                    <Toast />
                    {keyed(move || is_open.get(), controls)}
                </div>
            </div>
            {when(move || app.is_wide.get(), move || view! {
                <div class="side">
                    <div class="card">{rules_line()}<Legend rules /></div>
                    <Card title="Your notes"><NotesGrid game /></Card>
                </div>
            })}
        </div>
        {when(move || !app.is_wide.get(), move || view! {
            <Sheet id=SheetId::Notes title="Your notes"><NotesGrid game /></Sheet>
        })}
        <GameMenu game on_new />
    }
}

fn check(app: App, game: Slot<Game>) {
    match game.update(Game::check) {
        Ok(row) => {
            let number = game.peek().rows().len();
            report(app, game, format!("Guess {number}: {}", row.spoken()));
        }
        Err(error) => app.tell(format!("{}.", capitalized(&error.to_string()))),
    }
}

/// Announces a move, and the end of the game if that was it.
fn report(app: App, game: Slot<Game>, mut news: String) {
    let game = game.peek();
    if game.is_over() {
        news +=
            &format!(" {}. The secret was {}.", headline(&game), game.round().secret().spoken());
        focus::go_home();
    }
    app.announce(news);
}

fn headline(game: &Game) -> String {
    match game.round().outcome() {
        Some(Outcome::Won) => format!("You won in {}", count(game.rows().len(), "guess")),
        _ if game.round().is_given_up() => "You gave up".to_owned(),
        _ => "You lost: no guesses left".to_owned(),
    }
}

/// How the game ended.
#[component]
pub fn Verdict(game: Slot<Game>) -> impl IntoView {
    let game = game.peek();
    let remark = if game.is_practice() { "A practice game." } else { "" };
    view! {
        <div class="verdict">
            <h2>{headline(&game)}</h2>
            <p class="muted">{remark}</p>
        </div>
    }
}

/// The last thing that the player was told, floating above the controls.
#[component]
pub fn Toast() -> impl IntoView {
    let toast = use_app().toast;
    live(move || {
        let text = toast.get();
        (!text.is_empty())
            .then(|| view! { <p class="toast" aria-hidden="true">{text}</p> }.into_any())
    })
}

#[component]
fn CheatLabel() -> impl IntoView {
    let app = use_app();
    let turn_off = move || app.set_link(Link { cheat: false, ..app.link.get_untracked() });
    view! {
        <div class="notice cheat">
            <p>"Cheat mode"</p>
            {button("Turn off", "link", turn_off)}
        </div>
    }
}

#[component]
fn GameMenu(game: Slot<Game>, on_new: Option<Callback<()>>) -> impl IntoView {
    let app = use_app();
    let give_up = Callback::new(move |()| {
        game.update(Game::give_up);
        report(app, game, String::new());
    });
    let ask_first = move |question, act: Callback<()>| {
        move || {
            let is_under_way = game.peek().is_under_way();
            app.sheet.set(is_under_way.then_some(question));
            if !is_under_way {
                act.run(());
            }
        }
    };
    view! {
        <Menu>
            {on_new.map(|on_new| button("New game", "", ask_first(SheetId::StartAnew, on_new)))}
            {on_new.map(|_| button("Change rules", "", move || app.open(SheetId::Rules)))}
            {(!game.peek().is_over()).then(|| button("Give up", "", ask_first(SheetId::GiveUp, give_up)))}
        </Menu>
        <Confirm
            id=SheetId::GiveUp
            title="Give up?"
            consequence="You will see the secret, and the game is lost."
            yes="Give up"
            on_yes=give_up
        />
        {on_new.map(|on_yes| view! {
            <Confirm
                id=SheetId::StartAnew
                title="Start a new game?"
                consequence="This gives up the game in progress."
                yes="New game"
                on_yes
            />
        }.into_any())}
    }
}
