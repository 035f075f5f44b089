//! Which saved game a screen takes up, and where a new one goes.

use super::{Store, slots};
use crate::{
    game::{Game, Mode, Moment},
    links::Link,
    puzzle::Puzzle,
};

/// Where a new game went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Replacement {
    /// In the old game's slot.
    InPlace,
    /// In the slot of this other link.
    Moved(Link),
    /// Nowhere: this link already has a game under way by the same rules.
    Resumed(Link),
}

impl Store {
    /// The finished games, of one mode or of all, the oldest first.
    pub fn history(&mut self, mode: Option<Mode>) -> Vec<Game> {
        let mut games: Vec<_> = self.records(mode).iter().filter_map(|it| self.load(it)).collect();
        games.sort_by_cached_key(Game::place_in_history);
        games
    }

    /// The slots of the finished games.
    pub fn records(&self, mode: Option<Mode>) -> Vec<String> {
        self.slots(&format!("{}{}", slots::RECORD, mode.map_or("", Mode::key)))
    }

    /// The slots that can still change.
    pub(super) fn live_slots(&self) -> Vec<String> {
        let mut all = self.slots("");
        all.retain(|slot| !slot.starts_with(slots::RECORD) && !slot.starts_with(slots::ASIDE));
        all
    }

    /// Removes the games of links that were opened before today, and never touched.
    pub fn sweep(&mut self, now: Moment) {
        for slot in self.live_slots().iter().filter(|slot| slots::is_linked(slot)) {
            let is_litter = |game: Game| game.is_untouched() && game.is_from_another_day(now);
            if self.peek(slot).is_some_and(is_litter) {
                self.remove(slot);
            }
        }
    }

    /// Gives up the game at a link, if it is under way, for a new one. If the link does not admit
    /// the new one, it is left behind, taking care not to land on another game in progress.
    pub fn replace_game(&mut self, link: &Link, next: &Game) -> Replacement {
        let slot_of = |link: &Link| slots::game(next.mode(), link);
        let slot = slot_of(link);
        let terms = |game: &Game| (game.rules(), game.difficulty());
        let is_chosen = self.peek(&slot).is_some_and(|old| terms(&old) != terms(next));
        if let Some(mut old) = self.game_under_way(&slot) {
            old.give_up();
            self.save(&slot, &old);
        }
        let (plain, own) = (link.with_rules(None), link.with_rules(Some(next.rules())));
        if link.admits(next.rules()) {
            self.save(&slot, next);
            return Replacement::InPlace;
        }
        self.remove(&slot);
        // The plain address keeps the player's own rules, unless they have just chosen others.
        let is_alike = self.peek(&slot_of(&plain)).is_none_or(|own| terms(&own) == terms(next));
        let mut homes = (is_chosen || is_alike).then_some(plain).into_iter().chain([own.clone()]);
        match homes.find(|it| self.game_under_way(&slot_of(it)).is_none()) {
            Some(free) => {
                self.save(&slot_of(&free), next);
                Replacement::Moved(free)
            }
            None => Replacement::Resumed(own),
        }
    }

    /// The puzzle of a link: as it ended, if it has, or else unplayed.
    pub fn linked_puzzle(&mut self, puzzle: Puzzle, now: Moment) -> Game {
        self.as_it_ended(Game::of_puzzle(puzzle, now))
    }

    /// Readies a puzzle whose answer the player has seen, so that it is not counted.
    pub fn open_known_puzzle(&mut self, puzzle: Puzzle, now: Moment) {
        let slot = slots::puzzle(&puzzle);
        if !self.has(&slot) {
            self.save(&slot, &Game { practice: true, ..Game::of_puzzle(puzzle, now) });
        }
    }

    pub(super) fn game_under_way(&mut self, slot: &str) -> Option<Game> {
        self.load(slot).filter(Game::is_under_way)
    }
}
