//! A game in play: its boards, its controls and the panels beside them.

use leptos::prelude::*;
use mastermind::{
    coach::beat::Light,
    game::Game,
    protocol::CodesLeft,
    round::{Difficulty, editor::Edit},
    rules::{Row, Rules},
};

use super::{
    guessing::Guessing,
    rival::{RivalBoard, RivalMind},
};
use crate::{
    board::{
        Board, BoardLayout, Boards, Controls, EntryButtons, GameNotes, Heading, Legend, OpenRow,
        Palette, Recital, RowAction, RulesLine, SecretRow, Side,
    },
    coach::{Caption, HintCard, Hints},
    state::{Consultation, DialogId, Entry, Saved, Viewport, t, text, use_settings},
    ui::{Button, Card, Confirm, Toast, Wait},
};

#[component]
pub fn Playing(
    game: Saved<Game>,
    /// What stands above the board.
    #[prop(into)]
    heading: ViewFnOnce,
    #[prop(optional, into)] is_cheating: Signal<bool>,
    #[prop(optional)] can_change_rules: bool,
    /// What takes the place of the controls once the game is over.
    children: ChildrenFn,
) -> impl IntoView {
    let viewport = expect_context::<Viewport>();
    let (rules, difficulty) = game.with_untracked(|game| (game.rules(), game.difficulty()));
    let rival = game.read_untracked().rival().map(|rival| rival.strategy);
    let (guessing, hints) = (Guessing::new(game), Hints::new(game));
    let (entry, on_cancel) = (guessing.entry(), guessing.on_cancel());
    let rows = Memo::new(move |_| game.read().rows().to_vec());

    let settings = use_settings();
    let rows_to_note = Memo::new(move |_| settings.read().fills_notes.then(|| rows.read().len()));
    Effect::new(move || {
        if rows_to_note.get().is_some_and(|rows| rows > 0) {
            game.update(Game::add_plain_notes);
        }
    });
    let is_counting = move || settings.read().show_codes_left && game.read_untracked().has_coach();
    let counted = Consultation::new(move || {
        (is_counting() && !rows.read().is_empty())
            .then(|| CodesLeft(game.read().round().transcript()))
    });
    let counts = Memo::new(move |_| is_counting().then(|| counted.answer().unwrap_or_default()));

    // On a phone, plain Classic under a heading of its own goes without saying.
    let needs_rules_line =
        can_change_rules || (rules, difficulty) != (Rules::CLASSIC, Difficulty::default());
    let rules_line = move || view! { <RulesLine rules difficulty can_change=can_change_rules /> };
    // A phone has room for one panel: the notes or a hint.
    let shows_notes = RwSignal::new(false);
    let toggle_notes = move || {
        hints.close();
        shows_notes.update(|shown| *shown = !*shown);
    };
    let ask_hint = move || {
        shows_notes.set(false);
        hints.ask();
    };
    let recital = move || {
        let game = game.read();
        let theirs = game.rival().filter(|it| !it.rows().is_empty());
        let theirs = theirs.map(|it| text().recital(it.rows(), Some(it.strategy)));
        text().paragraph([text().recital(game.rows(), None)].into_iter().chain(theirs))
    };
    let controls = move || {
        view! {
            <Palette entry rows />
            <div class="actions">
                <Button label=t!("hint") on_press=ask_hint />
                <Show when=move || !viewport.is_wide()>
                    <Button label=t!("notes") expanded=shows_notes on_press=toggle_notes />
                </Show>
                <EntryButtons entry submit=t!("check") />
            </div>
        }
    };
    view! {
        <BoardLayout>
            <Heading slot>
                {heading.run()}
                <Show when=move || needs_rules_line && !viewport.is_wide()>{rules_line()}</Show>
            </Heading>
            <Boards slot>
                <Recital words=recital />
                <OwnBoard game entry rows is_cheating counts lights=move || hints.lights() />
                {rival.map(|strategy| view! { <RivalBoard game strategy /> })}
            </Boards>
            <Controls slot>
                {rival.map(|strategy| view! { <RivalMind game strategy on_cancel /> })}
                <Wait progress=guessing.dodging label=t!("dodging") on_cancel />
                <Wait progress=counted.progress /> <Show when=move || !viewport.is_wide()>
                    <div class="panels">
                        <HintCard hints />
                        <Show when=move || shows_notes.get() && !game.read().is_over()>
                            <div class="card" role="region" aria-label=t!("notes-title")>
                                <GameNotes game />
                            </div>
                        </Show>
                    </div>
                </Show> <Toast /> <Show when=move || game.read().is_over() fallback=controls>
                    {children()}
                </Show>
            </Controls>
            <Side slot>
                <div class="card">{rules_line()}<Legend rules /></div>
                <HintCard hints />
                <Card title=t!("notes-title")>
                    <GameNotes game />
                </Card>
            </Side>
        </BoardLayout>
        <Confirm
            id=DialogId::Contradiction
            title=t!("contradiction-title")
            consequence=move || guessing.warning.get().unwrap_or_default()
            yes=t!("check-anyway")
            on_yes=move || guessing.check()
        />
    }
}

#[component]
fn OwnBoard(
    game: Saved<Game>,
    entry: Entry,
    rows: Memo<Vec<Row>>,
    is_cheating: Signal<bool>,
    counts: Memo<Option<Vec<usize>>>,
    #[prop(into)] lights: Signal<Vec<Light>>,
) -> impl IntoView {
    let rules = entry.rules();
    let index = Memo::new(move |_| game.read().open_row());
    let secret = Memo::new(move |_| game.read().visible_secret(is_cheating.get()));
    let copy = RowAction {
        label: |number| t!("copy-row", number = number),
        is_lasting: false,
        act: Callback::new(move |index: usize| entry.edit(Edit::Copy(rows.get()[index].guess()))),
    };
    let cited = Memo::new(move |_| lights.read().iter().map(|it| it.row).collect::<Vec<_>>());
    let tally = move || {
        let turn = index.get().map_or(rows.read().len(), |index| index + 1);
        t!("tally", duel = game.read().rival().is_some(), turn = turn, limit = rules.guesses())
    };
    view! {
        <Board
            rules
            rows
            open=OpenRow {
                entry,
                index: index.into(),
                on_row: Some(copy),
            }
            cited
            lights
            counts
            caption=move || view! { <Caption game /> }
        >
            <SecretRow rules secret spoken=|code| t!("secret-spoken", code = code)>
                {tally}
                <Show when=move || {
                    game.read().is_mere_practice()
                }>" "<small>{t!("tally-practice")}</small></Show>
            </SecretRow>
        </Board>
    }
}
