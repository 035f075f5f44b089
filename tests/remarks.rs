//! Checks all that each remark of the review claims, against a plain list of the codes.

mod support;

use std::collections::{BTreeSet, HashSet};

use mastermind::{
    coach::{Matter, Remark, Review, Turn, Verdict},
    rules::{ClueKind, Code, Row, Rules, Symbol},
};
use rand::{RngExt, seq::IndexedRandom};
use support::{brute_force::BruteForce, *};

/// The position in which a guess was played.
struct Scene<'a> {
    rules: Rules,
    rows: &'a [Row],
    codes: Vec<Code>,
}

fn has(code: Code, symbol: Symbol) -> bool {
    code.symbols().any(|it| it == symbol)
}

fn changes(from: Code, to: Code) -> usize {
    from.symbols().zip(to.symbols()).filter(|(from, to)| from != to).count()
}

fn variety(code: Code) -> usize {
    code.symbols().collect::<HashSet<_>>().len()
}

impl Scene<'_> {
    fn can_win(&self, guess: Code) -> bool {
        self.codes.contains(&guess)
    }

    fn clues(&self, guess: Code) -> usize {
        self.codes.iter().map(|&code| self.rules.score(code, guess)).collect::<HashSet<_>>().len()
    }

    fn largest(&self, guess: Code) -> usize {
        let classes = BruteForce::new(self.rules, false).classes(&self.codes, guess);
        classes.iter().map(Vec::len).max().unwrap_or(0)
    }

    fn untested(&self) -> Vec<Symbol> {
        let is_untested = |&symbol: &Symbol| !self.rows.iter().any(|row| has(row.guess(), symbol));
        self.rules.symbols().filter(is_untested).collect()
    }

    fn misfits(&self, guess: Code, row: usize) -> bool {
        self.rules.score(guess, self.rows[row].guess()) != self.rows[row].clue()
    }

    /// For how many codes the guess's clue leaves just one answer to a matter.
    fn settles(&self, guess: Code, matter: Matter) -> usize {
        let copies = |code: Code, symbol| code.symbols().filter(|&it| it == symbol).count();
        let answer = |&code: &Code| match matter {
            Matter::Whether(symbol) => copies(code, symbol).min(1),
            Matter::HowMany(symbol) => copies(code, symbol),
            Matter::WhatIsIn(place) => code.symbols().nth(place).unwrap().index(),
        };
        let classes = BruteForce::new(self.rules, false).classes(&self.codes, guess);
        let settled =
            classes.iter().filter(|class| class.iter().all(|it| answer(it) == answer(&class[0])));
        settled.map(Vec::len).sum::<usize>() + usize::from(self.can_win(guess))
    }

    fn bears_out(&self, turn: &Turn) -> bool {
        let (guess, rival) = (turn.row().guess(), turn.advised_guess());
        let (is_best, most) = (turn.verdict() == Verdict::Best, self.largest(guess));
        let (can_win, is_opening) = (self.can_win(guess), self.rows.is_empty());
        let is_last = self.rows.len() + 1 == self.rules.guesses();
        let gives_up_win = can_win && !self.can_win(rival);
        let tries = |code| self.untested().into_iter().filter(|&it| has(code, it)).count();
        match *turn.remark() {
            Remark::RepeatsRow { row } => self.rows[row].guess() == guess && self.clues(guess) == 1,
            Remark::FoundOnlyCode => self.codes == [guess],
            Remark::MissedOnlyCode { row } => self.codes.len() == 1 && self.misfits(guess, row),
            Remark::SplitsNothing => self.clues(guess) == 1 && !can_win,
            Remark::LastCannotWin { row } => is_last && self.misfits(guess, row),
            Remark::LastCouldWin => is_last && can_win,
            // guess_limit.rs holds these figures against brute force.
            Remark::BestChance(it) => Some(it) == turn.stakes() && it.own.wins == it.best.wins,
            Remark::LostChances(it) => Some(it) == turn.stakes() && it.own.wins < it.best.wins,
            Remark::HeldDevious { kept } => is_best && kept == most,
            Remark::LetDeviousKeep { kept, best } => {
                kept == most && best == self.largest(rival) && best < kept
            }
            Remark::WorseAgainstFixedSecret { kept } => !is_best && kept == most,
            Remark::AnyOpening => {
                let are_all_alike =
                    !self.rules.repeats() || self.rules.clues() == ClueKind::Correct;
                is_opening && are_all_alike && is_best
            }
            Remark::StrongOpening { tested } => is_opening && is_best && tested == variety(guess),
            Remark::WinsOrSinglesOut => can_win && most == 1,
            Remark::TriedOneOfFew => can_win && is_best && self.codes.len() <= 3,
            Remark::WinsOrSplits { largest } => can_win && is_best && largest == most,
            Remark::PerfectProbe => !can_win && is_best && most == 1,
            Remark::SharpProbe { largest } => !can_win && is_best && largest == most,
            Remark::Settles { insight, can_win: claimed } => {
                is_best && claimed == can_win && self.settles(guess, insight.matter) == insight.best
            }
            Remark::Overlooked { ref oversight, pegs } => {
                let (fact, cited) =
                    (oversight.fact, oversight.rows.iter().map(|&it| self.rows[it]));
                fitting(self.rules, &cited.collect::<Vec<_>>())
                    .into_iter()
                    .all(|code| is_true_of(fact, code))
                    && !is_true_of(fact, guess)
                    && pegs == guess.symbols().filter(|&it| it == fact.symbol()).count()
            }
            Remark::LeftOpen(it) => {
                [guess, rival].map(|code| self.settles(code, it.matter)) == [it.own, it.best]
                    && it.own < it.best
            }
            Remark::RuledOut { row } => self.misfits(guess, row) && self.can_win(rival),
            Remark::DeadSymbols { ref symbols, pegs } => {
                let is_dead = |&symbol: &Symbol| !self.codes.iter().any(|&code| has(code, symbol));
                let wasted = guess.symbols().filter(|it| symbols.contains(it)).count();
                symbols.iter().all(|it| is_dead(it) && has(guess, *it))
                    && pegs == wasted
                    && pegs > 0
            }
            Remark::SettledPlaces { ref places } => {
                let at = |code: Code, place| code.symbols().nth(place);
                let is_settled =
                    |&place| self.codes.iter().all(|&it| at(it, place) == at(guess, place));
                !places.is_empty() && places.iter().all(is_settled)
            }
            Remark::NearRow { row } => {
                let near = self.rows[row].guess();
                changes(near, guess) == 1 && changes(near, rival) > 1
            }
            Remark::FewUntried { untried, tried, best } => {
                (untried, tried, best) == (self.untested().len(), tries(guess), tries(rival))
                    && tried < best
                    && untried > 1
            }
            Remark::TooManySymbols => {
                is_opening && variety(rival) < variety(guess) && self.largest(rival) < most
            }
            Remark::LargerClass { largest, best, best_probes } => {
                (largest, best, best_probes) == (most, self.largest(rival), gives_up_win)
                    && best < most
            }
            Remark::FewerClues { clues, best, best_probes } => {
                (clues, best, best_probes) == (self.clues(guess), self.clues(rival), gives_up_win)
                    && clues < best
            }
            Remark::LeavesHarderCodes => !is_best && most <= self.largest(rival),
        }
    }
}

