use mastermind::{game::Playable, storage::slots};

use crate::{
    prelude::*,
    state::{Saves, Table, t, text, use_settings},
    ui::{Glyph, IconButton},
};

/// How many clues of a first game are put in words.
const CLUES: usize = 4;

/// Explains the first clues to a new player. It stops for good when their first game ends.
#[component]
pub fn Caption(table: Table) -> impl IntoView {
    let (settings, rules) = (use_settings(), table.entry.rules);
    let is_new = Memo::new(move |_| is_new_player());
    let words = Signal::derive(move || match &table.rows.read()[..] {
        [] => text().paragraph([
            t!("caption-start", pegs = rules.pegs(), alphabet = rules.alphabet()),
            t!("caption-repeats", repeats = rules.repeats(), alphabet = rules.alphabet()),
        ]),
        [.., last] => text().caption(rules, *last),
    });
    let is_wanted =
        move || !table.is_over.get() && table.rows.read().len() <= CLUES && is_new.get();
    let stop = move || settings.update(|it| it.knows_clues = true);
    view! {
        <div class="caption-anchor" aria-live="polite">
            <Show when=is_wanted>
                <div class="caption">
                    <p>{words}</p>
                    <IconButton label=t!("caption-dismiss") glyph=Glyph::Close on_press=stop />
                </div>
            </Show>
        </div>
    }
}

/// Ends the captions with a game. One that counts leaves a record, but a practice game does not.
pub fn outgrow_captions(game: &dyn Playable) {
    if game.is_practice() && is_new_player() {
        use_settings().update(|it| it.knows_clues = true);
    }
}

fn is_new_player() -> bool {
    !use_settings().read().knows_clues
        && expect_context::<Saves>().read(|store| store.slots(&slots::RECORDS).is_empty())
}
