//! The texts that a player sends to others. `site` is the page's address.

use super::{Catalog, Say};
use crate::{
    game::{Challenge, Game, Mode},
    rules::{Clue, ClueKind, Mark},
    say,
};

impl Catalog {
    /// A finished game without its pegs, and where to play one like it.
    pub fn shared_result(&self, game: &Game, site: &str) -> String {
        let title = match game.mode() {
            Mode::Daily => say!(self, "daily-title", date = game.began().day()),
            _ => game.category().say(self),
        };
        let heading = say!(
            self,
            "share-result",
            title = title,
            cracked = game.is_cracked(),
            guesses = game.rows().len(),
            limit = game.rules().guesses(),
            hinted = game.is_hinted(),
            practice = game.is_practice(),
        );
        let clues: String = game.rows().iter().map(|row| emoji(row.clue) + "\n").collect();
        format!("{heading}\n{clues}{}", game.url(site))
    }

    pub fn shared_challenge(&self, challenge: Challenge, site: &str) -> String {
        let dare = match challenge.to_beat {
            Some(guesses) => say!(self, "share-beat-me", guesses = guesses),
            None => say!(self, "share-crack-this"),
        };
        format!("{dare}\n{}", challenge.url(site))
    }
}

fn emoji(clue: Clue) -> String {
    let picture = |mark: &Mark| match (clue.kind(), mark) {
        (ClueKind::Places, Mark::Correct) => '🟩',
        (ClueKind::Places, Mark::Misplaced) => '🟡',
        (_, Mark::Correct) => '⚫',
        (_, Mark::Misplaced) => '⚪',
        (_, Mark::Absent) => '➖',
    };
    clue.marks().iter().map(picture).collect()
}
