//! The readings and changes of practice that span slots.

use super::{Recorded, Slot, Store, practice_saves::Judged, slots};
use crate::{
    coach::Turn,
    game::{Answered, Game, Journal, Mistake, Moment, PracticeSet, Trial},
    practice::{Success, Task},
};

/// How many of the latest games and puzzles are searched for mistakes.
const RECENT_GAMES: usize = 30;

pub fn journal(store: &Store) -> Journal {
    Journal::split(store.all(&slots::ANSWERS), store.all(&slots::MISTAKES)).0
}

/// Sets aside whatever practice cannot read, and drops what its journal has no room for.
pub fn tidy(store: &mut Store) {
    let (answers, mistakes) = (store.claim_all(&slots::ANSWERS), store.claim_all(&slots::MISTAKES));
    let (_, surplus) = Journal::split(answers, mistakes);
    surplus.answers().iter().for_each(|it| store.remove(&slots::answer(&it.id)));
    surplus.mistakes().iter().for_each(|it| store.remove(&slots::mistake(it.id())));
}

/// Begins a set, unless there is one that is to `stay`.
pub fn begin_set(store: &mut Store, new: &PracticeSet, stays: impl Fn(&PracticeSet) -> bool) {
    if !store.claim(&slots::practice()).is_some_and(|it| stays(&it)) {
        store.put(&slots::practice(), new);
    }
}

/// Changes the set, unless another tab has moved it on from the task with this id.
pub fn change_set(store: &mut Store, task_id: &str, change: impl FnOnce(&mut PracticeSet)) {
    let slot = slots::practice();
    let Some(before) = store.claim(&slot).filter(|it| it.task_id() == task_id) else {
        return store.doubt(&slot);
    };
    let mut set = before.clone();
    change(&mut set);
    if set == before { store.doubt(&slot) } else { store.put(&slot, &set) }
}

/// Makes a move in the task on show. The move that ends it is recorded, with any mistake.
pub fn work_on(store: &mut Store, task_id: &str, now: Moment, act: impl FnOnce(&mut Trial)) {
    let mut worked = None;
    change_set(store, task_id, |set| {
        if let Some(posed) = &mut set.current {
            act(&mut posed.trial);
            worked = Some(posed.clone());
        }
    });
    let (Some(posed), slot) = (worked, slots::answer(task_id)) else { return };
    let Some(result) = posed.result().filter(|_| !store.has(&slot)) else { return };
    store.put(&slot, &Answered { id: task_id.to_owned(), when: now, result });
    match &posed.mistake {
        Some(id) => store.update(&slots::mistake(id), |it| it.note(result.success, now)),
        None if result.success == Success::Missed => {
            add(store, &Mistake::new(format!("task-{task_id}"), posed.trial.task, now));
        }
        None => {}
    }
    tidy(store);
}

/// The recent games and puzzles that may hold a mistake, the oldest first.
pub fn suspects(store: &Store) -> Vec<Game> {
    // Reading a game replays it, which is too slow for thousands. Its date is soon found.
    let dated = |slot: Slot<Game>| {
        let text = store.raw(&slot)?;
        Some((text.split('&').find_map(|it| it.strip_prefix("began="))?.parse::<i64>().ok()?, slot))
    };
    let mut all: Vec<_> = store.slots(&slots::RECORDS).into_iter().filter_map(dated).collect();
    all.sort_by_cached_key(|(began, _)| *began);
    let recent = all[all.len().saturating_sub(RECENT_GAMES)..]
        .iter()
        .filter_map(|(_, slot)| store.get(slot));
    let is_suspect = |game: &Game| match game {
        Game::Puzzle(_) => game.has_coach() && !game.is_won(),
        _ => game.has_coach() && game.rules().fitting_guesses(game.rows()) < game.rows().len(),
    };
    recent.filter(is_suspect).collect()
}

/// The first of some games whose mistakes are yet to be found.
pub fn first_unjudged(store: &Store, suspects: &[Game]) -> Option<Game> {
    let Judged(ids) = store.get(&slots::judged()).unwrap_or_default();
    suspects.iter().find(|game| !ids.contains(&game.id())).cloned()
}

/// Queues a game's mistakes, given its review. A puzzle needs none: it was given up.
pub fn judge(store: &mut Store, game: &Game, turns: &[Turn], suspects: &[Game]) {
    let of_turn = |index: usize| {
        let task = Mistake::in_turn(game.rules(), game.secret(), turns, index)?;
        let mistake = Mistake::new(format!("{}-{index}", game.id()), task, game.began());
        Some(Mistake { is_from_a_game: true, ..mistake })
    };
    match game {
        Game::Puzzle(attempt) => {
            add(store, &Mistake::new(game.id(), Task::of_puzzle(attempt.puzzle()), game.began()));
        }
        _ => (0..turns.len()).filter_map(of_turn).for_each(|it| add(store, &it)),
    }
    let Judged(mut ids) = store.claim(&slots::judged()).unwrap_or_default();
    ids.retain(|id| *id != game.id() && suspects.iter().any(|it| it.id() == *id));
    ids.push(game.id());
    store.put(&slots::judged(), &Judged(ids));
    tidy(store);
}

/// One that is here already keeps its place in the queue.
fn add(store: &mut Store, mistake: &Mistake) {
    let slot = slots::mistake(mistake.id());
    if store.claim(&slot).is_none() {
        store.put(&slot, mistake);
    }
}
