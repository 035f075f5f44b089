//! Tasks against brute force: their answers, their explanations and their disguises.

mod support;

use std::collections::BTreeSet;

use mastermind::{
    Rules,
    game::{Deal, Playable, Trial},
    practice::{
        Level, Prompt, RATINGS, RatedTask, Rung, Success, Task, TaskKind, TaskOrder, puzzle_rating,
    },
    puzzle::{
        Grade, Order, Size,
        course::{Choice, Evidence, Lesson, Problem},
    },
    rules::Row,
};
use proptest::prelude::*;
use support::*;

fn task(kind: TaskKind, rating: i32, seed: u64) -> RatedTask {
    answer(&Deal::Fresh { kind, rating, seed })
}

fn any_task() -> impl Strategy<Value = Task> {
    (proptest::sample::select(&TaskKind::ALL), RATINGS, any::<u64>())
        .prop_map(|(kind, rating, seed)| task(kind, rating, seed).task)
}

/// Worked out from the rows and the prompt, by trying every code.
fn right_answers(task: &Task) -> Vec<Choice> {
    let (rules, rows) = (task.rules(), task.rows());
    let codes = fitting(rules, rows);
    match task.prompt() {
        Prompt::Score => vec![Choice::Clue(rules.score(task.secret(), rows[0].guess()))],
        Prompt::Breaks(code) if codes.contains(&code) => vec![Choice::NoRow],
        Prompt::Breaks(code) => {
            let breaks = |&it: &usize| rules.score(code, rows[it].guess()) != rows[it].clue();
            (0..rows.len()).filter(breaks).map(Choice::Row).collect()
        }
        Prompt::Prove(goal) => {
            let holds = |&it: &_| codes.iter().all(|&code| is_true_of(goal.fact(it), code));
            rules.symbols().filter(holds).map(Choice::Symbol).collect()
        }
        Prompt::Fit | Prompt::Solve => codes.into_iter().map(Choice::Guess).collect(),
    }
}

