//! The texts that a player sends to others. `site` is the page's address.

use super::{Catalog, Say};
use crate::{
    game::{Challenge, Game, Mode, Score, Scoresheet},
    links::Route,
    rules::{Clue, ClueKind, Mark},
    say,
};

impl Catalog {
    /// A finished game without its pegs, and where to play one like it.
    pub fn shared_result(&self, game: &Game, site: &str) -> String {
        let title = match game.mode() {
            Mode::Daily => say!(self, "daily-title", date = game.day()),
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
        let heading = match (game.rival(), game.ending()) {
            (Some(rival), Some(ending)) => {
                let duel = say!(self, "share-duel", name = rival.strategy, ending = ending.key());
                format!("{heading}\n{duel}")
            }
            _ => heading,
        };
        let clues: String = game.rows().iter().map(|row| emoji(row.clue) + "\n").collect();
        format!("{heading}\n{clues}{}", game.url(site))
    }

    pub fn shared_challenge(&self, challenge: Challenge, site: &str) -> String {
        let dare = match challenge.to_beat {
            Some(Score { guesses: Some(guesses), hinted }) => {
                say!(self, "share-beat-me", guesses = guesses, hinted = hinted)
            }
            Some(_) => say!(self, "share-beat-my-loss"),
            None => say!(self, "share-crack-this"),
        };
        format!("{dare}\n{}", challenge.url(site))
    }

    /// It leads to the Daily itself, since a link that held the code would spoil it.
    pub fn shared_daily(&self, game: &Game, site: &str) -> String {
        let (day, score) = (game.day(), Score::of(game));
        let dare = say!(self, "share-daily", date = day, score = score);
        format!("{dare}\n{site}{}", Route::DailyOf(day, Some(score)))
    }

    pub fn shared_match(&self, sheet: &Scoresheet, site: &str) -> String {
        let name = sheet.name(Scoresheet::breaker_of(sheet.round()));
        let news = say!(
            self,
            "share-match",
            over = sheet.is_over(),
            name = name,
            standing = self.standing(sheet)
        );
        format!("{news}\n{}", sheet.url(site))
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
