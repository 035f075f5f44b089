//! Sets and mistakes over days, tabs and devices.

mod support;

use mastermind::{
    game::{Answered, Attempt, Game, Mistake, Moment, NextUp, Playable, PracticeSet, Solo, Trial},
    practice::{Ability, Prompt, Success, Task, TaskKind},
    protocol::RateTurns,
    puzzle::course::{Choice, Lesson, Progress},
    round::{Difficulty, editor::Edit},
    storage::{
        Import, ImportReport, Item, Save, Store, Trouble,
        practice::{self, journal},
        read_archive, slots, write_archive,
    },
};
use proptest::prelude::*;
use support::*;

fn set(store: &Store) -> PracticeSet {
    store.get(&slots::practice()).unwrap()
}

fn begin(store: &mut Store, now: Moment) {
    practice::begin_set(store, &PracticeSet::new(now, 7), |_| false);
}

/// Has the worker make the next task, as the page does.
fn deal(store: &mut Store, now: Moment) -> Task {
    let id = set(store).task_id();
    if let Some(deal) = set(store).deal(&journal(store), now.day()) {
        let task = answer(&deal);
        practice::change_set(store, &id, |it| it.pose(deal, task));
    }
    set(store).current().unwrap().trial.task().clone()
}

fn finish(trial: &mut Trial, success: Success) {
    match success {
        Success::Missed => trial.give_up(),
        Success::Hinted => trial.explain(),
        Success::Solved => {}
    }
    trial.choose(trial.task().answers()[0]);
}

fn do_task(store: &mut Store, now: Moment, success: Success) -> Task {
    let (task, id) = (deal(store, now), set(store).task_id());
    let now = Moment::new(now.millis() + set(store).index() as i64, now.zone());
    practice::work_on(store, &id, now, |it| finish(it, success));
    practice::change_set(store, &id, PracticeSet::go_on);
    task
}

fn due(store: &Store, day: i32) -> Vec<Task> {
    journal(store).due(at(day, 9, 0).day()).into_iter().map(Mistake::task).collect()
}

/// Records a Classic game whose secret is the last guess.
fn record_game(store: &mut Store, guesses: &str, now: Moment) {
    let secret = guesses.rsplit(',').next().unwrap();
    let text = format!(
        "kind=play&rules=classic&secret={secret}&played={guesses}&began={}&zone=0&seed=1&v=5",
        now.millis()
    );
    store.put(&play_slot(""), &Solo::from_text(&text).unwrap());
}

/// Returns how many games the worker was asked about.
fn find_mistakes(store: &mut Store) -> usize {
    let suspects = practice::suspects(store);
    let judge_one = || {
        let game = practice::first_unjudged(store, &suspects)?;
        practice::judge(store, &game, &answer(&RateTurns::own(&*game)).turns, &suspects);
        Some(())
    };
    std::iter::from_fn(judge_one).count()
}

fn import(here: &mut Store, there: &Store) -> ImportReport {
    let saves = read_archive(&write_archive(there.export())).unwrap();
    Import::new(saves).step(here, usize::MAX).unwrap().unwrap()
}

#[test]
fn a_set_has_ten_tasks_of_the_five_kinds_and_survives_a_reload_at_every_stage() {
    let (memory, now) = (Memory::new(), at(0, 9, 0));
    begin(&mut memory.store(), now);
    for index in 0..PracticeSet::TASKS {
        let (task, store) = (deal(&mut memory.store(), now), &mut memory.store());
        assert!(set(store).index() == index && (index >= 5 || task.kind() == TaskKind::ALL[index]));
        let (id, mut expected) =
            (set(store).task_id(), set(store).current().unwrap().trial.clone());
        let moves: [&dyn Fn(&mut Trial); 2] = [
            &|it| {
                drop(it.task().takes_a_code().then(|| it.desk_mut().editor.apply(Edit::Key('b'))))
            },
            &|it| finish(it, Success::Solved),
        ];
        for act in moves {
            act(&mut expected);
            practice::work_on(store, &id, at(0, 10 + index as i64, 0), act);
            let found = set(&memory.store()).current().unwrap().trial.clone();
            assert_eq!(
                (found.task(), found.choice(), found.success()),
                (&task, expected.choice(), expected.success())
            );
            assert!(found.is_over() || found == expected);
        }
        practice::change_set(store, &id, PracticeSet::go_on);
    }
    let store = memory.store();
    assert!(set(&store).is_finished() && set(&store).deal(&journal(&store), now.day()).is_none());
    assert_eq!([0, 1].map(|day| set(&store).is_stale(at(day, 9, 0).day())), [false, true]);
    assert_eq!((journal(&store).answers().len(), journal(&store).mistakes()), (10, &[][..]));
    assert!(journal(&store).ability().level().number >= 6);
}

