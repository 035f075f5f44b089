//! The texts that a player sends to others. `site` is the page's address.

use super::{Catalog, Say};
use crate::{
    game::{
        Category, Challenge, ChallengeRound, Cracking, Daily, Duel, Kind, Playable, Score,
        Scoresheet, Solo,
    },
    links::{Link, Route},
    rules::{Clue, ClueKind, Mark, Rules},
    say,
};

/// A kind of game whose result can be sent to others.
pub trait Shareable: Kind + Cracking {
    /// What follows the page's address in the link to a game like this one.
    fn link(&self) -> String;

    fn title(&self, text: &Catalog) -> String {
        Category::of(self).say(text)
    }

    /// A line under the title.
    fn subtitle(&self, _: &Catalog) -> Option<String> {
        None
    }
}

impl Shareable for Solo {
    fn link(&self) -> String {
        if self.rules() == Rules::CLASSIC {
            String::new()
        } else {
            by_rules(self.rules(), Route::Play)
        }
    }
}

impl Shareable for Daily {
    fn link(&self) -> String {
        if self.is_late() { Route::DailyOf(self.day(), None) } else { Route::Daily }.to_string()
    }

    fn title(&self, text: &Catalog) -> String {
        say!(text, "daily-title", date = self.day())
    }
}

impl Shareable for ChallengeRound {
    fn link(&self) -> String {
        self.passed_on().route().to_string()
    }
}

impl Shareable for Duel {
    fn link(&self) -> String {
        by_rules(self.rules(), Route::Duel)
    }

    fn subtitle(&self, text: &Catalog) -> Option<String> {
        let (name, ending) = (self.opponent(), self.ending()?.key());
        Some(say!(text, "share-duel", name = name, ending = ending))
    }
}

impl Catalog {
    /// A finished game without its pegs, and where to play one like it.
    pub fn shared_result(&self, game: &impl Shareable, site: &str) -> String {
        let heading = say!(
            self,
            "share-result",
            title = game.title(self),
            cracked = game.solo().is_cracked(),
            guesses = game.rows().len(),
            limit = game.rules().guesses(),
            hinted = game.desk().is_hinted(),
            practice = game.is_practice(),
        );
        let clues = game.rows().iter().map(|row| emoji(row.clue));
        let lines = [heading].into_iter().chain(game.subtitle(self)).chain(clues);
        format!("{}{site}{}", lines.map(|line| line + "\n").collect::<String>(), game.link())
    }

    pub fn shared_challenge(&self, challenge: Challenge, site: &str) -> String {
        let dare = match challenge.to_beat.map(|it| it.score) {
            Some(Score { guesses: Some(guesses), hinted }) => {
                say!(self, "share-beat-me", guesses = guesses, hinted = hinted)
            }
            Some(_) => say!(self, "share-beat-my-loss"),
            None => say!(self, "share-crack-this"),
        };
        format!("{dare}\n{}", challenge.url(site))
    }

    /// It leads to the Daily itself, since a link that held the code would spoil it.
    pub fn shared_daily(&self, game: &Daily, site: &str) -> String {
        let (day, claim) = (game.day(), game.solo().claim());
        let dare = say!(self, "share-daily", date = day, score = claim.score);
        format!("{dare}\n{site}{}", Route::DailyOf(day, Some(claim)))
    }

    pub fn shared_match(&self, sheet: &Scoresheet, site: &str) -> String {
        let name = sheet.name(sheet.receiver());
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

fn by_rules(rules: Rules, route: Route) -> String {
    format!("?{}{route}", Link::default().with_rules(Some(rules)).query())
}

pub(super) fn emoji(clue: Clue) -> String {
    clue.marks().iter().map(|&mark| picture(clue.kind(), mark)).collect()
}

pub(super) fn picture(kind: ClueKind, mark: Mark) -> char {
    match (kind, mark) {
        (ClueKind::Places, Mark::Correct) => '🟩',
        (ClueKind::Places, Mark::Misplaced) => '🟡',
        (_, Mark::Correct) => '⚫',
        (_, Mark::Misplaced) => '⚪',
        (_, Mark::Absent) => '➖',
    }
}
