use mastermind::{
    Code, Rules,
    coach::{Remark, Turn, Verdict},
};

use crate::{
    board::{Pegs, Scored},
    prelude::*,
    state::{t, text},
    ui::{Button, Look},
};

/// One guess, and what happened in it. Its children are what can be done about it.
#[component]
pub fn RatedTurn(
    rules: Rules,
    index: usize,
    turn: Turn,
    #[prop(into)] shows_figures: Signal<bool>,
    children: Children,
) -> impl IntoView {
    let (row, remark, better) = (turn.row(), turn.remark(), turn.comment().better);
    // These say no more than their labels do.
    let is_plain = matches!(remark, Remark::Fits | Remark::SoundOpening | Remark::Cracked { .. });
    let words = (!is_plain).then(|| view! { <p class="remark">{text().remark(rules, &turn)}</p> });
    let label = text().label(&turn);
    // The better guess stays hidden, so that the turn can be retried first.
    let is_revealed = RwSignal::new(false);
    view! {
        <div class="turn" role="group" aria-label=t!("turn-label", number = index + 1)>
            <span class="number" aria-hidden="true">{index + 1}</span>
            <div class="scored" role="img" aria-label=text().say(&row)>
                <Scored row />
            </div>
            <p class=format!("grade {}", remark.label())>{label}</p>
            {words}
            <ShowLet some=move || better.filter(|_| is_revealed.get()) let(guess)>
                <NamedCode
                    name=t!("turn-better")
                    label=t!("turn-better-label", guess = guess)
                    guess
                />
            </ShowLet>
            <Show when=shows_figures>
                <TurnFigures turn=turn.clone() />
            </Show>
            <div class="links">
                <Show when=better.is_some()>
                    <Button
                        label=t!("turn-show-better")
                        look=Look::Link
                        expanded=is_revealed
                        on_press=move || is_revealed.update(|it| *it = !*it)
                    />
                </Show>
                {children()}
            </div>
        </div>
    }
}

#[component]
fn TurnFigures(turn: Turn) -> impl IntoView {
    let best = Some(turn.advised_guess()).filter(|_| turn.verdict() != Verdict::Best);
    let best = best.map(|guess| {
        let name = t!("turn-best", probe = turn.comment().is_best_a_probe);
        view! { <NamedCode name label=t!("turn-best-label", guess = guess) guess /> }
    });
    let left = t!("turn-left", before = turn.before(), after = turn.after());
    view! {
        <div class="turn-figures">
            <p>{text().labels([text().grade(&turn), left])}</p>
            {text().chances(&turn).map(|chances| view! { <p>{chances}</p> })}
            {best}
        </div>
    }
}

/// Some pegs after their name.
#[component]
pub fn NamedCode(name: String, label: String, guess: Code) -> impl IntoView {
    view! {
        <div class="named-code" role="img" aria-label=label>
            <span>{name}</span>
            <Pegs code=guess />
        </div>
    }
}
