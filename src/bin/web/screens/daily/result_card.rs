use mastermind::{
    game::Solo,
    protocol::{MasterLine, RateTurns},
};

use crate::{
    prelude::*,
    state::{Consultation, t, text},
    ui::{Figure, Wait},
};

/// What a daily game came to. `standing` is the streak, and the time to the next code.
#[component]
pub fn ResultCard(solo: Solo, standing: Memo<String>) -> impl IntoView {
    let (line, turns) = (MasterLine::of(solo.round()), RateTurns::own(&solo));
    let (score, shows_skill) = (solo.score(), solo.shows_skill());
    let master = Consultation::new(move || Some(line.clone()));
    let rated = Consultation::new(move || Some(turns.clone()));
    let figures = move || {
        let balance = rated.answer().and_then(|it| it.balance);
        let figures = [
            (score.guesses.map(|it| it.to_string()), t!("daily-guesses")),
            (master.answer().map(|line| line.len().to_string()), t!("daily-master")),
            (balance.filter(|_| shows_skill).map(|it| it.skill().to_string()), t!("skill")),
            (balance.map(|it| text().say(&it.fortune())), t!("luck")),
        ];
        figures.map(
            |(value, name)| view! { <Figure value=value.unwrap_or_else(|| "–".into()) name /> },
        )
    };
    view! {
        <div class="card result" role="region" aria-label=t!("daily-result")>
            <div class="figures">{figures}</div>
            <p class="muted">{standing}</p>
            <Wait progress=rated.progress />
        </div>
    }
}
