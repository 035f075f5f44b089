use super::{Knowledge, Step, Supposition, Technique, chain, findings::Line};
use crate::{
    coach::fact::Fact,
    rules::{Row, Rules},
    solver::Position,
};

/// Of a very long game, only so many pairs of rows are compared, the most alike first.
const MOST_PAIRS: usize = 190;
/// How many of the suppositions that fail soonest are worked out in full, to find the shortest.
const FINALISTS: usize = 8;

/// Adds steps one at a time, always by the plainest technique that finds something.
pub struct Reasoner {
    /// In the order in which they are tried.
    techniques: Vec<Technique>,
    lines: Vec<Line>,
    /// The sets of no row, one row and two rows that a step may read.
    readings: [Vec<Vec<usize>>; 3],
    known: Knowledge,
    steps: Vec<Step>,
}

/// What techniques of level 1 make of some rows.
pub fn plain_facts(rules: Rules, rows: &[Row]) -> Vec<Fact> {
    let reasoner = Reasoner::new(rules, rows);
    reasoner.follow(reasoner.known, 1).into_iter().flat_map(|step| step.facts).collect()
}

impl Reasoner {
    /// Some code must fit the rows.
    pub fn new(rules: Rules, rows: &[Row]) -> Self {
        let lines: Vec<_> = rows.iter().copied().map(Line::new).collect();
        let mut pairs: Vec<_> =
            (0..rows.len()).flat_map(|last| (0..last).map(move |it| vec![it, last])).collect();
        pairs.sort_by_cached_key(|pair| {
            (0..rules.pegs())
                .filter(|&place| lines[pair[0]].peg(place) != lines[pair[1]].peg(place))
                .count()
        });
        pairs.truncate(MOST_PAIRS);
        let readings = [vec![Vec::new()], (0..rows.len()).map(|row| vec![row]).collect(), pairs];
        let (techniques, known) = (Technique::ALL.to_vec(), Knowledge::new(rules));
        Self { techniques, lines, readings, known, steps: Vec::new() }
    }

    /// The same, but it reads the black markers first, which is often a shorter way to a place.
    pub(crate) fn by_places(mut self) -> Self {
        self.techniques
            .sort_by_cached_key(|it| usize::from(!it.finds_only_faults() && !it.reads_blacks()));
        self
    }

    /// Every step there is.
    pub fn exhaust(position: &Position) -> Self {
        let truth = Knowledge::of_codes(position.rules(), position.codes());
        let mut reasoner = Self::new(position.rules(), position.rows());
        reasoner.deduce(2);
        while reasoner.suppose(&truth) {}
        reasoner.drop_idle_suppositions();
        reasoner
    }

    /// One is idle if no step uses it, and the other steps show what it does.
    fn drop_idle_suppositions(&mut self) {
        for index in (0..self.steps.len()).rev() {
            let step = &self.steps[index];
            let others = self.steps.iter().filter(|&it| it != step).flat_map(|it| it.facts.clone());
            let is_idle = step.supposition.is_some()
                && !self.steps.iter().any(|it| it.uses.contains(&index))
                && Knowledge::new(self.known.rules).with(others).holds(step.facts[0]);
            if is_idle {
                self.steps.remove(index);
                let uses = self.steps.iter_mut().flat_map(|it| &mut it.uses);
                uses.for_each(|used| *used -= usize::from(*used > index));
            }
        }
    }

