//! How to play, and how to read a clue.

use leptos::either::Either;
use mastermind::{
    game::Solo,
    links::Route,
    round::Difficulty,
    rules::{ClueKind, Rules},
    storage::changes,
};

use super::pegs::{Peg, Pegs, Plate, Scored};
use crate::{
    browser::{clock::now, rng},
    prelude::*,
    state::{Address, DialogId, Saves, t},
    ui::{Button, Dialog, Glyph, Icon, Later, Loaded, Look, loaded},
};

/// How to read a clue, in a line for each mark.
#[component]
pub fn Legend(rules: Rules) -> impl IntoView {
    let (alphabet, marks) = (rules.alphabet(), rules.clues().marks().iter().copied());
    if rules.clues() == ClueKind::Places {
        let lines = rules.symbols().cycle().zip(marks).map(|(symbol, mark)| {
            view! {
                <p class="legend">
                    <Peg symbol mark />
                    <span>{t!("legend-place", mark = mark.key(), alphabet = alphabet)}</span>
                </p>
            }
        });
        Either::Left(lines.collect_view())
    } else {
        let lines = marks.map(|mark| {
            view! {
                <p class="legend">
                    <Plate marks=[mark] />
                    <span>{t!("legend-marker", mark = mark.key(), alphabet = alphabet)}</span>
                </p>
            }
        });
        Either::Right(lines.collect_view())
    }
}

#[component]
pub fn HelpDialog() -> impl IntoView {
    view! {
        <Dialog id=DialogId::Help title=t!("help-title")>
            <Later load=help />
        </Dialog>
    }
}

#[cfg_attr(feature = "split", wasm_split_helpers::wasm_split(dialogs, fallible))]
fn help() -> Loaded {
    loaded(Help)
}

#[component]
fn Help() -> impl IntoView {
    view! {
        <p>{t!("help-goal")}</p>
        <Example rules=Rules::CLASSIC secret="bbyr" guess="ybrg" />
        <p>{t!("help-example")}</p>
        <p>{t!("help-digits")}</p>
        <Example rules=Rules::DIGITS secret="0395" guess="3097" />
        <TryEasy />
        <h2 class="eyebrow">{t!("help-touch-title")}</h2>
        <p>{t!("help-touch")}</p>
        <LongPresses />
        <h2 class="eyebrow">{t!("help-keys-title")}</h2>
        <p>{t!("help-keys")}</p>
    }
}

/// Each as a peg under a finger, and the row that comes of it.
#[component]
fn LongPresses() -> impl IntoView {
    let symbol = Rules::CLASSIC.symbols().next()?;
    let pictured = move |words: String, outcome: AnyView| {
        view! {
            <div class="long-press">
                <span class="pressed">
                    <Peg symbol />
                </span>
                <Icon glyph=Glyph::Back />
                <span class="pegs">{outcome}</span>
                <p>{words}</p>
            </div>
        }
    };
    let filled = [symbol; 4].map(|symbol| view! { <Peg symbol /> });
    let held = view! {
        <span class="held">
            <Peg symbol />
            <Icon glyph=Glyph::Lock />
        </span>
    };
    Some([pictured(t!("help-fill"), filled.into_any()), pictured(t!("help-hold"), held.into_any())])
}

/// Leads to a game of Easy, and leaves any other game as it is.
#[component]
pub fn TryEasy(#[prop(optional)] look: Look) -> impl IntoView {
    let (address, saves) = (expect_context::<Address>(), expect_context::<Saves>());
    let go = move || {
        let easy = Solo::random(Rules::EASY, Difficulty::default(), now(), &mut rng());
        let link = saves.write(|store| changes::try_easy(store, &address.link().get(), &easy));
        address.open(&link.query(), &Route::Play);
    };
    view! { <Button label=t!("try-easy") look on_press=go /> }
}

/// A secret and a guess, scored by the game itself.
#[component]
fn Example(rules: Rules, secret: &'static str, guess: &'static str) -> impl IntoView {
    let codes = rules.parse_code(secret).ok().zip(rules.parse_code(guess).ok());
    codes.map(|(secret, guess)| {
        let row = rules.row(secret, guess);
        view! {
            <div
                class="example"
                role="img"
                aria-label=t!("help-example-label", secret = secret, row = row)
            >
                <span>{t!("secret")}</span>
                <span class="scored">
                    <Pegs code=secret />
                </span>
                <span>{t!("guess")}</span>
                <span class="scored">
                    <Scored row />
                </span>
            </div>
        }
    })
}
