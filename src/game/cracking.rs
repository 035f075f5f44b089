//! The games in which a secret is cracked guess by guess.

use chrono::NaiveDate;

use super::{Challenge, CheckError, Claim, Desk, Footnote, Headline, Moment, Playable, Solo};
use crate::{
    round::{GuessError, Transcript},
    rules::{Code, Row},
    solver::BuiltIn,
};

/// Up to this many codes, a devious clue takes at most about a frame to find.
const QUICK_TO_DODGE: usize = 32_768;

/// A game that is built around a [`Solo`]. Each kind says only how it differs from that.
pub trait Cracking: Playable {
    fn solo(&self) -> &Solo;

    fn solo_mut(&mut self) -> &mut Solo;

    /// How it ended, once it has.
    fn result(&self) -> Option<Headline> {
        Headline::of_round(self.solo().round())
    }

    /// What only this kind has to say of a finished game.
    fn own_footnote(&self) -> Option<Footnote> {
        None
    }

    /// The score of the friend who sent it.
    fn to_beat(&self) -> Option<Claim> {
        None
    }

    /// The date of its code.
    fn date(&self) -> NaiveDate {
        self.solo().began.day()
    }

    /// Who races the player, and their rows.
    fn rival(&self) -> Option<(BuiltIn, &[Row])> {
        None
    }

    /// Whether it belongs to a contest that has a score, and is not decided.
    fn has_a_score_to_keep(&self) -> bool {
        false
    }

    /// Whether the next guess must wait for someone else's.
    fn is_rivals_turn(&self) -> bool {
        false
    }

    /// Whether it was set up in a way that starting afresh would lose.
    fn is_set_up(&self) -> bool {
        false
    }

    /// Whether a link may have the secret shown. One that others play too stays hidden.
    fn allows_cheat(&self) -> bool {
        false
    }

    /// Whether the player is told that it does not count.
    fn is_mere_practice(&self) -> bool {
        self.solo().practice
    }

    /// Its code, for someone else to crack.
    fn passed_on(&self) -> Challenge {
        Challenge::of(self.solo())
    }
}

/// A guess that waits for a devious codemaker to choose its clue.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Dodge {
    pub transcript: Transcript,
    pub guess: Code,
    /// The secret that the codemaker last claimed.
    pub claimed: Code,
}

impl dyn Cracking {
    /// Asks to see the secret. Where that is allowed, the game is practice for good.
    pub fn cheat(&mut self) {
        self.solo_mut().practice |= self.allows_cheat() && !self.is_over();
    }

    /// The row being filled as a dodge to work out elsewhere, if checking it would be slow.
    pub fn slow_dodge(&self) -> Option<Dodge> {
        let is_slow =
            self.solo().difficulty().devious && self.rules().code_count() > QUICK_TO_DODGE;
        let guess = self.desk().editor.code().ok().filter(|_| is_slow && !self.is_over())?;
        Some(Dodge { transcript: self.transcript(), guess, claimed: self.secret() })
    }

    /// Plays the row being filled. `dodged` is the answer to its [`Dodge`], if it has one.
    pub(super) fn play_row(&mut self, dodged: Option<Code>) -> Result<(), CheckError> {
        if self.is_over() {
            return Err(CheckError::Guess(GuessError::Over));
        }
        let guess = self.desk().editor.code().map_err(CheckError::Row)?;
        if self.is_rivals_turn() {
            return Err(CheckError::RivalsTurn);
        }
        let Solo { round, desk, .. } = self.solo_mut();
        round.guess_dodged(guess, dodged).map_err(CheckError::Guess)?;
        desk.editor.advance();
        Ok(())
    }
}

impl<G: Cracking> Playable for G {
    fn desk(&self) -> &Desk {
        &self.solo().desk
    }

    fn desk_mut(&mut self) -> &mut Desk {
        &mut self.solo_mut().desk
    }

    fn rows(&self) -> &[Row] {
        self.solo().round.rows()
    }

    fn transcript(&self) -> Transcript {
        self.solo().round.transcript()
    }

    fn secret(&self) -> Code {
        self.solo().round.secret()
    }

    fn began(&self) -> Moment {
        self.solo().began
    }

    fn day(&self) -> NaiveDate {
        self.date()
    }

    fn is_practice(&self) -> bool {
        self.solo().practice
    }

    fn open_row(&self) -> Option<usize> {
        (!self.is_over() && self.solo().round.outcome().is_none()).then(|| self.rows().len())
    }

    fn has_begun(&self) -> bool {
        !self.rows().is_empty()
    }

    fn is_untouched(&self) -> bool {
        self.is_unplayed()
            && self.desk().is_clear()
            && !self.is_set_up()
            && !self.has_a_score_to_keep()
    }

    fn headline(&self) -> Option<Headline> {
        self.result()
    }

    fn footnotes(&self) -> Vec<Footnote> {
        let all = [
            self.own_footnote(),
            (self.solo().difficulty().devious && !self.is_won()).then_some(Footnote::SecretUnfixed),
            self.desk().hinted.then_some(Footnote::Hinted),
            self.is_mere_practice().then_some(Footnote::Practice),
        ];
        all.into_iter().flatten().collect()
    }

    fn check(&mut self) -> Result<(), CheckError> {
        <dyn Cracking>::play_row(self, None)
    }

    fn give_up(&mut self) {
        if !self.is_over() {
            self.solo_mut().round.give_up();
        }
    }

    fn begin(&mut self, now: Moment, random: u32) {
        let solo = self.solo_mut();
        solo.began = now;
        if solo.seed == 0 {
            solo.seed = random;
        }
    }

    fn cracking(&self) -> Option<&dyn Cracking> {
        Some(self)
    }

    fn cracking_mut(&mut self) -> Option<&mut dyn Cracking> {
        Some(self)
    }
}
