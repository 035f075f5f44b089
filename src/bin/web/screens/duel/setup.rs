//! The board before a duel: the player hides a code, and may choose who is to crack it.

use mastermind::{
    Rules,
    game::{Duel, Ladder, Playable, Rung},
};

use super::contest::ScoreLine;
use crate::{
    board::{Face, Hiding},
    prelude::*,
    state::{Entry, Messages, Saved, t, text},
    ui::{Button, Look, Menu},
};

#[component]
pub fn Setup(
    game: Saved<Duel>,
    opponent: Memo<Rung>,
    ladder: Memo<Ladder>,
    /// Sets up another contest.
    begin: Callback<(Rules, Rung)>,
) -> impl IntoView {
    let messages = expect_context::<Messages>();
    let entry = Entry::new(
        move || game.read().desk().editor,
        move |edit| game.update(|game| game.desk_mut().editor.apply(edit)),
        move || match game.update(Duel::start) {
            Ok(()) => messages.announce(t!("duel-begins")),
            Err(error) => messages.tell(text().sentence(&error)),
        },
    );
    let rules = entry.rules;
    let can_choose = Memo::new(move |_| game.read().can_choose_opponent());
    let hides_a_code = Memo::new(move |_| opponent.get().strategy().is_some());
    let about = move || match opponent.get().check(rules) {
        Ok(()) => text().description(opponent.get()),
        Err(error) => text().sentence(&error),
    };
    let (digits, tracker) = Duel::PLAYGROUND;
    let playground = t!("duel-playground", rules = text().rules_title(digits), name = tracker);
    let heading = move || {
        view! {
            <Show when=can_choose fallback=move || view! { <ScoreLine game /> }>
                <Rungs
                    ladder
                    chosen=opponent
                    on_choose=move |it| game.update(|game| game.choose_opponent(it))
                />
            </Show>
            <p class="about">{about}</p>
        }
    };
    let start_alone = move || {
        view! { <Button label=t!("duel-start") look=Look::Primary on_press=move || entry.submit() /> }
    };
    view! {
        <Hiding
            entry
            is_closed=move || !hides_a_code.get()
            heading
            title=move || if hides_a_code.get() { t!("duel-own-code") } else { t!("secret") }
            submit=t!("duel-start")
            onward=start_alone
        >
            <Show when=hides_a_code>
                <p>{t!("duel-detail")}</p>
            </Show>
            <Show when=move || can_choose.get() && rules != digits>
                <Button
                    label=playground.clone()
                    look=Look::Link
                    on_press=move || begin.run(Duel::PLAYGROUND)
                />
            </Show>
        </Hiding>
        <Menu />
    }
}

/// The opponents, from the easiest.
#[component]
fn Rungs(
    ladder: Memo<Ladder>,
    chosen: Memo<Rung>,
    #[prop(into)] on_choose: Callback<(Rung,)>,
) -> impl IntoView {
    let rung = move |who: Rung| {
        let is_beaten = Memo::new(move |_| ladder.read().has_beaten(who));
        view! {
            <label class="rung" class:beaten=is_beaten>
                <input
                    type="radio"
                    name="opponent"
                    prop:checked=move || chosen.get() == who
                    on:change=move |_| on_choose.run((who,))
                />
                <Face who />
                <span>{text().say(&who)}</span>
                <Show when=is_beaten>
                    <span class="spoken">{t!("ladder-beaten")}</span>
                </Show>
            </label>
        }
    };
    view! {
        <div class="rungs" role="radiogroup" aria-label=t!("duel-opponent")>
            {Rung::ALL.map(rung)}
        </div>
    }
}
