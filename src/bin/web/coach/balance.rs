use mastermind::{coach::Balance, text::Hundredths};

use crate::{
    prelude::*,
    state::{t, text},
    ui::Figure,
};

/// A game's skill and luck, and the sum that they come from.
#[component]
pub fn BalanceFigures(balance: Balance, is_devious: bool, shows_skill: bool) -> impl IntoView {
    let (guesses, owed, luck) = (balance.taken() / 100, balance.owed(), balance.luck());
    let sum = match owed {
        0 => t!("balance-sum", number = guesses),
        _ => t!("balance-sum", number = Hundredths(balance.taken() + owed)),
    };
    let skill = if shows_skill { t!("skill-score", skill = balance.skill()) } else { "–".into() };
    let footnotes = [
        (!shows_skill).then(|| t!("skill-unrated")),
        (owed > 0).then(|| t!("balance-owed", guesses = guesses, owed = Hundredths(owed))),
        is_devious.then(|| t!("balance-devious")),
        (!balance.is_exact()).then(|| t!("balance-estimated")),
    ];
    let footnote = footnotes.into_iter().flatten().collect::<Vec<_>>();
    let fortune = view! { <Figure value=text().say(&balance.fortune()) name=t!("luck") /> };
    let term = t!("balance-term", adds = luck <= 0, number = Hundredths(luck.abs()));
    let term = view! { <Figure value=term name=t!("balance-luck", good = luck >= 0) /> };
    // Against Devious, what looks like luck is a player who has beaten an estimate of the par.
    let adds_up = !is_devious || luck == 0;
    let terms = view! {
        <div class="figures">
            <Figure value=t!("number", number = Hundredths(balance.par())) name=t!("balance-par") />
            <Figure
                value=t!("balance-term", adds = true, number = Hundredths(balance.cost()))
                name=t!("balance-cost")
            />
            {(!is_devious).then_some(term)}
            <Figure value=sum name=t!("balance-guesses") />
        </div>
    };
    view! {
        <div class="figures large">
            <Figure value=skill name=t!("skill") />
            {(!is_devious).then_some(fortune)}
        </div>
        {adds_up.then_some(terms)}
        {(!footnote.is_empty())
            .then(|| view! { <p class="muted">{text().paragraph(footnote)}</p> })}
    }
}
