//! A match begins with its first code. Only then must the player say where their friend is.

use mastermind::{
    Rules,
    game::{Match, MatchId},
};
use rand::Rng;

use super::{
    terms::{Draft, TermsDialog, TermsLine},
    use_start,
};
use crate::{
    board::{Hiding, RulesDialog, use_code_entry},
    browser::{clock::now, location, rng},
    prelude::*,
    state::{DialogId, Dialogs, Sharing, chosen_rules, lasting, t, text},
    ui::{Button, Look, Menu},
};

#[component]
pub fn NewMatchScreen() -> impl IntoView {
    let (rules, draft) = (lasting(chosen_rules), Draft::new());
    let on_submit = move |chosen: Rules, _| {
        rules.set(chosen);
        Ok(())
    };
    view! {
        <Afresh key=move || rules.get() let(rules)>
            <FirstCode rules draft />
            <RulesDialog rules on_submit />
        </Afresh>
        <TermsDialog draft />
        <Menu />
    }
}

#[component]
fn FirstCode(rules: Rules, draft: Draft) -> impl IntoView {
    let (dialogs, sharing) = (expect_context::<Dialogs>(), expect_context::<Sharing>());
    let (code, start) = (lasting(|| None), use_start());
    let entry = use_code_entry(rules, move |set| code.set(Some(set)));
    let is_closed = Signal::derive(move || code.read().is_some());
    let begin = move |is_apart: bool| {
        let Ok(terms) = draft.terms(MatchId(rng().next_u32()), rules) else {
            return dialogs.open(DialogId::MatchTerms);
        };
        let mut it = Match::new(terms, is_apart, now());
        code.get().into_iter().for_each(|code| it.set_code(code));
        let link = is_apart.then(|| text().shared_match(&it.sheet, &location::site()));
        start(it);
        link.into_iter().for_each(|link| sharing.offer(link));
    };
    let onward = move || {
        view! {
            <Button label=t!("set-share") on_press=move || begin(true) />
            <Button label=t!("set-hand-over") look=Look::Primary on_press=move || begin(false) />
        }
    };
    view! {
        <Hiding
            entry
            is_closed
            can_change_rules=move || !is_closed.get()
            heading=move || view! { <TermsLine draft /> }
            title=move || if is_closed.get() { t!("set-done") } else { t!("hiding-own") }
            submit=t!("set-submit")
            onward
        >
            <Show when=is_closed fallback=|| view! { <p>{t!("match-detail")}</p> }>
                <p class="lead">{t!("set-send")}</p>
                <Button label=t!("set-another") look=Look::Link on_press=move || code.set(None) />
            </Show>
        </Hiding>
    }
}
