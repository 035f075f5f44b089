//! What a match shows in each of its phases.

use std::sync::Arc;

use leptos::either::EitherOf4;
use mastermind::{
    game::{Match, MatchId, Name, Phase, Playable, Scoresheet},
    links::Route,
    storage::slots,
};

use super::{scoreboard::Scoreboard, use_start};
use crate::{
    board::{Board, Hiding, SecretRow, use_code_entry},
    browser::{clock::now, focus, location},
    game::{GameView, Review, Reviewed, use_table},
    prelude::*,
    screens::hand_over::HandOver,
    state::{Address, Detour, DialogId, Dialogs, Saved, Saves, Sharing, t, text},
    ui::{Button, Confirm, Look, Menu, Outcome, SelectableText, Title, Toast},
};

/// `it` is the match as the phase began.
#[component]
pub fn PhaseView(it: Match) -> impl IntoView {
    match it.phase() {
        Phase::SetCode => EitherOf4::A(view! { <Setting it /> }),
        Phase::GetReady if it.seat.is_none() => EitherOf4::B(view! { <Passing it /> }),
        Phase::Crack => EitherOf4::C(view! { <Cracking it /> }),
        Phase::Wait | Phase::GetReady | Phase::Over => EitherOf4::D(view! { <Interval it /> }),
    }
}

fn change(id: MatchId, change: impl FnOnce(&mut Match)) {
    expect_context::<Saves>().write(|store| store.update(&slots::whole_match(id), change));
}

/// The round's codemaker and codebreaker.
fn players(sheet: &Scoresheet) -> [Name; 2] {
    [Scoresheet::maker_of, Scoresheet::breaker_of].map(|of| sheet.name(of(sheet.round())).clone())
}

fn round_label(sheet: &Scoresheet) -> String {
    t!("match-round", number = sheet.round() + 1, rounds = sheet.terms.rounds)
}

#[component]
fn Setting(it: Match) -> impl IntoView {
    let id = it.id();
    let (rules, [_, breaker]) = (it.sheet.terms.rules, players(&it.sheet));
    let warning = it.seat.is_none().then(|| t!("match-look-away", name = breaker));
    let entry = use_code_entry(rules, move |code| change(id, |it| it.set_code(code)));
    view! {
        <Hiding
            entry
            can_change_rules=false
            heading=move || view! { <RoundTitle it=it.clone() /> }
            title=t!("hiding-own")
            submit=t!("set-submit")
        >
            <p class="lead">{warning}</p>
            <p>{t!("match-detail")}</p>
        </Hiding>
        <MatchMenu id />
    }
}

#[component]
fn RoundTitle(it: Match) -> impl IntoView {
    let detail = text().labels([round_label(&it.sheet), text().standing(&it.sheet)]);
    view! { <Title heading=text().match_state(&it) detail /> }
}

#[component]
fn Passing(it: Match) -> impl IntoView {
    let (id, [_, breaker]) = (it.id(), players(&it.sheet));
    view! {
        <HandOver
            rules=it.sheet.terms.rules
            heading=t!("match-hand-over", name = breaker)
            ready=t!("match-ready", name = breaker)
            on_ready=move || change(id, Match::take_up)
        >
            {(it.sheet.round() > 0).then(|| view! { <Scoreboard sheet=it.sheet.clone() /> })}
        </HandOver>
        <MatchMenu id />
    }
}

#[component]
fn Cracking(it: Match) -> impl IntoView {
    let id = it.id();
    let unplayed = it.game(now())?;
    let game = Saved::open(slots::match_round(it.id(), it.sheet.round()), move || unplayed.clone());
    let heading = move || view! { <RoundTitle it=it.clone() /> };
    let go_on = move || {
        let game = game.get();
        change(id, |it| it.finish_round(&game));
    };
    Some(view! {
        <GameView table=use_table(game, false) heading>
            <Button label=t!("match-continue") look=Look::Primary on_press=go_on />
        </GameView>
    })
}

