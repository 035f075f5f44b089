//! A game in play: its board, its controls and the panels beside them.

use leptos::prelude::*;
use mastermind::internal::{Difficulty, Edit, Game, Rules, Strategy, Topic, sentence};

use super::{
    checker::Checker,
    rival::{RivalBoard, RivalMind},
};
use crate::{
    app::use_app,
    components::{
        Board, Card, Confirm, Entry, EntryButtons, HintCard, LAST_STEP, Legend, NotesGrid, Palette,
        RulesLine, SecretRow, Sheet, SheetId, Toast, button,
    },
    consult::consult,
    slot::Slot,
    views::{effect, keyed, memo, text, when},
};

#[component]
pub fn Table(
    game: Slot<Game>,
    /// What stands above the board.
    heading: Callback<(), AnyView>,
    /// Whether the secret is on show before the end.
    is_exposed: Memo<bool>,
    can_change: bool,
    /// What takes the place of the controls once the game is over.
    children: ChildrenFn,
) -> impl IntoView {
    let app = use_app();
    let (rules, difficulty) = (game.peek().rules(), game.peek().round().difficulty());
    let rival = game.peek().rival().map(|rival| rival.strategy);
    let rows = memo(move || game.read().rows().to_vec());
    let is_over = memo(move || game.read().is_over());
    let number = memo(move || {
        let is_open = !is_over.get() && game.read().round().outcome().is_none();
        if is_open { rows.read().len() + 1 } else { 0 }
    });
    let secret =
        memo(move || (is_over.get() || is_exposed.get()).then(|| game.read().round().secret()));
    let checker = Checker::new(game);
    let entry = Entry::of_game(game, move || checker.check_with_care());
    let copy = Callback::new(move |index: usize| {
        let row = rows.read_untracked().get(index).copied();
        row.into_iter().for_each(|row| entry.edit(Edit::Copy(row.guess)));
    });

    let counted = consult(move || {
        let is_wanted = app.settings.read().show_codes_left && !rows.read().is_empty();
        is_wanted.then(|| game.peek().question(Topic::Counts))
    });
    let counts = memo(move || counted.counts());
    let (hint_step, cited) = (RwSignal::new(0_usize), RwSignal::new(Vec::new()));
    effect(move || {
        number.track();
        hint_step.set(0);
    });
    let shows_hint = memo(move || hint_step.get() > 0);
    effect(move || {
        if !shows_hint.get() {
            cited.set(Vec::new());
        }
    });
    let ask_hint = move || match Strategy::Master.check(rules) {
        Ok(()) => hint_step.set(LAST_STEP.min(hint_step.get_untracked() + 1)),
        Err(error) => app.tell(sentence(&format!("no hints here: {error}"))),
    };

    let controls = move |is_over: bool| match is_over {
        true => children(),
        false => view! {
            <Palette entry rows />
            <div class="actions">
                {button("Hint", "", ask_hint)}
                {when(
                    move || !app.is_wide.get(),
                    move || button("Notes", "", move || app.open(SheetId::Notes)),
                )}
                <EntryButtons entry submit="Check" />
            </div>
        }
        .into_any(),
    };
    let tally = move || {
        let turn = number.get().max(rows.read().len());
        format!("{}{turn} / {}", if rival.is_some() { "You · " } else { "" }, rules.guesses())
    };
    // On a phone, plain Classic under a heading of its own goes without saying.
    let needs_rules_line =
        can_change || (rules, difficulty) != (Rules::CLASSIC, Difficulty::default());
    let boards_class =
        move || if app.settings.read().show_codes_left { "boards counted" } else { "boards" };
    let rules_line = move || view! { <RulesLine rules difficulty can_change /> };
    view! {
        <div class="screen">
            <div class="table">
                <div class="heading">
                    {heading.run(())}
                    {when(move || !app.is_wide.get() && needs_rules_line, rules_line)}
                </div>
                <div class=boards_class>
                    <Board rules rows entry=(entry, number) on_row=("Copy", copy) cited counts>
                        <SecretRow rules name="Secret" secret>
                            {text(tally)}
                        </SecretRow>
                    </Board>
                    {rival.map(|strategy| view! { <RivalBoard game strategy /> }.into_any())}
                </div>
                <div class="controls">
                    {rival.map(|strategy| view! { <RivalMind game strategy /> }.into_any())}
                    {checker.dodging.wait_view("The computer is dodging")}
                    {counted.wait_view("")}
                    {when(
                        move || shows_hint.get() && !app.is_wide.get(),
                        move || view! { <HintCard game step=hint_step cited /> },
                    )}
                    <Toast />
                    {keyed(move || is_over.get(), controls)}
                </div>
            </div>
            {when(
                move || app.is_wide.get(),
                move || {
                    view! {
                        <div class="side">
                            <div class="card">{rules_line()}<Legend rules /></div>
                            {when(
                                move || shows_hint.get(),
                                move || view! { <HintCard game step=hint_step cited /> },
                            )}
                            <Card title="Your notes">
                                <NotesGrid game />
                            </Card>
                        </div>
                    }
                },
            )}
        </div>
        {when(
            move || !app.is_wide.get(),
            move || {
                view! {
                    <Sheet id=SheetId::Notes title="Your notes">
                        <NotesGrid game />
                    </Sheet>
                }
            },
        )}
        <Confirm
            id=SheetId::Contradiction
            title="Check this guess?"
            yes="Check anyway"
            on_yes=Callback::new(move |()| checker.check())
        />
    }
}
