use super::{Challenge, Game, Kind, Link};
use crate::{
    game::Outcome,
    rules::{ClueKind, Mark, Rules},
    words::count,
};

impl Game {
    /// A finished game without its pegs, and where to play one like it. `site` is the page's address.
    pub fn share_text(&self, site: &str) -> String {
        let rules = self.rules();
        let (title, link) = match self.kind {
            Kind::Daily => (format!("Daily {}", self.began.day()), "#/daily".to_owned()),
            Kind::Challenge { .. } => (self.category(), Challenge::of(self).link("")),
            _ if rules == Rules::CLASSIC && self.kind == Kind::Play => {
                (self.category(), String::new())
            }
            _ => (
                self.category(),
                format!(
                    "?{}#/{}",
                    Link::default().with_rules(Some(rules)).query(),
                    self.kind.key()
                ),
            ),
        };
        let is_cracked = self.round.outcome() == Some(Outcome::Won);
        let score = if is_cracked { self.rows().len().to_string() } else { "X".to_owned() };
        let hints = if self.hinted { "with hints" } else { "no hints" };
        let practice = if self.practice { ", practice" } else { "" };
        let mut text =
            format!("Mastermind {title}: {score}/{}, {hints}{practice}\n", rules.guesses());
        for row in self.rows() {
            text.extend(row.clue.marks().iter().map(|mark| match (rules.clues(), mark) {
                (ClueKind::Counts, Mark::Correct) => '⚫',
                (ClueKind::Counts, Mark::Misplaced) => '⚪',
                (_, Mark::Correct) => '🟩',
                (_, Mark::Misplaced) => '🟡',
                (_, Mark::Absent) => '➖',
            }));
            text.push('\n');
        }
        format!("{text}{site}{link}")
    }
}

impl Challenge {
    pub fn link(self, site: &str) -> String {
        format!("{site}#/challenge/{}", self.token())
    }

    pub fn share_text(self, site: &str) -> String {
        let dare = match self.to_beat {
            Some(guesses) => format!(
                "I cracked this Mastermind code in {}. Can you beat that?",
                count(guesses.into(), "guess")
            ),
            None => "Can you crack this Mastermind code?".to_owned(),
        };
        format!("{dare}\n{}", self.link(site))
    }
}