#[test]
fn a_tab_that_slept_neither_answers_twice_nor_touches_the_next_task() {
    let (memory, now) = (Memory::new(), at(0, 9, 0));
    let (awake, asleep) = (&mut memory.store(), &mut memory.store());
    begin(awake, now);
    let old = set(asleep).task_id();
    do_task(awake, now, Success::Solved);
    deal(awake, now);
    let before = memory.snapshot();
    practice::work_on(asleep, &old, now, Trial::give_up);
    practice::change_set(asleep, &old, PracticeSet::go_on);
    assert_eq!(memory.snapshot(), before);
}

#[test]
fn a_missed_task_returns_the_next_day_and_at_growing_intervals_until_it_is_learned() {
    let store = &mut Memory::new().store();
    begin(store, at(0, 23, 0));
    let mut last = do_task(store, at(0, 23, 0), Success::Missed);
    use Success::*;
    let history = [
        (1, Solved),
        (4, Missed),
        (5, Solved),
        (8, Hinted),
        (11, Solved),
        (18, Solved),
        (32, Solved),
        (62, Solved),
    ];
    for (day, success) in history {
        assert_eq!((due(store, day - 1).len(), due(store, day).len()), (0, 1), "{day}");
        begin(store, at(day, 8, 0));
        let task = do_task(store, at(day, 8, 0), success);
        assert_eq!((task.kind(), task.rows()[0].clue()), (last.kind(), last.rows()[0].clue()));
        assert!(day != 1 || task.secret() != last.secret());
        last = task;
    }
    assert_eq!((due(store, 9999).len(), journal(store).answers().len()), (0, 9));
}

#[test]
fn a_guess_that_broke_a_row_at_a_cost_returns_and_a_good_probe_never_does() {
    let store = &mut Memory::new().store();
    record_game(store, "bbwg,bbyr", at(0, 7, 0));
    record_game(store, "rrgg,rrgr,yyyb,rrgy", at(0, 8, 0));
    record_game(store, "wwgg,wbbb,bbyr", at(0, 9, 0));
    let review = |game: &Game| {
        Vec::from_iter(answer(&RateTurns::own(&**game)).turns.iter().map(|it| it.remark().label()))
    };
    assert_eq!(review(&history(store)[1])[2], "probe");
    assert_eq!([find_mistakes(store), find_mistakes(store)], [2, 0]);
    assert_eq!(due(store, 0), []);
    let [task] = &due(store, 1)[..] else { panic!() };
    assert!(matches!(task.prompt(), Prompt::Breaks(_)));
    let [Choice::Row(broken)] = task.answers()[..] else { panic!() };
    assert_eq!(task.rows()[broken].clue().to_string(), "-");

    for (day, kind) in [(1, TaskKind::Breaks), (4, TaskKind::Fit)] {
        begin(store, at(day, 9, 0));
        assert_eq!(do_task(store, at(day, 9, 0), Success::Solved).kind(), kind);
    }
}

#[test]
fn a_puzzle_returns_if_it_was_given_up_and_not_if_it_was_solved() {
    for (solves, expected) in [(true, 0), (false, 1)] {
        let (store, mut attempt): (_, Attempt) =
            (&mut Memory::new().store(), player::lock(Default::default()).game);
        let secret = attempt.secret();
        if solves {
            play(&mut attempt, secret).unwrap()
        } else {
            attempt.give_up()
        }
        store.put(&slots::puzzle(), &attempt);
        find_mistakes(store);
        let tasks = due(store, 1);
        assert_eq!(tasks.len(), expected);
        assert!(tasks.iter().all(|it| it.kind() == TaskKind::Solve
            && it.answers().len() == 1
            && it.secret() != secret));
    }
}

