//! The list of the kinds of game, and the one enum that holds any of them.

use std::ops::Deref;

use super::Playable;

/// Hands a macro each kind's variant of [`Game`], its type and its key. Whatever must cover every
/// kind is made from this list, so that none can be left out.
macro_rules! for_each_kind {
    ($then:ident) => {
        $then! {
            Play(Solo) = "play",
            Daily(Daily) = "daily",
            Challenge(ChallengeRound) = "challenge",
            Duel(Duel) = "duel",
            Puzzle(Attempt) = "puzzle",
            Match(MatchRound) = "match",
        }
    };
}
pub(crate) use for_each_kind;

/// A kind of game.
pub trait Kind: Playable + Clone + PartialEq {
    /// Its name in a save, a slot and the catalog.
    const KEY: &str;
}

macro_rules! define_game {
    ($($variant:ident($kind:ident) = $key:literal,)*) => {
        /// A game of any kind, as the history and an import meet it. A screen has its own kind.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum Game {
            $($variant(super::$kind)),*
        }

        $(impl Kind for super::$kind {
            const KEY: &str = $key;
        })*

        impl Game {
            /// The key of every kind.
            pub const KEYS: &[&str] = &[$($key),*];

            pub fn key(&self) -> &'static str {
                match self {
                    $(Self::$variant(_) => $key),*
                }
            }
        }

        impl Deref for Game {
            type Target = dyn Playable;

            fn deref(&self) -> &dyn Playable {
                match self {
                    $(Self::$variant(game) => game),*
                }
            }
        }
    };
}

for_each_kind!(define_game);

impl Game {
    /// Whether it goes on, and its rows are all that the player has put into it.
    pub fn is_bare(&self) -> bool {
        !self.is_over()
            && if self.cracking().is_some() { self.desk().is_clear() } else { !self.has_begun() }
    }

    /// Whether it is a later duel of the contest that a finished one belongs to.
    pub fn goes_on_from(&self, other: &Self) -> bool {
        let (Self::Duel(later), Self::Duel(duel)) = (self, other) else { return false };
        duel.is_over()
            && (later.rules(), later.opponent) == (duel.rules(), duel.opponent)
            && later.earlier.duels().starts_with(duel.contest().duels())
    }

    /// A key that sorts games by the date on which they began, and then by the time.
    pub fn place_in_history(&self) -> impl Ord + use<> {
        (self.began().day(), self.began().millis())
    }
}
