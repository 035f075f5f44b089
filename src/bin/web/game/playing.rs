//! A game that is played guess by guess: its boards, its controls and the panels beside them.

use mastermind::{Rules, game::Playable, protocol::CodesLeft, round::Difficulty};

use super::pieces::{TableBoard, TableControls, TableNotes};
use crate::{
    board::{
        BoardLayout, Boards, Controls, Heading, Legend, Recital, RulesButton, RulesLine, Side,
    },
    coach::{Caption, CoachCard, ParLine, outgrow_captions},
    prelude::*,
    state::{Consultation, Messages, Seat, Table, Viewport, t, text, use_settings},
    ui::{Card, Wait},
};

/// The other side of a game that has two.
#[derive(Clone)]
pub struct Opponent {
    pub board: ViewFn,
    /// What stands above the controls.
    pub mind: ViewFn,
    /// Its rows, in words.
    pub recital: Signal<String>,
}

/// Sits down at a game that is played guess by guess.
pub fn use_table(game: impl Into<Seat>, is_cheating: bool) -> Table {
    Table::new(game.into(), is_cheating, conclude)
}

fn conclude(game: &dyn Playable) {
    let news = t!("game-over", headline = text().headline(game), secret = game.secret());
    expect_context::<Messages>().announce_more(news);
    outgrow_captions(game);
}

#[component]
pub fn Playing(
    table: Table,
    /// What stands above the board.
    #[prop(into)]
    heading: ViewFn,
    #[prop(optional_no_strip)] opponent: Option<Opponent>,
    #[prop(optional)] can_change_rules: bool,
    /// What takes the place of the controls once the game is over.
    children: ChildrenFn,
) -> impl IntoView {
    let (viewport, settings) = (expect_context::<Viewport>(), use_settings());
    let Table { game, rows, .. } = table;
    let (rules, difficulty) = (table.entry.rules, game.read_untracked().transcript().difficulty);

    let is_counting = move || settings.read().show_codes_left && game.read().has_coach();
    let counted = Consultation::new(move || {
        (is_counting() && !rows.read().is_empty()).then(|| CodesLeft(game.read().transcript()))
    });
    let counts = Memo::new(move |_| is_counting().then(|| counted.answer().unwrap_or_default()));

    let (is_duel, theirs) = (opponent.is_some(), opponent.as_ref().map(|it| it.recital));
    // On a phone, plain Classic goes without saying. A duel needs the room, and its rules stood
    // above the code that the player set.
    let is_plain = (rules, difficulty) == (Rules::CLASSIC, Difficulty::default());
    let needs_rules_line = !is_duel && !is_plain;
    let (their_board, mind) = opponent.map(|it| (it.board, it.mind)).unwrap_or_default();
    let recital = move || {
        text().paragraph([text().recital(&rows.read(), None), theirs.get().unwrap_or_default()])
    };
    let tally = Signal::derive(move || {
        let turn = game.read().open_row().map_or(rows.read().len(), |index| index + 1);
        t!("tally", duel = is_duel, turn = turn, limit = rules.guesses())
    });
    let is_practice = move || game.read().cracking().is_some_and(|it| it.is_mere_practice());
    let tally = move || {
        view! {
            {tally}
            <Show when=is_practice>" "<small>{t!("tally-practice")}</small></Show>
        }
    };
    let caption = move || (!is_duel).then(|| view! { <Caption table /> });
    view! {
        <BoardLayout>
            <Heading slot>
                {heading.run()}
                <Show when=move || needs_rules_line && !viewport.is_wide()>
                    <RulesLine rules difficulty can_change=false />
                </Show>
            </Heading>
            <Boards slot>
                <Recital words=recital />
                <TableBoard table counts caption>
                    <Show when=can_change_rules && !is_duel fallback=tally>
                        <RulesButton rules>{tally()}</RulesButton>
                    </Show>
                </TableBoard>
                {their_board.run()}
            </Boards>
            <Controls slot>
                {mind.run()} {difficulty.devious.then(|| view! { <ParLine table /> })}
                <Wait progress=table.dodging label=t!("dodging") on_cancel=table.on_cancel() />
                <Wait progress=counted.progress /> <TableControls table children />
            </Controls>
            <Side slot>
                <div class="card">
                    <RulesLine rules difficulty can_change=can_change_rules />
                    <Legend rules />
                </div>
                <CoachCard table />
                <Card title=t!("notes-title")>
                    <TableNotes table />
                </Card>
            </Side>
        </BoardLayout>
    }
}
