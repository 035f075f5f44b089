//! The challenges and matches that this device knows of.

use std::cmp::Reverse;

use super::{Store, slots};
use crate::game::{Challenge, Game, Kind, Match, Moment, Reception, Scoresheet, Sent};

impl Store {
    /// Readies a challenge for someone else on this device, unless it is under way already.
    pub fn hand_over(&mut self, challenge: Challenge, now: Moment) {
        let slot = slots::challenge(challenge);
        if self.game_under_way(&slot).is_none() {
            self.save(&slot, &challenge.start_at_home(now));
        }
    }

    pub fn note_sent(&mut self, challenge: Challenge, now: Moment) {
        let slot = slots::sent(challenge);
        let reply = self.peek::<Sent>(&slot).and_then(|earlier| earlier.reply);
        self.save(&slot, &Sent { challenge, when: now, reply });
    }

    /// The latest first.
    pub fn sent_challenges(&mut self) -> Vec<Sent> {
        let mut all: Vec<Sent> =
            self.slots(slots::SENT).iter().filter_map(|it| self.load(it)).collect();
        all.sort_by_key(|sent| Reverse(sent.when.millis()));
        all
    }

    /// What was sent, if a link is the player's own or a reply to it, and has no game here. A
    /// reply's score is kept.
    pub fn recognize(&mut self, challenge: Challenge) -> Option<Sent> {
        let mut sent: Sent = self.load(&slots::sent(challenge))?;
        if challenge != sent.challenge && challenge.to_beat.is_some() {
            sent.reply = challenge.to_beat;
            self.save(&slots::sent(challenge), &sent);
        }
        (!self.has(&slots::challenge(challenge))).then_some(sent)
    }

    /// The game of a challenge: as it ended, if its code came in another link too, or else unplayed.
    pub fn challenge_game(&mut self, challenge: Challenge, now: Moment) -> Game {
        let game = self.as_it_ended(challenge.start(now));
        Game { kind: Kind::Challenge { to_beat: challenge.to_beat }, ..game }
    }

    /// The latest first.
    pub fn matches(&mut self) -> Vec<Match> {
        let mut all: Vec<Match> =
            self.slots(slots::SHEET).iter().filter_map(|it| self.load(it)).collect();
        all.sort_by_key(|it| Reverse(it.began.millis()));
        all
    }

    /// Joins the match of a link, or brings it up to date.
    pub fn receive(&mut self, sheet: Scoresheet, now: Moment) -> Reception {
        let slot = slots::scoresheet(sheet.terms.id);
        let mut own = self.load(&slot).unwrap_or_else(|| Match::joined(sheet.clone(), now));
        let reception = own.receive(sheet);
        self.save(&slot, &own);
        reception
    }
}
