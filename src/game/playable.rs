use chrono::NaiveDate;
use rand::Rng;

use super::{Cracking, Desk, Ending, Footnote, Headline, Moment};
use crate::{
    round::{Fit, GuessError, Transcript, editor::EditError},
    rules::{Code, Row, Rules, Workload},
};

/// What every kind of game can do. Those that are played guess by guess get it from [`Cracking`].
pub trait Playable: Send + Sync + 'static {
    fn desk(&self) -> &Desk;

    fn desk_mut(&mut self) -> &mut Desk;

    /// The rows on the board.
    fn rows(&self) -> &[Row];

    /// All that the player knows.
    fn transcript(&self) -> Transcript;

    /// The code to be found.
    fn secret(&self) -> Code;

    fn began(&self) -> Moment;

    /// The date that the game belongs to.
    fn day(&self) -> NaiveDate;

    /// Whether it stays out of the statistics.
    fn is_practice(&self) -> bool;

    /// The index of the row being filled, while there is one.
    fn open_row(&self) -> Option<usize>;

    /// Whether the player has made an effort that a new game would throw away.
    fn has_begun(&self) -> bool;

    /// Whether nothing at all would be lost with the game.
    fn is_untouched(&self) -> bool;

    /// How it ended, once it has.
    fn headline(&self) -> Option<Headline>;

    /// What else there is to say of it then.
    fn footnotes(&self) -> Vec<Footnote>;

    /// Plays the row being filled.
    fn check(&mut self) -> Result<(), CheckError>;

    /// Ends the game, unless it is over.
    fn give_up(&mut self);

    /// Dates the game afresh. `random` is for one that has no seed.
    fn begin(&mut self, now: Moment, random: u32);

    /// The same game, if its rows are the player's own guesses.
    fn cracking(&self) -> Option<&dyn Cracking>;

    fn cracking_mut(&mut self) -> Option<&mut dyn Cracking>;

    fn rules(&self) -> Rules {
        self.desk().editor.rules()
    }

    fn ending(&self) -> Option<Ending> {
        self.headline().map(Headline::ending)
    }

    fn is_over(&self) -> bool {
        self.headline().is_some()
    }

    fn is_won(&self) -> bool {
        self.ending() == Some(Ending::Won)
    }

    /// A contest is under way between its duels too.
    fn is_under_way(&self) -> bool {
        (self.has_begun() && !self.is_over())
            || self.cracking().is_some_and(Cracking::has_a_score_to_keep)
    }

    /// The rows of whoever races the player.
    fn rival_rows(&self) -> Option<Vec<Row>> {
        Some(self.cracking()?.rival()?.1.to_vec())
    }

    fn is_unplayed(&self) -> bool {
        !self.has_begun() && !self.is_over()
    }

    /// Whether the game of a link can be forgotten: it was only opened, and on another day.
    fn is_litter(&self, now: Moment) -> bool {
        self.is_untouched() && self.began().day() != now.day()
    }

    /// Whether the game is small enough for hints, counts and a review.
    fn has_coach(&self) -> bool {
        Workload::Solving.check(self.rules()).is_ok()
    }

    /// The secret, if the player may see it: at the end, or while they cheat at a practice game.
    fn visible_secret(&self, is_cheating: bool) -> Option<Code> {
        let is_exposed = self.is_practice() && self.cracking().is_some_and(Cracking::allows_cheat);
        (self.is_over() || (is_cheating && is_exposed)).then(|| self.secret())
    }
}

impl dyn Playable {
    /// Makes a move. A game begins with its first, however long ago it was dealt.
    pub fn make_move(&mut self, now: Moment, rng: &mut impl Rng, act: impl FnOnce(&mut Self)) {
        let was_unplayed = self.is_unplayed();
        act(self);
        if was_unplayed && !self.is_unplayed() {
            self.begin(now, rng.next_u32());
        }
    }
}

/// Why the row was not played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CheckError {
    Row(EditError),
    Guess(GuessError),
    RivalsTurn,
    /// A puzzle takes only its answer.
    WrongAnswer(Fit),
}

impl CheckError {
    /// The row that stands against the guess, if that is what is wrong.
    pub fn broken_row(&self) -> Option<Fit> {
        match *self {
            Self::WrongAnswer(fit) | Self::Guess(GuessError::Contradicts(fit)) => Some(fit),
            _ => None,
        }
    }
}
