//! Challenges: cracking a code from a link, and setting one.

use leptos::prelude::*;
use mastermind::internal::{Challenge, Difficulty, Game, RowEditor, Rules, count, sentence};

use super::game_view::GameView;
use crate::{
    app::use_app,
    browser::{location, now, share::share, storage},
    components::{
        CodePicker, Entry, Menu, RulesLine, RulesSheet, Toast, button, selectable, title,
    },
    route::Route,
    slot::Slot,
    views::{keyed, live},
};

#[component]
pub fn ChallengeScreen(token: String) -> impl IntoView {
    let app = use_app();
    let challenge = match Challenge::from_token(&token) {
        Ok(challenge) => challenge,
        Err(error) => {
            return view! {
                <div class="page">
                    <div class="card" role="alert">
                        {title("This link does not work".to_owned(), error.to_string())}
                    </div>
                    {button("Play a random code", "primary", move || app.go(&Route::Play))}
                </div>
                <Menu />
            }
            .into_any();
        }
    };
    let game = Slot::open(challenge.slot(), &|| challenge.start(now()));
    let heading = Callback::new(move |()| {
        let detail = match challenge.to_beat {
            Some(guesses) => format!("The score to beat is {}.", count(guesses.into(), "guess")),
            None => "Someone has set this code for you.".to_owned(),
        };
        title("Challenge".to_owned(), detail)
    });
    view! {
        <GameView game heading>
            {button("Play more", "primary", move || app.go(&Route::Play))}
        </GameView>
    }
    .into_any()
}

#[component]
pub fn SetChallengeScreen() -> impl IntoView {
    let app = use_app();
    let terms = RwSignal::new((
        app.link.read_untracked().rules.unwrap_or(Rules::CLASSIC),
        Difficulty::default(),
    ));
    let on_submit = Callback::new(move |(rules, difficulty): (Rules, Difficulty)| {
        if difficulty.devious {
            return Err("A devious game has no fixed code, so you cannot set one.".to_owned());
        }
        app.close_sheet();
        terms.set((rules, difficulty));
        Ok(())
    });
    let setter = move || {
        let (rules, difficulty) = terms.get();
        untrack(|| {
            view! {
                <Setter rules difficulty />
                <RulesSheet rules difficulty on_submit />
            }
        })
    };
    view! {
        <div class="page">{live(setter)}</div>
        <Menu />
    }
}

#[component]
fn Setter(rules: Rules, difficulty: Difficulty) -> impl IntoView {
    let app = use_app();
    let (editor, is_set) = (RwSignal::new(RowEditor::new(rules)), RwSignal::new(false));
    let entry = Entry::of_signal(editor, move || match editor.read_untracked().code() {
        Ok(_) => {
            is_set.set(true);
            app.announce("Your code is set and hidden.".to_owned());
        }
        Err(error) => app.tell(sentence(&error)),
    });
    keyed(
        move || is_set.get(),
        move |is_set| match editor.read_untracked().code() {
            Ok(secret) if is_set => {
                handing_over(Challenge { rules, hard: difficulty.hard, secret, to_beat: None })
            }
            _ => view! {
                {title(
                    "Set a code".to_owned(),
                    "Then send it as a link, or hand over this device.".to_owned(),
                )}
                <RulesLine rules difficulty can_change=true />
                <CodePicker entry submit="Set code" is_free=true />
            }
            .into_any(),
        },
    )
}

fn handing_over(challenge: Challenge) -> AnyView {
    let app = use_app();
    let hand_over = move || {
        // Whoever set the code is here, so the game is not counted.
        let mut game = challenge.start(now());
        game.cheat();
        storage::with(|store| {
            let saved: Option<Game> = store.load(&challenge.slot());
            if !saved.is_some_and(|saved| saved.is_under_way()) {
                store.save(&challenge.slot(), &game);
            }
        });
        app.go(&Route::Challenge(challenge.token()));
    };
    view! {
        {title(
            "Your code is set".to_owned(),
            "The link hides it from the eye, but is not secure.".to_owned(),
        )}
        {selectable("Challenge link", challenge.link(&location::site()))}
        <Toast />
        <div class="actions">
            {button("Hand over the device", "", hand_over)}
            {button(
                "Share link",
                "primary",
                move || share(app, challenge.share_text(&location::site())),
            )}
        </div>
    }
    .into_any()
}
