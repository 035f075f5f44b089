//! Model players, each limited in a way of its own. None of them knows a task's rating.

use mastermind::{
    coach::{Fact, Reasoner, Step},
    practice::{Prompt, Task},
    puzzle::course::Choice,
    rules::{Code, Row, Rules, Symbol},
};
use rand::{RngExt, rngs::Xoshiro256PlusPlus as Generator, seq::IndexedRandom};

use super::{is_true_of, position};

pub trait Model {
    fn answer(&self, task: &Task, rng: &mut Generator) -> Option<Choice>;

    fn solves(&self, task: &Task, rng: &mut Generator) -> bool {
        self.answer(task, rng).is_some_and(|choice| task.accepts(choice))
    }
}

fn pegs(code: Code) -> Vec<Symbol> {
    code.symbols().collect()
}

fn any_symbol(rules: Rules, rng: &mut Generator) -> Symbol {
    *Vec::from_iter(rules.symbols()).choose(rng).unwrap()
}

/// Never reasons. It changes a code a peg at a time until that seems to fit, and miscounts as it goes.
pub struct Tinkerer {
    /// The chance to misread a peg that is in its place. Any other is harder to get right.
    pub slip: f64,
    /// How many codes it tries.
    pub patience: usize,
}

impl Tinkerer {
    /// How far a row's clue seems to be from the one that a code would give it.
    fn misfit(&self, code: Code, row: Row, rng: &mut Generator) -> usize {
        let (mut unmatched, guess) = (Vec::from_iter(code.symbols().map(Some)), pegs(row.guess()));
        let (mut blacks, mut whites, mut rest) = (0_usize, 0_usize, Vec::new());
        for (place, &peg) in guess.iter().enumerate() {
            match unmatched[place].take_if(|it| *it == peg) {
                Some(_) => blacks += usize::from(!rng.random_bool(self.slip)),
                None => rest.push(peg),
            }
        }
        for peg in rest {
            let found = unmatched.iter_mut().find_map(|it| it.take_if(|it| *it == peg)).is_some();
            let is_tempting = !found && pegs(code).contains(&peg);
            let slip = self.slip * if is_tempting { 4.0 } else { 1.5 };
            whites += usize::from(found != rng.random_bool(slip));
        }
        let clue = row.clue();
        blacks.abs_diff(clue.correct())
            + (blacks + whites).abs_diff(clue.correct() + clue.misplaced())
    }

    fn tinker(&self, task: &Task, rng: &mut Generator) -> Code {
        let rules = task.rules();
        let misfit = |code, rng: &mut Generator| {
            task.rows().iter().map(|&row| self.misfit(code, row, rng)).sum::<usize>()
        };
        let mut code = rules.random_code(rng);
        let mut least = misfit(code, rng);
        for _ in 0..self.patience {
            if least == 0 {
                break;
            }
            let (mut changed, place) = (pegs(code), rng.random_range(0..rules.pegs()));
            match rng.random_bool(0.3) {
                true => changed.swap(place, rng.random_range(0..rules.pegs())),
                false => changed[place] = any_symbol(rules, rng),
            }
            let changed = rules.code_of(&changed).unwrap();
            let seen = misfit(changed, rng);
            if seen <= least || rng.random_bool(0.05) {
                (code, least) = (changed, seen);
            }
        }
        code
    }
}

impl Model for Tinkerer {
    fn answer(&self, task: &Task, rng: &mut Generator) -> Option<Choice> {
        let rows = task.rows();
        match task.prompt() {
            Prompt::Score => (self.misfit(task.secret(), rows[0], rng) == 0)
                .then_some(Choice::Clue(rows[0].clue())),
            Prompt::Breaks(code) => {
                let broken = rows.iter().position(|&row| self.misfit(code, row, rng) > 0);
                Some(broken.map_or(Choice::NoRow, Choice::Row))
            }
            Prompt::Fit | Prompt::Solve => Some(Choice::Guess(self.tinker(task, rng))),
            // It picks the symbol that the most of a few such codes agree on.
            Prompt::Prove(goal) => {
                let codes = [(); 6].map(|()| self.tinker(task, rng));
                let votes =
                    |it| codes.iter().filter(|&&code| is_true_of(goal.fact(it), code)).count();
                let best = task.rules().symbols().max_by_key(|&it| (votes(it), rng.random::<u8>()));
                best.map(Choice::Symbol)
            }
        }
    }
}

/// Never slips. It reasons as the coach does until it loses the thread, and then guesses.
pub struct Forgetter {
    /// How many things it usually gets through: pegs of a row, or rows and facts of a step.
    pub span: f64,
}

impl Forgetter {
    fn stamina(&self, rng: &mut Generator) -> usize {
        (-self.span * rng.random::<f64>().ln()) as usize
    }

    fn load(step: &Step, pegs: usize) -> usize {
        let inner = step.supposition.iter().flat_map(|it| &it.because);
        step.rows.len() * pegs
            + step.given.len()
            + inner.map(|it| Self::load(it, pegs)).sum::<usize>()
    }

    /// What it has worked out when it stops, and the stamina that is then left.
    fn facts(&self, task: &Task, rng: &mut Generator) -> (Vec<Fact>, usize) {
        let (mut left, mut facts) = (self.stamina(rng), Vec::new());
        for step in Reasoner::exhaust(&position(task.rules(), task.rows())).steps() {
            let Some(rest) = left.checked_sub(Self::load(step, task.rules().pegs())) else {
                return (facts, 0);
            };
            left = rest;
            facts.extend(&step.facts);
        }
        (facts, left)
    }
}

impl Model for Forgetter {
    fn answer(&self, task: &Task, rng: &mut Generator) -> Option<Choice> {
        let (rules, rows) = (task.rules(), task.rows());
        let mut readable = rows.iter().take(self.stamina(rng) / rules.pegs());
        if let Prompt::Score = task.prompt() {
            return readable.next().map(|row| Choice::Clue(row.clue()));
        }
        if let Prompt::Breaks(code) = task.prompt() {
            let broken = readable.position(|&row| !rules.fits(code, &[row]));
            return Some(broken.map_or(Choice::NoRow, Choice::Row));
        }
        let (facts, left) = self.facts(task, rng);
        let is_open = |&code: &Code| facts.iter().all(|&fact| is_true_of(fact, code));
        let codes: Vec<_> = rules.codes().filter(is_open).collect();
        if let Prompt::Prove(goal) = task.prompt() {
            let is_sure = |&it: &Symbol| codes.iter().all(|&code| is_true_of(goal.fact(it), code));
            let sure = rules.symbols().find(is_sure);
            return Some(Choice::Symbol(sure.unwrap_or_else(|| any_symbol(rules, rng))));
        }
        let tries = 1 + left / (rows.len() * rules.pegs());
        let mut tried = (0..tries).map(|_| *codes.choose(rng).unwrap());
        tried.find(|&code| rules.fits(code, rows)).map(Choice::Guess)
    }
}
