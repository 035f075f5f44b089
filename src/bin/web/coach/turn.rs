use leptos::either::Either;
use mastermind::{
    Rules,
    coach::{Turn, Verdict},
    puzzle::course::Lesson,
};

use super::{class_bars::ClassBars, lesson_link::LessonLink};
use crate::{
    board::{Pegs, Scored},
    prelude::*,
    state::{t, text},
    ui::{Button, Card, Look},
};

/// One guess, and what it was worth. Its children are what can be done about it.
#[component]
pub fn RatedTurn(rules: Rules, index: usize, turn: Turn, children: Children) -> impl IntoView {
    let (row, verdict, best) = (turn.row(), turn.verdict(), turn.advised_guess());
    let insight = StoredValue::new(text().insight(&turn));
    // The best guess stays hidden, so that the turn can be retried first.
    let is_revealed = RwSignal::new(false);
    view! {
        <div class="turn" role="group" aria-label=t!("turn-label", number = index + 1)>
            <div class="scored" role="img" aria-label=text().say(&row)>
                <Scored row />
            </div>
            <div class="rating">
                <p class=format!("grade {}", verdict.key())>{text().grade(&turn)}</p>
                <p class="muted">{t!("turn-left", before = turn.before(), after = turn.after())}</p>
            </div>
            {text()
                .known_before(rules, &turn)
                .map(|known| view! { <p class="remark muted">{known}</p> })}
            <p class="remark">{text().remark(rules, &turn)}</p>
            {turn
                .missed_technique()
                .map(|technique| {
                    view! {
                        <p class="remark">
                            <LessonLink lesson=Lesson::of(technique) />
                        </p>
                    }
                })}
            <ClassBars classes=turn.notes().classes.clone() />
            <Show when=move || is_revealed.get()>
                <div class="best-guess" role="img" aria-label=t!("turn-best-label", guess = best)>
                    <span>{t!("turn-best")}</span>
                    <Pegs code=best />
                </div>
                <p class="remark muted">{insight.get_value()}</p>
            </Show>
            <Show when=move || verdict != Verdict::Best>
                <Button
                    label=t!("turn-show-best")
                    look=Look::Link
                    expanded=is_revealed
                    on_press=move || is_revealed.update(|it| *it = !*it)
                />
            </Show>
            {children()}
        </div>
    }
}

/// The one turn that lost most, with the way to try it again.
#[component]
pub fn KeyMoment(
    rules: Rules,
    turns: Vec<Turn>,
    is_given_up: bool,
    on_retry: Callback<usize>,
) -> impl IntoView {
    let Some(index) = Turn::costliest(&turns) else {
        let praise = match turns.last().filter(|_| is_given_up) {
            Some(last) => t!("moment-gave-up", count = last.after()),
            None => t!("moment-none"),
        };
        return Either::Left(view! { <p class="card lead">{praise}</p> });
    };
    let (row, remark) = (turns[index].row(), text().remark(rules, &turns[index]));
    let missed = turns[index].missed_technique();
    Either::Right(view! {
        <Card title=t!("moment-title", number = index + 1)>
            <div class="scored" role="img" aria-label=text().say(&row)>
                <Scored row />
            </div>
            <p>{remark}</p>
            {missed.map(|technique| view! { <LessonLink lesson=Lesson::of(technique) /> })}
            <Button
                label=t!("moment-retry", number = index + 1)
                on_press=move || on_retry.run(index)
            />
        </Card>
    })
}
