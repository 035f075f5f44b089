//! Where a new game goes when the link at which it was begun asks for another.

use super::Cracking;

/// The addresses that a new game can move to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Home {
    /// The screen's address with no query.
    Plain,
    /// The link that names just the new game's rules.
    ByRules,
}

/// The games that a new one has to mind.
pub struct Neighbors<G> {
    /// The one that it replaces.
    pub left: Option<G>,
    pub plain: Option<G>,
    pub by_rules: Option<G>,
}

impl<G: Cracking> Neighbors<G> {
    /// `None` if it would land on a game under way wherever it went.
    pub fn home_for(&self, next: &G) -> Option<Home> {
        let terms = |game: &G| (game.rules(), game.solo().difficulty());
        let differs = |game: &Option<G>| game.as_ref().is_some_and(|it| terms(it) != terms(next));
        let is_free = |game: &Option<G>| !game.as_ref().is_some_and(G::is_under_way);
        // The plain address keeps the player's own rules, unless they have just chosen others.
        let suits_plain = differs(&self.left) || !differs(&self.plain);
        if suits_plain && is_free(&self.plain) {
            Some(Home::Plain)
        } else {
            is_free(&self.by_rules).then_some(Home::ByRules)
        }
    }
}