#[test]
fn every_kind_of_remark_is_made_and_is_true() {
    const KINDS: usize = 30;
    let games = [
        "",
        "pegs=3",
        "colors=4",
        "pegs=2&colors=2",
        "pegs=3&repeats=no",
        "pegs=3&clues=places",
        "pegs=5&colors=3",
        "pegs=3&guesses=3",
        "pegs=3&colors=4&clues=correct",
    ];
    let mut kinds = BTreeSet::new();
    for seed in 0..1800 {
        let (rules, rng) = (rules(games[seed % games.len()]), &mut rng(seed as u64));
        let (secret, mut rows) = (rules.random_code(rng), Vec::<Row>::new());
        let mut review =
            Review::new(position(rules, &[]).with_guess_limit()).against_devious(seed % 10 == 0);
        while rows.len() < rules.guesses().min(8)
            && rows.last().is_none_or(|row| !row.clue().is_win())
        {
            let scene = Scene { rules, rows: &rows, codes: fitting(rules, &rows) };
            let guess = match rng.random_bool(0.5) {
                true => *scene.codes.choose(rng).unwrap(),
                false => rules.random_code(rng),
            };
            let turn = review.rate(rules.row(secret, guess)).unwrap();
            assert!(scene.bears_out(&turn), "{rules:?} {rows:?}: {turn:?}");
            assert_said_everywhere(|text| text.remark(rules, &turn));
            let is_known = |&fact: &_| scene.codes.iter().all(|&code| is_true_of(fact, code));
            assert!(turn.notes().known.iter().all(is_known));
            kinds.insert(
                format!("{:?}", turn.remark()).split([' ', '(']).next().unwrap().to_owned(),
            );
            rows.push(turn.row());
        }
    }
    assert_eq!(kinds.len(), KINDS, "{kinds:?}");
}
