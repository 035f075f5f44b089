//! A game at a glance: skill and luck, and the codes left turn by turn.

use leptos::prelude::*;
use mastermind::internal::{Balance, Turn, grouped, hundredths};

use crate::components::{
    chart::{Chart, RIGHT, TOP},
    figure, muted,
};

pub fn balance_view(balance: &Balance, is_devious: bool) -> AnyView {
    let &Balance { taken, owed, par, cost, luck, exact } = balance;
    let (fortune, cause) = match luck {
        _ if is_devious => ("Devious", "the clues"),
        100.. => ("Very lucky", "good luck"),
        25.. => ("Lucky", "good luck"),
        0.. => ("Average", "good luck"),
        -24.. => ("Average", "bad luck"),
        -99.. => ("Unlucky", "bad luck"),
        _ => ("Very unlucky", "bad luck"),
    };
    let footnote = [
        (
            owed > 0,
            format!(
                "You made {}, and perfect play would need {} more. ",
                taken / 100,
                hundredths(owed)
            ),
        ),
        (is_devious, "Guesses are rated as if the secret were fixed. ".to_owned()),
        (
            !exact,
            "These figures are estimates: this game is too large to solve exactly.".to_owned(),
        ),
    ];
    let footnote: String =
        footnote.into_iter().filter(|(applies, _)| *applies).map(|(_, text)| text).collect();
    view! {
        <div class="figures large">
            {figure(format!("{} / 100", balance.skill()), "skill")}
            {figure(fortune.to_owned(), "luck")}
        </div>
        <div class="figures">
            {figure(hundredths(par), "perfect play")}
            {figure(format!("+ {}", hundredths(cost)), "your choices")}
            {figure(
                format!("{} {}", if luck > 0 { "−" } else { "+" }, hundredths(luck.abs())),
                cause,
            )}
            {figure(
                format!(
                    "= {}",
                    if owed > 0 { hundredths(taken + owed) } else { (taken / 100).to_string() },
                ),
                "guesses",
            )}
        </div>
        {muted(footnote)}
    }
    .into_any()
}

/// The player's line beside Master's, on a scale where each halving is an equal step.
pub fn codes_chart(turns: &[Turn], master: &[usize]) -> Option<AnyView> {
    let all = turns.first()?.before;
    let own: Vec<_> = turns.iter().map(|turn| turn.after).collect();
    let length = own.len().max(master.len());
    let logarithm = |codes: usize| ((codes.max(1) as f64).log2() * 100.0) as usize;
    let height = |codes: usize| Chart::y(logarithm(codes), logarithm(all));
    let points = |line: &[usize]| -> Vec<_> {
        [all]
            .iter()
            .chain(line)
            .enumerate()
            .map(|(turn, &codes)| (Chart::x(turn, length), height(codes)))
            .collect()
    };
    let mut chart = Chart::default();
    for codes in [all, all.isqrt(), 1] {
        chart.level(height(codes), grouped(codes));
    }
    for turn in 0..=length {
        chart.tick(
            Chart::x(turn, length),
            if turn == 0 && length < 12 { "start".to_owned() } else { turn.to_string() },
        );
    }
    chart.line("rival", &points(master));
    chart.series(&points(&own));
    chart.label("end own", (RIGHT, TOP + 15), "● you".to_owned());
    chart.label("end", (RIGHT, TOP + 30), "- - Master".to_owned());
    let spoken =
        |line: &[usize]| line.iter().map(|&codes| codes.to_string()).collect::<Vec<_>>().join(", ");
    Some(chart.view(format!(
        "Codes left after each guess, out of {all}. You: {}. Master: {}.",
        spoken(&own),
        spoken(master)
    )))
}
