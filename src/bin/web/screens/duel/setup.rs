//! The board before a duel: the player hides a code, and may choose who is to crack it.

use mastermind::{
    Rules,
    game::{Duel, Ladder, Playable, Rung},
};

use super::contest::ScoreLine;
use crate::{
    board::{
        BoardLayout, Boards, Controls, EmptyRow, EntryRow, Face, Heading, Legend, PickerTools,
        RulesLine, SecretRow, Side, board_class,
    },
    prelude::*,
    state::{Entry, Messages, Saved, Viewport, t, text},
    ui::{Button, Look, Menu, Toast},
};

#[component]
pub fn Setup(
    game: Saved<Duel>,
    opponent: Memo<Rung>,
    ladder: Memo<Ladder>,
    /// Sets up another contest.
    begin: Callback<(Rules, Rung)>,
) -> impl IntoView {
    let (messages, viewport) = (expect_context::<Messages>(), expect_context::<Viewport>());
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
    let start_alone = move || {
        view! {
            <Toast />
            <div class="actions">
                <Button label=t!("duel-start") look=Look::Primary on_press=move || entry.submit() />
            </div>
        }
    };
    view! {
        <BoardLayout class="setup">
            <Heading slot>
                <Show when=move || !viewport.is_wide()>
                    <RulesLine rules />
                </Show>
                <Show when=can_choose fallback=move || view! { <ScoreLine game /> }>
                    <Rungs
                        ladder
                        chosen=opponent
                        on_choose=move |it| game.update(|game| game.choose_opponent(it))
                    />
                </Show>
                <p class="about">{about}</p>
            </Heading>
            <Boards slot>
                <HidingBoard entry hides_a_code>
                    <Show when=move || can_choose.get() && rules != digits>
                        <Button
                            label=playground.clone()
                            look=Look::Link
                            on_press=move || begin.run(Duel::PLAYGROUND)
                        />
                    </Show>
                </HidingBoard>
            </Boards>
            <Controls slot>
                <Show when=hides_a_code fallback=start_alone>
                    <PickerTools entry submit=t!("duel-start") is_free=true />
                </Show>
            </Controls>
            <Side slot>
                <div class="card">
                    <RulesLine rules />
                    <Legend rules />
                </div>
            </Side>
        </BoardLayout>
        <Menu />
    }
}

/// The player's code stands where a secret does, above the rows that will be played at it.
#[component]
fn HidingBoard(entry: Entry, hides_a_code: Memo<bool>, children: Children) -> impl IntoView {
    let (rules, unknown) = (entry.rules, Memo::new(|_| None));
    let shields = move || {
        view! {
            <SecretRow rules secret=unknown spoken=|_| String::new()>
                ""
            </SecretRow>
        }
    };
    view! {
        <div class=board_class(rules) class:hiding=hides_a_code>
            <Show when=hides_a_code fallback=shields>
                <h2 class="eyebrow">{t!("duel-own-code")}</h2>
                <EntryRow entry />
            </Show>
            <div class="rows">
                <Show when=hides_a_code>
                    <p class="muted">{t!("duel-detail")}</p>
                </Show>
                {(0..rules.guesses())
                    .map(|index| view! { <EmptyRow index rules /> })
                    .collect_view()}
            </div>
            {children()}
        </div>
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
