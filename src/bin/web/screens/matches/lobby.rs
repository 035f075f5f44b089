//! The list of matches, and the form that starts one.

use mastermind::{
    Rules,
    game::{MOST_ROUNDS, Match, MatchId, Name, Terms},
    links::Route,
    storage::{lookups, slots},
};
use rand::Rng;

use super::use_start;
use crate::{
    board::{RulesDialog, RulesLine},
    browser::{clock::now, rng},
    prelude::*,
    state::{Address, Messages, Saves, lasting, t, text},
    ui::{Button, Card, Look, Menu, Segments, TextField, Title, Toast, numbers},
};

/// How many finished matches are listed.
const FINISHED: usize = 10;

#[component]
pub fn LobbyScreen() -> impl IntoView {
    let all = expect_context::<Saves>().watch_all(&slots::MATCHES, lookups::matches);
    let listed = Memo::new(move |_| {
        let kept = all.get().into_iter().filter(|it| !it.is_put_away);
        let (finished, open): (Vec<_>, Vec<_>) = kept.partition(|it| it.sheet.is_over());
        open.into_iter().chain(finished.into_iter().take(FINISHED)).collect::<Vec<_>>()
    });
    let item = |it: Match| {
        view! {
            <a class="destination" href=Route::Match(it.id()).to_string()>
                <strong>{text().standing(&it.sheet)}</strong>
                " "
                <span class="muted">
                    {text().labels([text().say(&it.began.day()), text().match_state(&it)])}
                </span>
            </a>
        }
    };
    view! {
        <div class="page">
            <Title heading=t!("screen-match") detail=t!("match-detail") />
            <Show when=move || !listed.read().is_empty()>
                <Card title=t!(
                    "match-list"
                )>{move || listed.get().into_iter().map(item).collect_view()}</Card>
            </Show>
            <NewMatch latest=listed.read_untracked().first().cloned() />
        </div>
        <Menu />
    }
}

/// It starts from the names of the `latest` match.
#[component]
fn NewMatch(latest: Option<Match>) -> impl IntoView {
    let (messages, start) = (expect_context::<Messages>(), use_start());
    let rules = lasting(|| expect_context::<Address>().link().read_untracked().rules_or_classic());
    let (is_apart, rounds) =
        (lasting(|| latest.as_ref().is_some_and(|it| it.seat.is_some())), lasting(|| 2));
    let names = [0, 1].map(|index| {
        let name = latest.as_ref().map(|it| it.sheet.name((index + it.seat.unwrap_or(0)) % 2));
        lasting(|| name.map(|it| it.as_str().to_owned()).unwrap_or_default())
    });
    let default_name = |index: usize| t!("match-default-name", number = index + 1);
    let submit = move || {
        let [first, second] = [0, 1].map(|index| match names[index].get() {
            typed if typed.trim().is_empty() => default_name(index),
            typed => typed,
        });
        match Name::typed_pair([&first, &second]) {
            Ok(names) => {
                let terms = Terms {
                    id: MatchId(rng().next_u32()),
                    rules: rules.get(),
                    names,
                    rounds: rounds.get(),
                };
                start(Match::new(terms, is_apart.get(), now()));
            }
            Err(error) => messages.tell(text().sentence(&error)),
        }
    };
    let field = move |index: usize| {
        let label = move || match (is_apart.get(), index) {
            (true, 0) => t!("match-own-name"),
            (true, _) => t!("match-friends-name"),
            (false, 0) => t!("match-first"),
            (false, _) => t!("match-second"),
        };
        view! { <TextField label placeholder=default_name(index) value=names[index] /> }
    };
    let on_submit = move |chosen: Rules, _| {
        rules.set(chosen);
        Ok(())
    };
    view! {
        <Card title=t!("match-new")>
            <Segments
                label=t!("match-where")
                options=vec![(false, t!("match-together")), (true, t!("match-apart"))]
                value=is_apart
                on_change=move |it| is_apart.set(it)
            />
            <div class="names">{[0, 1].map(field)}</div>
            <Segments
                label=t!("match-rounds")
                options=numbers((2..=MOST_ROUNDS).step_by(2))
                value=rounds
                on_change=move |it| rounds.set(it)
            />
        </Card>
        <Afresh key=move || rules.get() let(rules)>
            <RulesLine rules />
            <RulesDialog rules on_submit />
        </Afresh>
        <div class="footer">
            <Toast />
            <Button label=t!("match-start") look=Look::Primary on_press=submit />
        </div>
    }
}
