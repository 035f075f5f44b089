//! The course: every exercise against brute force, and the player's progress.

mod support;

use mastermind::{
    coach::Technique,
    links::Route,
    puzzle::course::{Choice, Evidence, Exercise, Lesson, Part, Problem, Progress, Stage},
    rules::Clue,
    storage::{Import, Item, Save, slots},
};
use support::*;

fn exercises(lesson: Lesson) -> impl Iterator<Item = Exercise> {
    let stages = (0..=lesson.exercises())
        .flat_map(move |number| (0..8).map(move |it| Stage { lesson, number, seed: it * 100 }));
    stages.map(|stage| stage.exercise().unwrap_or_else(|| panic!("{stage:?}")))
}

/// Whether an answer is right, by the rules of the game alone.
fn is_right(exercise: &Exercise, choice: Choice) -> bool {
    let Exercise { rules, rows, problem, answers } = exercise;
    match (problem, choice) {
        (Problem::Score { secret, .. }, Choice::Clue(clue)) => {
            rules.score(*secret, rows[0].guess()) == clue
        }
        (Problem::Deduce { step, goal }, Choice::Symbol(symbol)) => {
            let follows = |rows| {
                let models = fitting(*rules, rows).into_iter();
                let mut models =
                    models.filter(|&code| step.given.iter().all(|&it| is_true_of(it, code)));
                models.all(|code| is_true_of(goal.fact(symbol), code))
            };
            let is_given =
                answers.iter().any(|it| it.choice == choice && it.evidence == Evidence::Given);
            assert!(!is_given || follows(&[]));
            follows(rows) && !is_given
        }
        (Problem::Check { guess }, Choice::Row(index)) => !rules.fits(*guess, &rows[index..=index]),
        (Problem::Check { guess }, Choice::NoRow) => rules.fits(*guess, rows),
        (Problem::Build { part: Part::Colors, .. }, Choice::Guess(pegs)) => {
            let markers = |clue: Clue| clue.correct() + clue.misplaced();
            rows.iter().all(|row| markers(rules.score(pegs, row.guess())) == markers(row.clue()))
        }
        (Problem::Build { .. }, Choice::Guess(guess)) => rules.fits(guess, rows),
        _ => {
            let codes = match problem {
                Problem::Finish { codes } => codes.clone(),
                _ => rules.codes().collect(),
            };
            let rank = |choice| {
                let Choice::Guess(guess) = choice else { panic!("{choice:?} is no guess") };
                let mut clues: Vec<_> =
                    codes.iter().map(|&code| rules.score(code, guess)).collect();
                clues.sort();
                (
                    clues.chunk_by(|one, other| one == other).map(<[_]>::len).max(),
                    !codes.contains(&guess),
                )
            };
            answers.iter().all(|other| other.choice == choice || rank(choice) < rank(other.choice))
        }
    }
}

#[test]
fn every_answer_is_judged_rightly_and_can_be_said() {
    for (lesson, exercise) in
        Lesson::ALL.into_iter().flat_map(|it| exercises(it).map(move |own| (it, own)))
    {
        let rights = exercise.answers.iter().filter(|it| it.is_right).count();
        assert!((1..exercise.answers.len()).contains(&rights), "{exercise:?}");
        for answer in &exercise.answers {
            assert_eq!(answer.is_right, is_right(&exercise, answer.choice), "{exercise:?}");
            assert!(english().feedback(&exercise, answer).starts_with(if answer.is_right {
                "Right!"
            } else {
                "Not quite."
            }));
            if let Evidence::Counterexample(code) = answer.evidence {
                assert!(exercise.rules.fits(code, &exercise.rows));
                assert!(exercise.given().iter().all(|&fact| is_true_of(fact, code)));
            }
        }
        if let Problem::Deduce { step, .. } = &exercise.problem {
            assert_eq!(Lesson::of(step.technique), lesson);
        }
        for point in exercise.explanation() {
            assert_said_everywhere(|text| text.point(&exercise, &point));
        }
    }
}

#[test]
fn a_lesson_has_an_address_an_end_and_fresh_exercises() {
    for lesson in Lesson::ALL {
        assert_eq!(Route::parse(&Route::Lesson(lesson).to_string()), Ok(Route::Lesson(lesson)));
        let stage = |number, seed| Stage { lesson, number, seed }.exercise();
        assert_eq!(stage(0, 1), stage(0, 2));
        assert_ne!(stage(1, 100), stage(1, 200));
        assert_eq!(stage(lesson.exercises() + 1, 0), None);
    }
    assert_eq!(Lesson::ALL[1..4], [Lesson::Repeats, Lesson::Check, Lesson::Build]);
    assert_eq!(Lesson::of(Technique::CompareSymbols), Lesson::Compare);
    assert!(Route::parse("#/learn/juggling").is_err());
}

#[test]
fn progress_is_resumed_and_an_import_adds_to_it() {
    let mut store = Memory::new().store();
    store.put(&slots::course(), &Progress::from_text("markers=3&add=1&v=3").unwrap());
    let mut import = Import::new(vec![("course".into(), "markers=1&add=2&suppose=9&v=3".into())]);
    assert_eq!(import.step(&mut store, 9).unwrap().unwrap().added, [Item::Course]);
    let progress: Progress = store.get(&slots::course()).unwrap();
    assert_eq!(progress.to_text(), "markers=3&add=2&suppose=2&v=8");
    assert_eq!(
        [Lesson::Markers, Lesson::Add, Lesson::Probe].map(|it| progress.resumption(it)),
        [0, 3, 0]
    );
    assert_eq!((progress.finished(), progress.next()), (2, Some(Lesson::Add)));
}