#[test]
fn the_queue_is_bounded_keeps_what_is_half_learned_and_fills_half_a_set() {
    let (memory, poor) = (Memory::new(), "wwgg,wwww,gggg,wgwg,bbyr");
    let store = &mut memory.store();
    begin(store, at(-9, 9, 0));
    do_task(store, at(-9, 9, 0), Success::Missed);
    begin(store, at(-8, 9, 0));
    do_task(store, at(-8, 9, 0), Success::Solved);
    (0..35).for_each(|hour| record_game(store, poor, at(-3, hour, 0)));
    assert_eq!(find_mistakes(store), 30);
    assert_eq!(memory.snapshot().keys().filter(|it| it.contains("mistake:")).count(), 41);

    begin(store, at(0, 9, 0));
    let kinds = [(); 10].map(|()| do_task(store, at(0, 9, 0), Success::Solved).kind());
    use TaskKind::*;
    assert_eq!(kinds, [Score, Breaks, Breaks, Breaks, Breaks, Score, Breaks, Prove, Fit, Solve]);
    assert_eq!(due(store, 0).len(), 36);
}

#[test]
fn only_the_latest_answers_are_kept_and_the_rating_does_not_miss_the_others() {
    let (memory, mut all) = (Memory::new(), Vec::new());
    for number in 0..700 {
        let success = if number % 4 == 0 { "missed" } else { "solved" };
        let text = format!("id={number}&result=fit:1500:build:{success}&began={number}&zone=0&v=6");
        all.push(Answered::from_text(&text).unwrap());
        memory.store().put(&slots::answer(&number.to_string()), &all[number]);
    }
    practice::tidy(&mut memory.store());
    let whole = Ability::after(all.iter().map(|it| it.result));
    assert_eq!(
        (memory.snapshot().len(), journal(&memory.store()).ability().rating()),
        (500, whole.rating())
    );
}

#[test]
fn imports_both_ways_give_one_journal_and_count_nothing_twice() {
    let (one, other) = (&mut Memory::new().store(), &mut Memory::new().store());
    record_game(one, "wwgg,wbbb,bbyr", at(0, 8, 0));
    begin(one, at(0, 9, 0));
    do_task(one, at(0, 9, 0), Success::Missed);
    assert_eq!(
        english().say(&import(other, one)),
        "Imported 1 new game. Also added: your practice so far and the tasks in progress."
    );
    assert_eq!([find_mistakes(one), find_mistakes(other)], [1, 1]);
    do_task(other, at(0, 10, 0), Success::Solved);
    assert!(import(one, other).added.contains(&Item::PracticeSet));
    assert_eq!(set(one), set(other));

    // Each now tries a mistake. The later try stands.
    for (store, hour, success) in
        [(&mut *one, 9, Success::Missed), (&mut *other, 10, Success::Solved)]
    {
        begin(store, at(1, hour, 0));
        do_task(store, at(1, hour, 0), success);
    }
    assert_eq!(import(one, other).left_out, [Item::PracticeSet]);
    import(other, one);
    assert_eq!((journal(one), journal(one).answers().len()), (journal(other), 4));
    assert_eq!([2, 4].map(|day| due(one, day).len()), [1, 2]);
    let before = one.export();
    assert_eq!((import(one, other).added, one.export()), (vec![], before));
}

fn well_used() -> Memory {
    let memory = Memory::new();
    let store = &mut memory.store();
    record_game(store, "wwgg,wbbb,bbyr", at(0, 8, 0));
    find_mistakes(store);
    begin(store, at(0, 9, 0));
    for success in [Success::Solved, Success::Solved, Success::Missed, Success::Hinted] {
        do_task(store, at(0, 9, 0), success);
    }
    deal(store, at(0, 9, 0));
    memory
}

