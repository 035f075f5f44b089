//! What is erased stays erased, whatever other tabs are doing.

mod support;

use std::{cell::RefCell, rc::Rc};

use mastermind::{
    game::{Match, MatchId, Settings},
    storage::{Import, Refused, Storage, Store, changes, read_archive, slots},
};
use support::*;

const MARK: &str = "mastermind:v1:erased";

fn full_profile() -> Memory {
    let memory = Memory::new();
    for file in [include_str!("data/export-v1.json"), include_str!("data/export-v1-saves-v3.json")]
    {
        Import::new(read_archive(file).unwrap()).step(&mut memory.store(), 99).unwrap();
    }
    memory
}

/// A storage in which another tab gets a turn after each removal.
struct Shared(Memory, Rc<RefCell<Store>>);

impl Storage for Shared {
    fn get(&self, key: &str) -> Option<String> {
        self.0.get(key)
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), Refused> {
        self.0.set(key, value)
    }

    fn remove(&mut self, key: &str) {
        self.0.remove(key);
        if key != MARK {
            changes::turn_to_today(&mut self.1.borrow_mut(), at(0, 12, 0));
        }
    }

    fn keys(&self) -> Vec<String> {
        self.0.keys()
    }
}

#[test]
fn a_tab_that_acts_in_the_middle_of_an_erasure_brings_nothing_back() {
    let memory = full_profile();
    let other = Rc::new(RefCell::new(memory.store()));
    Store::new(Box::new(Shared(memory.clone(), Rc::clone(&other)))).erase();
    assert_eq!(memory.keys(), [""; 0]);
    other.borrow_mut().yield_key(Some(MARK));
    assert_eq!(other.borrow().export(), []);
}

#[test]
fn a_tab_that_hears_of_an_erasure_saves_nothing_until_the_player_is_back() {
    for key in [Some(MARK), None] {
        let memory = full_profile();
        let mut idle = memory.store();
        memory.store().erase();
        assert!(idle.yield_key(key));
        changes::turn_to_today(&mut idle, at(0, 12, 0));
        assert_eq!((memory.keys(), idle.next_trouble()), (vec![], None));
        idle.wake();
        idle.put(&slots::settings(), &Settings::default());
        assert_eq!(memory.keys(), ["mastermind:v1:daily", "mastermind:v1:settings"]);
    }
}

#[test]
fn a_tab_that_slept_through_an_erasure_has_no_match_to_change() {
    let memory = full_profile();
    let (mut asleep, slot) = (memory.store(), slots::whole_match(MatchId(7)));
    assert!(asleep.has(&slot));
    memory.store().erase();
    asleep.update(&slot, Match::take_up);
    assert_eq!(memory.keys(), [""; 0]);
}

#[test]
fn an_erasure_that_was_cut_short_is_finished_by_the_next_visit() {
    let mut memory = full_profile();
    [MARK, "neighbor"].iter().for_each(|key| memory.set(key, "1").unwrap());
    memory.store();
    assert_eq!(memory.keys(), ["neighbor"]);
}