    /// Whether steps up to a level, which is 1 or 2, settle every place.
    pub(crate) fn solves(rules: Rules, rows: &[Row], level: u8) -> bool {
        let mut reasoner = Self::new(rules, rows);
        reasoner.follow(reasoner.known, level).into_iter().for_each(|step| reasoner.add(step));
        reasoner.is_solved()
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub(crate) fn knowledge(&self) -> Knowledge {
        self.known
    }

    /// Whether every place is known.
    pub fn is_solved(&self) -> bool {
        self.known.sum(|it| self.known.certain[it].count_ones() as u8) == self.known.pegs()
    }

    /// Takes every step up to a level, which is 1 or 2.
    pub fn deduce(&mut self, level: u8) {
        for step in self.follow(self.known, level) {
            let step = self.with_reasons(step, &[], &self.steps);
            self.add(step);
        }
    }

    /// Takes the shortest supposition, and all that follows from it. Returns whether there was one.
    /// `truth` only spares it from supposing what is possible: no step relies on it.
    pub(crate) fn suppose(&mut self, truth: &Knowledge) -> bool {
        let trials = self.doubts(truth).into_iter().filter_map(|(supposed, opposite)| {
            let steps = self.follow(self.known.with([supposed]), 2);
            steps.last()?.fault.map(|_| (supposed, opposite, steps))
        });
        let mut trials: Vec<_> = trials.collect();
        // A mere upper bound is supposed only if nothing else works.
        let is_bound = |fact: &Fact| matches!(fact, Fact::AtMost(..));
        if trials.iter().any(|(_, opposite, _)| !is_bound(opposite)) {
            trials.retain(|(_, opposite, _)| !is_bound(opposite));
        }
        trials.sort_by_cached_key(|(_, _, steps)| steps.len());
        let finalists = trials.into_iter().take(FINALISTS);
        let proofs =
            finalists.map(|(supposed, opposite, steps)| self.refutation(supposed, opposite, steps));
        let Some(step) =
            proofs.min_by_key(|it| it.effort() + 3 * usize::from(!it.facts[0].is_telling()))
        else {
            return false;
        };
        self.add(step);
        self.deduce(2);
        true
    }

    fn add(&mut self, step: Step) {
        self.known = self.known.with(step.facts.iter().copied());
        self.steps.push(step);
    }

    /// The steps from some knowledge on, until there are no more or one finds a fault. They do not
    /// yet say what they rely on.
    fn follow(&self, mut known: Knowledge, level: u8) -> Vec<Step> {
        let mut steps: Vec<Step> = Vec::new();
        while steps.last().is_none_or(|step| step.fault.is_none()) {
            let Some(step) = self.next_step(&known, level) else { break };
            known = known.with(step.facts.iter().copied());
            steps.push(step);
        }
        steps
    }

    fn next_step(&self, known: &Knowledge, level: u8) -> Option<Step> {
        let is_usable = |it: &Technique| it.level() <= level && it.suits(known.rules.clues());
        let mut tries = self.techniques.iter().copied().filter(is_usable).flat_map(|technique| {
            let readings = technique.rows_read().map_or(&[][..], |rows| &self.readings[rows]);
            readings.iter().map(move |rows| (technique, rows))
        });
        tries.find_map(|(technique, rows)| {
            let found = technique.apply(known, &self.read(rows));
            (!found.facts.is_empty() || found.fault.is_some()).then(|| Step {
                technique,
                rows: rows.clone(),
                uses: Vec::new(),
                given: Vec::new(),
                facts: found.facts,
                fault: found.fault,
                supposition: None,
            })
        })
    }

    fn read(&self, rows: &[usize]) -> Vec<&Line> {
        rows.iter().map(|&row| &self.lines[row]).collect()
    }

    /// Finds what a step relies on by taking facts away, the latest first, for as long as its
    /// technique still finds the same. So no technique can forget to cite one.
    fn with_reasons(&self, step: Step, outside: &[Fact], earlier: &[Step]) -> Step {
        let lines = self.read(&step.rows);
        let suffices = |given: &[Fact]| {
            let known = Knowledge::new(self.known.rules).with(given.iter().copied());
            let found = step.technique.apply(&known, &lines);
            let (fault, after) = (found.fault, known.with(found.facts));
            fault == step.fault && step.facts.iter().all(|&fact| after.holds(fact))
        };
        let mut given = [outside, &facts_of(earlier)].concat();
        for index in (0..given.len()).rev() {
            let fact = given.remove(index);
            if !suffices(&given) {
                given.insert(index, fact);
            }
        }
        Step { uses: sources(earlier, &given), given, ..step }
    }

    /// The step that says that a supposition fails, without what leads nowhere inside it.
    fn refutation(&self, supposed: Fact, opposite: Fact, trial: Vec<Step>) -> Step {
        let outside = [vec![supposed], facts_of(&self.steps)].concat();
        let explain = |(index, step): (usize, &Step)| {
            self.with_reasons(step.clone(), &outside, &trial[..index])
        };
        let explained: Vec<_> = trial.iter().enumerate().map(explain).collect();
        let mut because = chain(&explained, explained.len() - 1, |_| false);
        let read: Vec<_> = because.iter().flat_map(|step| step.given.clone()).collect();
        because.iter_mut().for_each(|step| step.facts.retain(|fact| read.contains(fact)));
        let mut rows: Vec<_> = because.iter().flat_map(|step| step.rows.clone()).collect();
        rows.sort_unstable();
        rows.dedup();
        let given: Vec<_> = outside[1..].iter().copied().filter(|it| read.contains(it)).collect();
        Step {
            technique: Technique::Suppose,
            rows,
            uses: sources(&self.steps, &given),
            given,
            facts: vec![opposite],
            fault: None,
            supposition: Some(Supposition { fact: supposed, because }),
        }
    }

    /// Each thing that is false and not yet known to be, with its opposite.
    fn doubts(&self, truth: &Knowledge) -> Vec<(Fact, Fact)> {
        let (rules, mut pairs) = (self.known.rules, Vec::new());
        for symbol in rules.symbols() {
            let fewer =
                |copies: u8| (Fact::at_least(symbol, copies), Fact::at_most(symbol, copies - 1));
            pairs.extend((1..=rules.pegs() as u8).map(fewer));
            pairs.extend(
                (0..rules.pegs())
                    .map(|place| (Fact::At(symbol, place), Fact::NotAt(symbol, place))),
            );
        }
        let both_ways = pairs.into_iter().flat_map(|(one, other)| [(one, other), (other, one)]);
        both_ways
            .filter(|&(_, opposite)| truth.holds(opposite) && !self.known.holds(opposite))
            .collect()
    }
}

fn facts_of(steps: &[Step]) -> Vec<Fact> {
    steps.iter().flat_map(|step| step.facts.iter().copied()).collect()
}

fn sources(steps: &[Step], facts: &[Fact]) -> Vec<usize> {
    (0..steps.len())
        .filter(|&index| steps[index].facts.iter().any(|it| facts.contains(it)))
        .collect()
}