fn expect_to_be_sound(task: &Task) {
    let (right, exercise) = (right_answers(task), answer(task));
    assert_eq!(task.answers(), right);
    assert!(!right.is_empty() && (task.kind() != TaskKind::Solve || right.len() == 1));
    for it in &exercise.answers {
        assert_eq!(
            (it.is_right, task.accepts(it.choice)),
            (right.contains(&it.choice), it.is_right)
        );
        if let (Evidence::Counterexample(code), Prompt::Prove(goal), Choice::Symbol(symbol)) =
            (&it.evidence, task.prompt(), it.choice)
        {
            assert!(task.rules().fits(*code, task.rows()) && !is_true_of(goal.fact(symbol), *code));
        }
    }
    assert!(exercise.reason_for(None).is_some_and(|it| it.is_right));
    assert!(!exercise.explanation().is_empty());
    if let Problem::Follow(steps) = &exercise.problem {
        let codes = fitting(task.rules(), task.rows());
        let mut facts = steps.iter().flat_map(|it| &it.facts);
        assert!(facts.all(|&fact| codes.iter().all(|&code| is_true_of(fact, code))));
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_answer_is_that_of_brute_force_and_stays_so_in_disguise(task in any_task(), seed: u64) {
        expect_to_be_sound(&task);
        let disguised = task.disguised(seed);
        expect_to_be_sound(&disguised);
        let clues = |task: &Task| BTreeSet::from_iter(task.rows().iter().map(|it| it.clue()));
        prop_assert_ne!(disguised.secret(), task.secret());
        prop_assert_eq!((clues(&disguised), disguised.answers().len()), (clues(&task), task.answers().len()));
    }

    #[test]
    fn a_task_can_be_had_under_any_rules_or_is_refused(rules in any_rules(300), kind in 0..5_usize, rating in RATINGS, seed: u64) {
        let order = TaskOrder { kind: TaskKind::ALL[kind], rating, rules: Some(rules), seed };
        if let Some(RatedTask { task, .. }) = order.make().unwrap() {
            prop_assert!(task.rows().iter().all(|row| rules.codes().any(|it| it == row.guess())));
            prop_assert_eq!(task.answers(), right_answers(&task));
        }
    }

    #[test]
    fn a_wrong_answer_is_shown_why_with_rows_lit(task in any_task(), seed: u64) {
        let exercise = answer(&task);
        let code = Choice::Guess(task.rules().random_code(&mut rng(seed)));
        let choices = if task.takes_a_code() { vec![code] } else { exercise.answers.iter().map(|it| it.choice).collect() };
        for choice in choices.into_iter().filter(|&it| !task.accepts(it)) {
            let mut trial = Trial::new(task.clone(), at(0, 9, 0));
            trial.choose(choice);
            let reason = exercise.reason_for(trial.choice()).unwrap();
            prop_assert_eq!(trial.success(), Some(Success::Missed));
            prop_assert!(exercise.lights_of(&reason).iter().any(|it| it.row < task.rows().len()));
            prop_assert!(english().task_verdict(&trial, &exercise, &reason).starts_with("Not quite. "));
        }
        for text in catalogs() {
            let points = exercise.explanation().into_iter().map(|it| text.point(&exercise, &it));
            assert!(points.chain([text.prompt(&task)]).all(|it| !it.is_empty() && !it.contains('{')));
        }
    }
}

#[test]
fn every_kind_is_found_near_every_rating_that_it_comes_at() {
    for kind in TaskKind::ALL {
        let mut distances = Vec::new();
        for (rating, seed) in kind.ratings().step_by(50).zip(0..) {
            let made = task(kind, rating, seed);
            assert_eq!(
                (made.task.kind(), made.task.clone().rated().unwrap()),
                (kind, made.clone())
            );
            distances.push((made.rating - rating).abs());
        }
        distances.sort_unstable();
        assert!(distances[distances.len() / 2] <= 50, "{kind:?} {distances:?}");
        assert!(distances[distances.len() - 1] <= 200, "{kind:?} {distances:?}");
    }
}

#[test]
fn tasks_run_from_scoring_three_pegs_to_super_puzzles_with_suppositions() {
    for seed in 0..5 {
        let [easiest, hardest] = [400, 2400].map(|it| task(TaskKind::any_at(it, seed), it, seed));
        assert_eq!((easiest.task.kind(), easiest.task.rules().pegs()), (TaskKind::Score, 3));
        assert_eq!(
            (hardest.task.kind(), Size::of(hardest.task.rules()), hardest.lesson),
            (TaskKind::Solve, Some(Size::Super), Lesson::Suppose)
        );
    }
}

#[test]
fn no_rating_gives_away_whether_a_row_is_broken() {
    for rating in [600, 1000, 1500] {
        let fits = |&seed: &u64| task(TaskKind::Breaks, rating, seed).task.accepts(Choice::NoRow);
        assert!((5..=17).contains(&(0..40).filter(fits).count()), "{rating}");
    }
}

#[test]
fn the_first_answer_ends_a_task_and_a_hint_counts_only_before_it() {
    let task = task(TaskKind::Fit, 1000, 1).task;
    let mut trial = Trial::new(task.clone(), at(0, 9, 0));
    assert!(trial.check().is_err() && !trial.is_over());
    let mut hinted = trial.clone();
    take_hint(&mut hinted);
    for trial in [&mut trial, &mut hinted] {
        play(trial, task.secret()).unwrap();
        trial.explain();
        trial.give_up();
        trial.choose(Choice::NoRow);
    }
    assert_eq!(
        [trial, hinted].map(|it| it.success()),
        [Success::Solved, Success::Hinted].map(Some)
    );
}

#[test]
fn a_guess_is_held_against_the_row_that_it_broke_and_some_that_it_fits() {
    let (rules, secret) = (Rules::CLASSIC, Rules::CLASSIC.parse_code("bbyr").unwrap());
    let late = rows(rules, "wwgg=- gggg=- yyyy=c oooo=- oooo=- rrrr=c bbbb=cc wbyr=ccc");
    let task = Task::of_guess(rules, secret, &late, 7, 0);
    assert_eq!(
        Vec::from_iter(task.rows().iter().map(Row::to_string)),
        ["wwgg=-", "rrrr=c", "oooo=-", "yyyy=c"]
    );
    let early = Task::of_guess(rules, secret, &rows(rules, "wwgg=- wbbb=cm"), 1, 0);
    assert_eq!([task.answers(), early.answers()], [[Choice::Row(0)]; 2]);
    let answers = (0..20).map(|seed| early.disguised(seed).answers()[0].to_string());
    assert_eq!(BTreeSet::from_iter(answers), ["1", "2"].map(String::from).into());
}

#[test]
fn a_puzzles_level_goes_by_its_size_and_its_grade_and_is_that_of_those_that_are_made() {
    let level = |size: Size, grade| Rung::new(size.rules(), grade).level().number;
    assert_eq!(Size::ALL.map(|it| level(it, Grade::Easy)), [4, 6, 7, 8]);
    assert_eq!(Grade::ALL.map(|it| level(Size::Lock, it)), [6, 6, 7]);
    for rules in Size::ALL.map(Size::rules) {
        for &grade in Grade::all_under(rules) {
            let rating = |seed| {
                Task::of_puzzle(&Order { rules, grade, seed }.make().unwrap())
                    .rated()
                    .unwrap()
                    .rating
            };
            let mean = (0..12).map(rating).sum::<i32>() / 12;
            assert!((mean - puzzle_rating(rules, grade)).abs() < 130, "{rules:?} {grade:?} {mean}");
        }
    }
    assert_eq!([0, 400, 599, 600, 2400].map(|it| Level::of(it).number), [1, 1, 1, 2, 10]);
}

#[test]
fn harder_leads_from_the_easiest_puzzle_across_the_sizes_to_the_hardest() {
    let first = Rung::new(Size::Easy.rules(), Grade::Hard);
    let name = |it: Rung| format!("{:?} {}", Size::of(it.rules).unwrap(), it.grade.key());
    assert_eq!(
        Vec::from_iter(std::iter::successors(Some(first), |it| it.harder()).map(name)).join(", "),
        "Easy easy, Lock easy, Lock medium, Lock hard, Classic hard, Super medium, Super hard"
    );
}
