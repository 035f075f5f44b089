//! The best of five duels against one opponent.

use std::cmp::Ordering;

use super::Ending;

/// How the duels of a contest have ended so far, for the player.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Contest(Vec<Ending>);

impl Contest {
    pub const LENGTH: usize = 5;

    /// `None` if it was decided before the last of these.
    pub fn of(endings: impl IntoIterator<Item = Ending>) -> Option<Self> {
        let go_on = |contest: Self, it| contest.ending().is_none().then(|| contest.after(it));
        endings.into_iter().try_fold(Self::default(), go_on)
    }

    #[must_use]
    pub fn after(mut self, duel: Ending) -> Self {
        self.0.push(duel);
        self
    }

    pub fn duels(&self) -> &[Ending] {
        &self.0
    }

    /// The duels that the player has won, and those that the opponent has.
    pub fn wins(&self) -> [usize; 2] {
        [Ending::Won, Ending::Lost].map(|ending| self.0.iter().filter(|&&it| it == ending).count())
    }

    /// It is over once the duels to come could not change who has more wins.
    pub fn ending(&self) -> Option<Ending> {
        let ([own, theirs], to_come) = (self.wins(), Self::LENGTH.saturating_sub(self.0.len()));
        (to_come == 0 || own.abs_diff(theirs) > to_come).then(|| match own.cmp(&theirs) {
            Ordering::Greater => Ending::Won,
            Ordering::Equal => Ending::Drawn,
            Ordering::Less => Ending::Lost,
        })
    }
}