/// Between two rounds, or after the last: the score, the friend's game or the link, and the way on.
#[component]
fn Interval(it: Match) -> impl IntoView {
    focus::take();
    let (phase, sharing, start) = (it.phase(), expect_context::<Sharing>(), use_start());
    let ([maker, _], heading) = (players(&it.sheet), text().match_state(&it));
    let (has_link, is_over) = (it.has_link_to_send(), phase == Phase::Over);
    let title = match it.finale() {
        Some(finale) => {
            view! { <Outcome finale heading detail=text().standing(&it.sheet) /> }.into_any()
        }
        None => view! { <Title heading detail=round_label(&it.sheet) /> }.into_any(),
    };
    let reviewed = Detour::new();
    let replay = it.friends_game().map(|solo| {
        let (name, score) = (maker.clone(), solo.score());
        let friend = Some(text().say(&name));
        let title = move || [t!("match-replay", name = name, score = score), String::new()];
        let game = Reviewed { solo, friend, rival: None, title: Arc::new(title) };
        view! { <Replay game reviewed /> }
    });
    let link = has_link.then(|| {
        view! {
            <p>{t!("match-send", name = it.sheet.name(it.sheet.receiver()), over = is_over)}</p>
            <SelectableText label=t!("match-link-label") text=it.sheet.url(&location::site()) />
        }
    });
    let (id, kept) = (it.id(), StoredValue::new(it.clone()));
    let share =
        move || sharing.offer(text().shared_match(&kept.read_value().sheet, &location::site()));
    let rematch = move || start(kept.read_value().rematch(now()));
    let ready = t!("match-crack", name = maker);
    let take_up = move || change(id, Match::take_up);
    view! {
        <ShowLet some=move || reviewed.get() let(game)>
            <Review game on_close=move || reviewed.close() />
        </ShowLet>
        <div class="page" class:behind=move || reviewed.is_open()>
            <div class="match-head" tabindex="-1" data-home>
                {title}
            </div>
            <Scoreboard sheet=it.sheet.clone() />
            {replay}
            {link}
            <div class="footer">
                <Toast />
                <div class="actions">
                    {is_over
                        .then(|| {
                            view! {
                                <Button
                                    label=t!("rematch")
                                    look=if has_link { Look::Plain } else { Look::Primary }
                                    on_press=rematch
                                />
                            }
                        })}
                    {has_link
                        .then(|| {
                            view! {
                                <Button label=t!("set-share") look=Look::Primary on_press=share />
                            }
                        })}
                    {(phase == Phase::GetReady)
                        .then(|| {
                            view! { <Button label=ready look=Look::Primary on_press=take_up /> }
                        })}
                </div>
            </div>
        </div>
        <MatchMenu id is_over />
    }
}

/// The friend's game at the player's code. Its rows appear in turn.
#[component]
fn Replay(game: Reviewed, reviewed: Detour<Reviewed>) -> impl IntoView {
    let (solo, [heading, _]) = (game.solo.clone(), (game.title)());
    let (rules, secret, rows) = (solo.rules(), solo.secret(), solo.rows().to_vec());
    let review = solo.can_be_reviewed().then(
        || view! { <Button label=t!("review") on_press=move || reviewed.open(game.clone()) /> },
    );
    view! {
        <div class="verdict">
            <p class="lead">{heading}</p>
            {review}
        </div>
        <div class="boards fitted replay">
            <Board rules rows is_complete=true>
                <SecretRow
                    rules
                    secret=Memo::new(move |_| Some(secret))
                    spoken=|code| t!("your-code-spoken", code = code)
                >
                    {t!("your-code")}
                </SecretRow>
            </Board>
        </div>
    }
}

#[component]
fn MatchMenu(id: MatchId, #[prop(optional)] is_over: bool) -> impl IntoView {
    let (address, dialogs) = (expect_context::<Address>(), expect_context::<Dialogs>());
    let put_away = move || {
        change(id, |it| it.is_put_away = true);
        address.go(&Route::Friends);
    };
    let ask = move || if is_over { put_away() } else { dialogs.open(DialogId::PutAway) };
    view! {
        <Menu>
            <Button label=t!("match-put-away") on_press=ask />
        </Menu>
        <Confirm
            id=DialogId::PutAway
            title=t!("match-put-away-title")
            consequence=t!("match-put-away-consequence")
            yes=t!("match-put-away")
            on_yes=put_away
        />
    }
}
