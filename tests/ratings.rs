//! The seeded simulations behind the ratings. With `--nocapture` they print docs/practice.md's figures.

mod support;

use mastermind::{
    game::Deal,
    practice::{Ability, RatedTask, Success, Summary, TaskKind, TaskResult},
    puzzle::course::Lesson,
};
use rand::{Rng, RngExt, rngs::Xoshiro256PlusPlus as Generator};
use support::{
    models::{Forgetter, Model, Tinkerer},
    *,
};

/// The percent of tasks 11 to 20, and of 21 to 40, that some players of one sort solve.
fn shares(
    players: usize,
    mut solves: impl FnMut(TaskKind, i32, &mut Generator) -> (i32, bool),
) -> [usize; 2] {
    let (rng, mut solved) = (&mut rng(1296), [0; 40]);
    for _ in 0..players {
        let mut ability = Ability::default();
        for (index, solved) in solved.iter_mut().enumerate() {
            let (kind, aim) = ability.plan(index % 10);
            let (rating, is_solved) = solves(kind, aim, rng);
            let success = if is_solved { Success::Solved } else { Success::Missed };
            ability.record(result(kind, rating, success));
            *solved += usize::from(is_solved);
        }
    }
    [&solved[10..20], &solved[20..]].map(|it| 100 * it.iter().sum::<usize>() / (players * it.len()))
}

fn result(kind: TaskKind, rating: i32, success: Success) -> TaskResult {
    TaskResult { kind, rating, lesson: Lesson::Markers, success }
}

fn dealt(kind: TaskKind, rating: i32, rng: &mut Generator) -> RatedTask {
    answer(&Deal::Fresh { kind, rating, seed: rng.next_u64() })
}

fn expect_three_in_four(name: &str, shares: [usize; 2]) {
    println!("{name}: {}% of tasks 11 to 20, {}% of 21 to 40", shares[0], shares[1]);
    assert!(shares.iter().all(|it| (65..=85).contains(it)), "{name}: {shares:?}");
}

#[test]
fn players_who_follow_the_elo_curve_soon_solve_three_in_four() {
    for strength in [650, 1000, 1400, 1800, 2200, 2400] {
        let solves = |_, rating: i32, rng: &mut Generator| {
            (
                rating,
                rng.random_bool(1.0 / (1.0 + 10_f64.powf(f64::from(rating - strength) / 400.0))),
            )
        };
        expect_three_in_four(&format!("Strength {strength}"), shares(500, solves));
    }
}

fn expect_to_adapt(sort: &str, models: [&dyn Model; 3]) {
    for (name, model) in ["Weak", "Middling", "Strong"].into_iter().zip(models) {
        let solves = |kind, aim, rng: &mut Generator| {
            let RatedTask { task, rating, .. } = dealt(kind, aim, rng);
            (rating, model.solves(&task, rng))
        };
        expect_three_in_four(&format!("{name} {sort}"), shares(20, solves));
    }
}

#[test]
#[ignore = "it makes 2,400 tasks; see docs/practice.md"]
fn tinkerers_soon_solve_three_in_four_real_tasks() {
    let [weak, middling, strong] =
        [(0.05, 15), (0.015, 60), (0.003, 250)].map(|(slip, patience)| Tinkerer { slip, patience });
    expect_to_adapt("tinkerer", [&weak, &middling, &strong]);
}

#[test]
#[ignore = "it makes 2,400 tasks; see docs/practice.md"]
fn forgetters_soon_solve_three_in_four_real_tasks() {
    let [weak, middling, strong] = [15.0, 50.0, 200.0].map(|span| Forgetter { span });
    expect_to_adapt("forgetter", [&weak, &middling, &strong]);
}

/// Spearman's, with tied values sharing their mean rank.
fn rank_correlation(one: &[usize], other: &[usize]) -> f64 {
    let ranks = |all: &[usize]| -> Vec<f64> {
        let rank = |own: &usize| all.iter().map(|it| own.cmp(it) as i32).sum::<i32>().into();
        all.iter().map(rank).collect()
    };
    let dot = |one: &[f64], other: &[f64]| one.iter().zip(other).map(|(a, b)| a * b).sum::<f64>();
    let (one, other) = (ranks(one), ranks(other));
    dot(&one, &other) / (dot(&one, &one) * dot(&other, &other)).sqrt()
}

