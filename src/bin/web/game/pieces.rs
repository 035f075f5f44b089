//! The pieces that the screen of any kind of game is made of.

use mastermind::{
    coach::Light,
    game::{Finale, HintIntent, Intent},
    round::editor::Edit,
};

use crate::{
    board::{
        Badges, Board, Dock, EntryButtons, NotesGrid, OpenRow, Palette, Pencil, RowAction,
        SecretRow,
    },
    coach::CoachCard,
    prelude::*,
    state::{DialogId, Dialogs, Messages, Table, Viewport, t, text},
    ui::{Button, Confirm, Glyph, Icon, Menu, Outcome},
};

/// The player's own board. Its children stand beside the secret.
#[component]
pub fn TableBoard(
    table: Table,
    /// Whether the rows are all there will be. None can then be copied, so a tap always marks.
    #[prop(optional)]
    is_complete: bool,
    /// What is lit in place of the hint's rows.
    #[prop(optional, into)]
    lights: Signal<Option<Vec<Light>>>,
    #[prop(optional, into)] counts: Signal<Option<Vec<usize>>>,
    #[prop(optional, into)] caption: ViewFn,
    children: Children,
) -> impl IntoView {
    let Table { game, rows, entry, is_cheating, .. } = table;
    let rules = entry.rules;
    let copy = RowAction {
        label: |number| t!("copy-row", number = number),
        is_lasting: false,
        act: Callback::new(move |index: usize| entry.edit(Edit::Copy(rows.get()[index].guess()))),
    };
    let index = Memo::new(move |_| game.read().open_row()).into();
    let open = OpenRow { entry, index, on_row: (!is_complete).then_some(copy) };
    let secret = Memo::new(move |_| game.read().visible_secret(is_cheating));
    let lights = Memo::new(move |_| match (lights.get(), table.explanation.get()) {
        (Some(lights), _) => lights,
        (_, Some(explanation)) => explanation.lights(rows.read().len()),
        _ => table.hints.read().lights(),
    });
    let pencil = Pencil {
        marks: Memo::new(move |_| game.read().desk().marks),
        is_in_hand: Memo::new(move |_| is_complete || table.is_noting()).into(),
        on_mark: Callback::new(move |(row, place)| table.act(Intent::Mark { row, place })),
    };
    let on_explain = Callback::new(move |row| table.act(Intent::Explain(Some(row))));
    let badges = Badges { fits: table.fits, on_explain };
    view! {
        <Board rules rows open is_complete pencil badges lights counts caption>
            <SecretRow rules secret spoken=|code| t!("secret-spoken", code = code)>
                {children()}
            </SecretRow>
        </Board>
    }
}

/// What stands under the board: a phone's panels, then the palette and the buttons. Its children
/// take the place of those once the game is over.
#[component]
pub fn TableControls(
    table: Table,
    /// Whether a button opens the notes.
    #[prop(default = true.into(), into)]
    folds_notes: Signal<bool>,
    /// Another panel for a phone.
    #[prop(optional, into)]
    panel: ViewFn,
    children: ChildrenFn,
) -> impl IntoView {
    let (viewport, entry) = (expect_context::<Viewport>(), table.entry);
    let (shows_notes, is_noting) = (table.shows_notes, Signal::derive(move || table.is_noting()));
    let toggle_notes = move || {
        shows_notes.set(!is_noting.get());
        table.act(Intent::Explain(None));
    };
    let ask_hint = move || {
        shows_notes.set(false);
        table.hint(HintIntent::Ask);
    };
    // A puzzle leaves it to the player to mark what its rows show.
    let rows = Memo::new(move |_| {
        table.game.read().cracking().map(|it| it.rows().to_vec()).unwrap_or_default()
    });
    let tools = move || {
        view! {
            <Palette entry rows />
            <div class="actions">
                <Button label=t!("hint") on_press=ask_hint />
                <Show when=folds_notes>
                    <Button label=t!("notes") expanded=is_noting on_press=toggle_notes />
                </Show>
                <button
                    class="button undo"
                    data-repeatable
                    aria-label=t!("undo")
                    title=t!("undo-tooltip")
                    on:click=move |_| table.act(Intent::Undo)
                >
                    <Icon glyph=Glyph::Undo />
                </button>
                <EntryButtons entry submit=t!("check") />
            </div>
        }
    };
    view! {
        <Dock>
            <Show when=move || !viewport.is_wide()>
                <CoachCard table />
                {panel.run()}
                <Show when=is_noting>
                    <div class="card" role="region" aria-label=t!("notes-title")>
                        <TableNotes table />
                    </div>
                </Show>
            </Show>
        </Dock>
        <Show when=table.is_over fallback=tools>
            {children()}
        </Show>
    }
}

#[component]
pub fn TableNotes(table: Table) -> impl IntoView {
    let on_change = Callback::new(move |change| table.act(Intent::Note(change)));
    view! {
        <Show when=move || table.is_noting()>
            <p class="marking">{t!("notes-marking")}</p>
        </Show>
        <NotesGrid rules=table.entry.rules notes=table.notes on_change />
    }
}

/// How the game ended. Its children are the way to look back on it.
#[component]
pub fn Verdict(
    table: Table,
    /// The run of days that the game is the latest of.
    #[prop(optional, into)]
    streak: Signal<usize>,
    children: ChildrenFn,
) -> impl IntoView {
    let (game, children) = (table.game, StoredValue::new(children));
    let outcome = Memo::new(move |_| {
        let game = game.get();
        let finale = game.headline()?.finale(streak.get());
        let (headline, footnotes) = (text().headline(&*game), text().footnotes(&*game));
        Some(match finale {
            Finale::Streak(days) => {
                let details = [headline, footnotes].into_iter().filter(|it| !it.is_empty());
                (finale, t!("streak-heading", days = days), text().labels(details))
            }
            _ => (finale, headline, footnotes),
        })
    });
    view! {
        <ShowLet some=outcome let((finale, heading, detail))>
            <Outcome finale heading detail>
                {children.read_value()()}
            </Outcome>
        </ShowLet>
    }
}

/// The menu: the screen's own actions, which are its children, and giving up.
#[component]
pub fn TableMenu(
    table: Table,
    /// What giving up leads to, in words.
    consequence: String,
    #[prop(optional, into)] on_given_up: Option<Callback<()>>,
    children: ChildrenFn,
) -> impl IntoView {
    let (messages, dialogs) = (expect_context::<Messages>(), expect_context::<Dialogs>());
    let give_up = move || {
        messages.announce(String::new());
        table.act(Intent::GiveUp);
        on_given_up.inspect(|it| it.run(()));
    };
    view! {
        <Menu>
            {children()} <Show when=move || !table.is_over.get()>
                <Button label=t!("give-up") on_press=move || dialogs.open(DialogId::GiveUp) />
            </Show>
        </Menu>
        <Confirm
            id=DialogId::GiveUp
            title=t!("give-up-title")
            consequence
            yes=t!("give-up")
            on_yes=give_up
        />
    }
}