#[test]
fn a_damaged_entry_loses_only_itself_and_erasing_takes_the_rest() {
    let whole = journal(&well_used().store());
    for key in
        well_used().snapshot().keys().filter(|it| it.contains("answer:") || it.contains("mistake:"))
    {
        let memory = well_used();
        memory.entries.borrow_mut().get_mut(key).unwrap().truncate(30);
        let store = &mut memory.store();
        practice::tidy(store);
        let left = journal(store);
        assert_eq!(
            left.answers().len() + left.mistakes().len() + 1,
            whole.answers().len() + whole.mistakes().len()
        );
        assert_eq!((store.next_trouble(), set(store).index()), (Some(Trouble::Damaged), 4));
        assert!(read_archive(&write_archive(store.export())).is_ok());
        store.erase();
        assert!(memory.snapshot().is_empty());
    }
}

#[test]
fn learn_puts_first_what_is_begun_then_what_is_due_and_then_lessons_and_sets_by_turns() {
    let (store, mut course) = (&mut Memory::new().store(), Progress::default());
    let next = |store: &Store, course: &Progress, day| {
        journal(store).next_up(course, store.get(&slots::practice()).as_ref(), at(day, 9, 0).day())
    };
    assert_eq!(next(store, &course, 0), NextUp::Lesson(Lesson::Markers));
    course.reach(Lesson::Markers, 3);
    assert_eq!(next(store, &course, 0), NextUp::Set);
    begin(store, at(0, 9, 0));
    do_task(store, at(0, 9, 0), Success::Missed);
    assert_eq!(next(store, &course, 1), NextUp::SetUnderWay(1));
    (1..10).for_each(|_| drop(do_task(store, at(0, 9, 0), Success::Hinted)));
    assert_eq!(next(store, &course, 0), NextUp::Lesson(Lesson::Repeats));
    course.reach(Lesson::Add, 1);
    assert_eq!(next(store, &course, 0), NextUp::Lesson(Lesson::Add));
    assert!(matches!(next(store, &course, 1), NextUp::Mistakes(1, _)));
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn no_change_to_a_save_makes_practice_panic(entry: prop::sample::Index, field: prop::sample::Index, value in "[0-9]{1,20}|[bwgr,]{0,9}|score|breaks|prove|fit|solve|at|super|easy|none|solved") {
        static SAVES: std::sync::LazyLock<Vec<(String, String)>> = std::sync::LazyLock::new(|| well_used().snapshot().into_iter().collect());
        let (memory, (key, text)) = (Memory::new(), entry.get(&SAVES));
        let old = *field.get(&Vec::from_iter(text.split('&')));
        memory.entries.borrow_mut().extend(SAVES.iter().cloned());
        memory.entries.borrow_mut().insert(key.clone(), text.replace(old, &format!("{}={value}", old.split('=').next().unwrap())));
        let (store, now) = (&mut memory.store(), at(1, 9, 0));
        practice::tidy(store);
        practice::begin_set(store, &PracticeSet::new(now, 7), PracticeSet::is_under_way);
        for task in due(store, 1).into_iter().chain([deal(store, now)]) {
            let exercise = answer(&task);
            prop_assert!(exercise.explanation().iter().all(|it| !english().point(&exercise, it).is_empty()));
        }
    }
}

#[test]
fn the_mistakes_of_a_game_under_any_rules_can_be_practiced() {
    for query in ["rules=easy", "rules=digits", "clues=correct&pegs=3&colors=4", "pegs=2&colors=2"]
    {
        let (store, rng) = (&mut Memory::new().store(), &mut rng(3));
        let mut game = Solo::random(rules(query), Difficulty::default(), at(0, 9, 0), rng);
        let wrong: Vec<_> =
            game.rules().codes().filter(|&it| it != game.secret()).take(2).collect();
        [wrong[0], wrong[1], wrong[0], game.secret()]
            .into_iter()
            .for_each(|it| play(&mut game, it).unwrap());
        store.put(&play_slot(""), &game);
        find_mistakes(store);
        for (task, _) in Mistake::rehearsal(&due(store, 1)[0], 5) {
            assert!(
                answer(&task).answers.iter().any(|it| it.is_right && task.accepts(it.choice)),
                "{query}"
            );
        }
    }
}