#[test]
fn a_rating_orders_tasks_as_the_failures_of_both_models_do() {
    const TRIES: usize = 20;
    let rng = &mut rng(6);
    let orders = TaskKind::ALL
        .into_iter()
        .flat_map(|kind| kind.ratings().step_by(25).map(move |it| (kind, it)));
    let tasks: Vec<_> = orders.map(|(kind, rating)| dealt(kind, rating, rng)).collect();
    let ratings: Vec<_> = tasks.iter().map(|it| it.rating as usize).collect();
    let models: [(_, &dyn Model); 2] = [
        ("Tinkerer", &Tinkerer { slip: 0.015, patience: 60 }),
        ("Forgetter", &Forgetter { span: 50.0 }),
    ];
    for (name, model) in models {
        let misses = |it: &RatedTask| (0..TRIES).filter(|_| !model.solves(&it.task, rng)).count();
        let misses: Vec<_> = tasks.iter().map(misses).collect();
        let percent_in = |band: usize| {
            let in_band =
                (0..tasks.len()).filter(|&it| (ratings[it].min(2399) - 400) / 400 == band);
            100 * in_band.clone().map(|it| misses[it]).sum::<usize>() / (TRIES * in_band.count())
        };
        let (bands, correlation) =
            ([0, 1, 2, 3, 4].map(percent_in), rank_correlation(&ratings, &misses));
        println!(
            "{name}, {} tasks: misses {bands:?}%, rank correlation {correlation:.2}",
            tasks.len()
        );
        assert!(bands.is_sorted_by(|one, other| one < other) && correlation > 0.7, "{name}");
    }
}

#[test]
fn a_hint_counts_for_less_and_never_against_the_player() {
    let settled =
        Ability::after((0..12).map(|it| result(TaskKind::Fit, 1200, Success::ALL[2 * (it % 2)])));
    for rating in [400, settled.rating(), 2400] {
        let [missed, hinted, solved] = Success::ALL.map(|success| {
            let mut ability = settled.clone();
            ability.record(result(TaskKind::Fit, rating, success));
            ability.rating() - settled.rating()
        });
        assert!(missed <= 0 && (0..=solved).contains(&hinted), "{rating}");
        assert!(rating == 400 || (0 < hinted && hinted < solved), "{rating}");
    }
}

#[test]
fn a_newcomer_begins_on_the_easiest_task_and_meets_every_kind_once_it_is_in_reach() {
    let mut ability = Ability::default();
    assert_eq!((ability.plan(0), ability.level().number), ((TaskKind::Score, 400), 1));
    let kinds = Vec::from_iter((0..10).map(|index| ability.plan(index).0.key()));
    assert_eq!(kinds.join(" "), "score breaks prove fit score score score score score score");
    for (index, expected) in TaskKind::ALL.into_iter().enumerate() {
        let (kind, rating) = ability.plan(index);
        assert_eq!(kind, expected);
        ability.record(result(kind, rating, Success::Solved));
    }
}

#[test]
fn the_strongest_and_weakest_kinds_are_named_once_there_are_enough_tasks() {
    let round = [
        (TaskKind::Breaks, Success::Solved),
        (TaskKind::Fit, Success::Missed),
        (TaskKind::Prove, Success::Hinted),
    ];
    let after = |rounds| {
        Ability::after(round.repeat(rounds).into_iter().map(|(kind, it)| result(kind, 700, it)))
    };
    assert_eq!(after(3).strongest_and_weakest(), None);
    assert_eq!(after(4).strongest_and_weakest().map(|it| it[1]), Some(TaskKind::Fit));
    assert_eq!(after(20).strongest_and_weakest(), Some([TaskKind::Breaks, TaskKind::Fit]));
}

#[test]
fn a_set_is_summed_up_by_what_went_well_and_the_kind_that_went_worst() {
    use {Success::*, TaskKind::*};
    let summary = |all: &[(TaskKind, i32, Success)]| {
        let it = Summary::of(&Vec::from_iter(all.iter().map(|it| result(it.0, it.1, it.2))));
        (it.solved, it.went_well, it.to_work_on.map(|it| (it.kind, it.rating)))
    };
    let mixed = [
        (Score, 400, Solved),
        (Breaks, 600, Missed),
        (Fit, 900, Missed),
        (Fit, 800, Missed),
        (Prove, 500, Hinted),
    ];
    assert_eq!(summary(&mixed), (2, vec![Score], Some((Fit, 800))));
    assert_eq!(
        summary(&[(Fit, 900, Solved), (Fit, 950, Hinted), (Score, 400, Missed)]),
        (2, vec![Fit], Some((Score, 400)))
    );
    assert_eq!(summary(&[(Fit, 900, Solved)]), (1, vec![Fit], None));
    assert_eq!(summary(&[(Fit, 900, Missed)]), (0, vec![], Some((Fit, 900))));
}
