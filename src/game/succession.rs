//! Where a new game goes when the link at which it was begun asks for another.

use super::Cracking;

/// What a new game would meet at some address.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Vacancy {
    Free,
    /// A game under way by the same rules and difficulty, which can stand in for it.
    Alike,
    Taken,
}

impl Vacancy {
    /// At a link that names its rules.
    pub fn by_rules<G: Cracking>(next: &G, held: Option<&G>) -> Self {
        match held.filter(|it| it.is_under_way()) {
            None => Self::Free,
            Some(held) if is_alike(held, next) => Self::Alike,
            Some(_) => Self::Taken,
        }
    }

    /// Whether it can have the screen's address with no query. That keeps the player's own rules,
    /// unless they have just chosen others than those of the game that they `left`.
    pub fn is_plain_free<G: Cracking>(next: &G, held: Option<&G>, left: Option<&G>) -> bool {
        let differs = |game: Option<&G>| game.is_some_and(|it| !is_alike(it, next));
        (differs(left) || !differs(held)) && Self::by_rules(next, held) == Self::Free
    }
}

fn is_alike<G: Cracking>(one: &G, other: &G) -> bool {
    (one.rules(), one.solo().difficulty()) == (other.rules(), other.solo().difficulty())
}
