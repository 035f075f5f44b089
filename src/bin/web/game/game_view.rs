use mastermind::links::Link;

use super::{
    pieces::{TableMenu, Verdict},
    playing::{Opponent, Playing},
    review::Review,
    reviewed::Reviewed,
};
use crate::{
    coach::CoachOffer,
    prelude::*,
    state::{Address, Detour, DialogId, Dialogs, Table, t},
    ui::{Button, Confirm, Look, Notice},
};

/// One game that is played guess by guess, with its menu and its review.
#[component]
pub fn GameView(
    table: Table,
    /// Starts a new game, on a screen that has them for the asking.
    #[prop(optional)]
    on_new: Option<Callback<()>>,
    /// What stands above the board.
    #[prop(optional, into)]
    heading: ViewFn,
    #[prop(optional_no_strip)] opponent: Option<Opponent>,
    /// What a finished game has to show, above its verdict and under it.
    #[prop(optional, into)]
    advice: ViewFn,
    #[prop(optional, into)] results: ViewFn,
    /// The run of days that the game is the latest of.
    #[prop(optional, into)]
    streak: Signal<usize>,
    /// The buttons that lead on from a finished game.
    children: ChildrenFn,
) -> impl IntoView {
    let (link, game) = (expect_context::<Address>().link(), table.game);
    let reviewed = Detour::new();
    let review = move || {
        Reviewed::of(&*game.get()).into_iter().for_each(|it| reviewed.open(it));
    };
    let onward = ViewFn::from(move || view! { <div class="actions">{children()}</div> });
    let views = StoredValue::new((heading, opponent, advice, results, onward.clone()));
    let playing = move || {
        let (heading, opponent, advice, results, onward) = views.get_value();
        let heading = move || {
            view! {
                <Show when=move || link.read().cheat>
                    <CheatNotice table />
                </Show>
                {heading.run()}
            }
        };
        view! {
            <Playing table heading opponent can_change_rules=on_new.is_some()>
                {advice.run()}
                <CoachOffer table />
                <Verdict table streak>
                    <Show when=move || {
                        game.read().cracking().is_some_and(|it| it.solo().can_be_reviewed())
                    }>
                        <Button label=t!("review") on_press=review />
                    </Show>
                </Verdict>
                {results.run()}
                {onward.run()}
            </Playing>
        }
    };
    view! {
        <ShowLet some=move || reviewed.get() fallback=playing let(game)>
            <Review game on_close=move || reviewed.close() onward=onward.clone() />
        </ShowLet>
        <GameMenu table on_new />
    }
}

#[component]
fn GameMenu(table: Table, on_new: Option<Callback<()>>) -> impl IntoView {
    let dialogs = expect_context::<Dialogs>();
    let start_anew = move |on_new: Callback<()>| {
        if table.game.get().is_under_way() {
            dialogs.open(DialogId::StartAnew);
        } else {
            dialogs.close();
            on_new.run(());
        }
    };
    view! {
        <TableMenu table consequence=t!("give-up-consequence")>
            <ShowLet some=on_new let(on_new)>
                <Button label=t!("new-game") on_press=move || start_anew(on_new) />
                <Button label=t!("change-rules") on_press=move || dialogs.open(DialogId::Rules) />
            </ShowLet>
        </TableMenu>
        <ShowLet some=on_new let(on_yes)>
            <Confirm
                id=DialogId::StartAnew
                title=t!("new-game-title")
                consequence=t!("new-game-consequence")
                yes=t!("new-game")
                on_yes
            />
        </ShowLet>
    }
}

#[component]
fn CheatNotice(table: Table) -> impl IntoView {
    let address = expect_context::<Address>();
    let text = move || match table.is_cheating {
        true => t!("cheat-mode", devious = table.game.read().transcript().difficulty.devious),
        false => t!("cheat-ignored"),
    };
    let turn_off = move || address.change_link(|link| Link { cheat: false, ..link });
    view! {
        <Notice text>
            <Button label=t!("cheat-turn-off") look=Look::Link on_press=turn_off />
        </Notice>
    }
}
