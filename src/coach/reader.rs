//! Whom a hint is for: what they know, and what is worth telling them.

use super::{
    fact::Fact,
    reasoning::{Knowledge, Reasoner, Step, Technique, chain},
};
use crate::{round::notes::Notes, rules::Code, solver::Position};

/// How many suppositions a hint looks through for something worth telling.
const MOST_SUPPOSITIONS: usize = 3;

pub struct Reader<'a> {
    /// All that the codes left have in common.
    pub truth: Knowledge,
    pub has_wrong_note: bool,
    notes: &'a Notes,
    told: &'a Notes,
    last: Option<LastGuess>,
    is_one_left: bool,
}

impl<'a> Reader<'a> {
    pub fn new(
        position: &Position,
        notes: &'a Notes,
        told: &'a Notes,
        last: Option<LastGuess>,
    ) -> Self {
        let (rules, codes) = (position.rules(), position.codes());
        let truth = Knowledge::of_codes(rules, codes);
        let has_wrong_note =
            Fact::all(rules).into_iter().any(|it| truth.holds(it) && it.refutes(rules, notes));
        Self { truth, has_wrong_note, notes, told, last, is_one_left: codes.len() == 1 }
    }

    /// The last guess, if one code is left. All that is open then is where that guess went wrong.
    pub fn near_miss(&self) -> Option<Code> {
        Some(self.last.as_ref().filter(|_| self.is_one_left && !self.has_wrong_note)?.guess)
    }

    /// Whether a fact is news.
    pub fn wants(&self, fact: Fact) -> bool {
        match fact {
            _ if self.has_wrong_note => fact.refutes(self.truth.rules, self.notes),
            Fact::AtMost(..) => false,
            // Notes cannot say more of it, so it would be told again and again.
            Fact::AtLeast(symbol, _) if self.knows(Fact::Present(symbol)) => false,
            _ => !self.knows(fact) && !self.last.as_ref().is_some_and(|it| it.kept_to(fact)),
        }
    }

    /// Whether it is the kind of news to aim at.
    pub fn prizes(&self, fact: Fact) -> bool {
        self.wants(fact)
            && match self.near_miss() {
                Some(guess) => matches!(fact, Fact::At(..)) && !fact.is_true_of(guess),
                None => self.has_wrong_note || fact.is_telling(),
            }
    }

    /// Has a reasoner go on until it finds a prize, and gives the way to each piece of news.
    pub fn chains(&self, reasoner: &mut Reasoner) -> Vec<Vec<Step>> {
        reasoner.deduce(2);
        for _ in 0..MOST_SUPPOSITIONS {
            let has_prize =
                reasoner.steps().iter().flat_map(|it| &it.facts).any(|&it| self.prizes(it));
            if has_prize || !reasoner.suppose(&self.truth) {
                break;
            }
        }
        let steps = reasoner.steps();
        let ends =
            (0..steps.len()).filter(|&it| steps[it].facts.iter().any(|&fact| self.wants(fact)));
        // A supposition is a long way to a lesser fact, unless that leads on to the one answer.
        let is_worth_it = |chain: &Vec<Step>| {
            self.is_one_left
                || self.ends_in_a_prize(chain)
                || chain.iter().all(|it| it.supposition.is_none())
        };
        ends.map(|last| chain(steps, last, |fact| self.knows(fact))).filter(is_worth_it).collect()
    }

    /// The best chain sorts first.
    pub fn cost(&self, chain: &[Step]) -> (bool, usize) {
        // A lesser fact, or one that is written on the board, has to be much easier to win.
        let is_lesser = !self.ends_in_a_prize(chain);
        let is_dull =
            is_lesser || chain.last().is_some_and(|it| it.technique == Technique::ReadMarks);
        let effort = Step::effort_of(chain) + 12 * usize::from(is_dull);
        (is_lesser && self.near_miss().is_some(), effort)
    }

    fn ends_in_a_prize(&self, chain: &[Step]) -> bool {
        chain.last().is_some_and(|last| last.facts.iter().any(|&it| self.prizes(it)))
    }

    /// Only what was told or noted may be cited without its steps.
    fn knows(&self, fact: Fact) -> bool {
        let rules = self.truth.rules;
        !fact.refutes(rules, self.notes)
            && (fact.is_in(rules, self.notes) || fact.is_in(rules, self.told))
    }
}

/// What the player's last guess says of what they know.
pub struct LastGuess {
    guess: Code,
    /// What plain reasoning gave before it.
    before: Knowledge,
}

impl LastGuess {
    pub fn of(position: &Position) -> Option<Self> {
        let (last, earlier) = position.rows().split_last()?;
        let mut reasoner = Reasoner::new(position.rules(), earlier);
        reasoner.deduce(2);
        Some(Self { guess: last.guess, before: reasoner.knowledge() })
    }

    /// Whether a fact is no news: it could be known, and the guess kept to it.
    fn kept_to(&self, fact: Fact) -> bool {
        self.before.holds(fact) && fact.is_true_of(self.guess)
    }
}
