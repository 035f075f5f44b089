//! Which saved game a screen takes up, and where a new one goes.

use super::{Store, slots};
use crate::{
    game::{Challenge, Game, Mode, Moment},
    links::Link,
    puzzle::Puzzle,
    round::editor::RowEditor,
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

    /// The daily game to show: one that is under way, whatever its date, or else today's.
    pub fn daily_game(&mut self, now: Moment) -> Game {
        let saved = self.load::<Game>(slots::DAILY).filter(|game| game.mode() == Mode::Daily);
        match saved.map(|game| match game.is_over() {
            true => game,
            false => self.load(&slots::record(&game)).unwrap_or(game),
        }) {
            Some(game) if game.is_under_way() || !game.is_from_another_day(now) => game,
            old => {
                // Pegs placed before midnight stay in the row.
                let typed = old.filter(Game::is_unplayed).map(|old| old.editor);
                let fresh = Game::daily(now);
                let editor = typed.filter(|it| it.rules() == fresh.rules());
                let editor = editor.unwrap_or(RowEditor::new(fresh.rules()));
                self.load(&slots::record(&fresh)).unwrap_or(Game { editor, ..fresh })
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

    /// Readies a challenge for someone else on this device, unless it is under way already.
    pub fn hand_over(&mut self, challenge: Challenge, now: Moment) {
        let slot = slots::challenge(challenge);
        if self.game_under_way(&slot).is_none() {
            self.save(&slot, &challenge.start_at_home(now));
        }
    }

    /// The puzzle of a link: as it ended, if it has, or else unplayed.
    pub fn linked_puzzle(&self, puzzle: Puzzle, now: Moment) -> Game {
        let fresh = Game::of_puzzle(puzzle, now);
        self.peek(&slots::record(&fresh)).unwrap_or(fresh)
    }

    /// Readies a puzzle whose answer the player has seen, so that it is not counted.
    pub fn open_known_puzzle(&mut self, puzzle: Puzzle, now: Moment) {
        let slot = slots::puzzle(&puzzle);
        if !self.has(&slot) {
            self.save(&slot, &Game { practice: true, ..Game::of_puzzle(puzzle, now) });
        }
    }

    fn game_under_way(&mut self, slot: &str) -> Option<Game> {
        self.load(slot).filter(Game::is_under_way)
    }
}
