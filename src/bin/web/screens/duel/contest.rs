//! How the best of five stands, and how it ended.

use mastermind::game::{Contest, Duel, Ending};

use crate::{
    board::Face,
    prelude::*,
    state::{Messages, Saved, t, text},
};

/// The wins of each side, and between them a mark for each duel.
#[component]
pub fn ScoreLine(game: Saved<Duel>) -> impl IntoView {
    let (messages, contest) =
        (expect_context::<Messages>(), Memo::new(move |_| game.read().contest()));
    let name = game.read_untracked().opponent();
    let announce = move |contest: &Contest, _: Option<&_>, _| {
        let ending = contest.ending().map(|it| text().contest_ending(it, name));
        messages.announce_more(
            text().paragraph([text().contest_score(contest, name)].into_iter().chain(ending)),
        );
    };
    Effect::watch(move || contest.get(), announce, false);
    let line = move |contest: Contest| {
        let [own, theirs] = contest.wins();
        let pip = |index: usize| {
            let class = format!("pip {}", contest.duels().get(index).map_or("", |it| it.key()));
            view! { <i class=class></i> }
        };
        view! {
            <div class="score-line" role="img" aria-label=text().contest_score(&contest, name)>
                <span>{t!("score-you")} <b>{own}</b></span>
                <span class="pips">{(0..Contest::LENGTH).map(pip).collect_view()}</span>
                <span>
                    <b>{theirs}</b>
                    {text().say(&name)}
                </span>
            </div>
        }
    };
    view! { <Afresh key=move || contest.get() children=line /> }
}

#[component]
pub fn ContestEnd(game: Saved<Duel>) -> impl IntoView {
    let ended = Memo::new(move |_| game.with(|it| Some((it.contest_ending()?, it.opponent()))));
    view! {
        <ShowLet some=ended let((ending, who))>
            <div class="contest-end" class:beaten=ending == Ending::Won>
                <Face who />
                <h2>{text().contest_ending(ending, who)}</h2>
            </div>
        </ShowLet>
    }
}
