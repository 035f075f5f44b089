use mastermind::{links::Route, practice::TaskKind};

use crate::{
    coach::LevelMeter,
    prelude::*,
    state::{t, text, use_journal},
    ui::Card,
};

/// What practice has shown: the level, and the strongest and the weakest skill.
#[component]
pub fn AbilityCard() -> impl IntoView {
    let journal = use_journal();
    let ability = Memo::new(move |_| journal.read().ability());
    let skill = |name: String, kind: TaskKind| {
        view! {
            <dt class="muted">{name}</dt>
            <dd class="lead">{text().say(&kind)}</dd>
        }
    };
    let too_few = || view! { <p class="muted">{t!("ability-too-few")}</p> };
    view! {
        <Card title=t!("ability-title")>
            <LevelMeter level=Signal::derive(move || ability.read().level()) />
            <ShowLet
                some=move || ability.read().strongest_and_weakest()
                fallback=too_few
                let([strongest, weakest])
            >
                <dl class="skills">
                    {skill(t!("ability-strongest"), strongest)} {skill(t!("ability-weakest"), weakest)}
                </dl>
            </ShowLet>
            <a class="lesson-link" href=Route::Practice.to_string()>
                {t!("practice-start")}
            </a>
        </Card>
    }
}
