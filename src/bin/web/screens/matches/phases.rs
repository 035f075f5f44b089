//! What a match shows in each of its phases.

use std::sync::Arc;

use leptos::either::EitherOf3;
use mastermind::{
    game::{Ending, Match, MatchId, Name, Phase, Playable, Scoresheet},
    links::Route,
    storage::slots,
};

use super::{scoreboard::Scoreboard, use_start};
use crate::{
    board::{Board, CodeSetter, RulesLine, SecretRow},
    browser::{clock::now, focus, location},
    game::{GameView, Review, Reviewed, use_table},
    prelude::*,
    state::{Address, Detour, DialogId, Dialogs, Saved, Saves, Sharing, t, text},
    ui::{Button, Confirm, Look, Menu, SelectableText, Title, Toast},
};

/// `it` is the match as the phase began.
#[component]
pub fn PhaseView(it: Match) -> impl IntoView {
    match it.phase() {
        Phase::SetCode => EitherOf3::A(view! { <Setting it /> }),
        Phase::Crack => EitherOf3::B(view! { <Cracking it /> }),
        Phase::Wait | Phase::GetReady | Phase::Over => EitherOf3::C(view! { <Interval it /> }),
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
    let detail = text().labels([round_label(&it.sheet)].into_iter().chain(warning));
    view! {
        <div class="page">
            <Title heading=text().match_state(&it) detail />
            {(it.sheet.round() > 0).then(|| view! { <Scoreboard sheet=it.sheet.clone() /> })}
            <RulesLine rules can_change=false />
            <CodeSetter rules on_set=move |code| change(id, |it| it.set_code(code)) />
        </div>
        <MatchMenu id />
    }
}

#[component]
fn Cracking(it: Match) -> impl IntoView {
    let id = it.id();
    let unplayed = it.game(now())?;
    let game = Saved::open(slots::match_round(it.id(), it.sheet.round()), move || unplayed.clone());
    let heading = move || {
        let detail = text().labels([round_label(&it.sheet), text().standing(&it.sheet)]);
        view! { <Title heading=text().match_state(&it) detail /> }
    };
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
    let [maker, breaker] = players(&it.sheet);
    let (is_shared, has_link, is_over) =
        (it.seat.is_none(), it.has_link_to_send(), phase == Phase::Over);
    let heading = match phase {
        Phase::GetReady if is_shared => t!("match-hand-over", name = breaker),
        _ => text().match_state(&it),
    };
    let detail = if is_over { text().standing(&it.sheet) } else { round_label(&it.sheet) };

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
    let ready =
        if is_shared { t!("match-ready", name = breaker) } else { t!("match-crack", name = maker) };
    let take_up = move || change(id, Match::take_up);
    view! {
        <ShowLet some=move || reviewed.get() let(game)>
            <Review game on_close=move || reviewed.close() />
        </ShowLet>
        <div class="page" class:behind=move || reviewed.is_open()>
            <div
                class="verdict"
                class:won=is_over && it.ending() != Some(Ending::Lost)
                tabindex="-1"
                data-home
            >
                <Title heading detail />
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
        address.go(&Route::Matches);
    };
    let ask = move || if is_over { put_away() } else { dialogs.open(DialogId::PutAway) };
    view! {
        <Menu>
            <Button label=t!("match-list") on_press=move || address.go(&Route::Matches) />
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
