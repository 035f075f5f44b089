//! Which daily game is on show, and where those of other dates wait.

use chrono::NaiveDate;

use super::{Store, slots};
use crate::{
    game::{Game, Mode, Moment},
    round::editor::RowEditor,
};

impl Store {
    /// Today's daily game, for its slot. One that is under way there from another date moves to that
    /// date's slot.
    pub fn daily_game(&mut self, now: Moment) -> Game {
        let saved = self.load::<Game>(slots::DAILY).filter(|game| game.mode() == Mode::Daily);
        let old = match saved.map(|game| self.as_it_ended(game)) {
            Some(game) if game.day() == now.day() => return game,
            old => old,
        };
        if let Some(old) = old.as_ref().filter(|old| old.is_under_way()) {
            self.save(&slots::past_daily(old.day()), old);
        }
        // A clock that was set back finds today's game there.
        let shelved = self.game_under_way(&slots::past_daily(now.day()));
        self.remove(&slots::past_daily(now.day()));
        // Pegs placed before midnight stay in the row.
        let fresh = Game::daily(now.day(), now);
        let typed = old.filter(Game::is_unplayed).map(|old| old.editor);
        let editor =
            typed.filter(|it| it.rules() == fresh.rules()).unwrap_or(RowEditor::new(fresh.rules()));
        let game = self.as_it_ended(shelved.unwrap_or(Game { editor, ..fresh }));
        self.save(slots::DAILY, &game);
        game
    }

    /// The game of an earlier date, for that date's slot.
    pub fn past_daily_game(&mut self, day: NaiveDate, now: Moment) -> Game {
        self.daily_game(now);
        let saved = self.load(&slots::past_daily(day));
        self.as_it_ended(saved.unwrap_or_else(|| Game::daily(day, now)))
    }

    /// The daily games that are under way, the earliest first.
    pub fn unfinished_dailies(&mut self) -> Vec<Game> {
        let begun =
            self.slots(slots::DAILY).into_iter().filter_map(|slot| self.peek::<Game>(&slot));
        let mut games: Vec<_> =
            begun.filter(|it| it.is_under_way() && !self.has(&slots::record(it))).collect();
        games.sort_by_key(Game::day);
        games
    }

    /// A game that ended in another slot has ended.
    pub(super) fn as_it_ended(&mut self, game: Game) -> Game {
        if game.is_over() { game } else { self.load(&slots::record(&game)).unwrap_or(game) }
    }
}
