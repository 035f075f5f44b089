//! Makes a task near a rating: draws tasks of any size that could have it, and keeps the nearest.

use std::ops::RangeInclusive;

use super::{Prompt, RatedTask, Task, TaskKind, puzzle_rating};
use crate::{
    coach::reasoning::{Knowledge, Reasoner, Step, chain},
    puzzle::{
        Grade, Order,
        course::{Goal, rows_as_played},
    },
    rules::{Code, Row, Rules, TooLarge},
    solver::Position,
    split_mix::SplitMix,
};

/// A task this near to the rating is taken at once.
const NEAR: i32 = 50;
/// More rows than this would not fit on a phone, with a question and its answers.
const MOST_ROWS: usize = 5;
/// Each try may go through all the codes. The budget is a count, so a seed gives one task.
const MOST_CODES_TRIED: usize = 10_000_000;
const MOST_TRIES: usize = 300;
/// A try at a puzzle is about this many tries of its own.
const COST_OF_A_PUZZLE: usize = 50;

/// What task to make. The same order always gives the same one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TaskOrder {
    pub kind: TaskKind,
    pub rating: i32,
    /// Without these, the size goes with the rating.
    pub rules: Option<Rules>,
    pub seed: u64,
}

impl TaskKind {
    /// The ratings at which tasks of this kind are found.
    pub fn ratings(self) -> RangeInclusive<i32> {
        match self {
            Self::Score => 400..=1000,
            Self::Breaks => 600..=1550,
            Self::Prove => 600..=1900,
            Self::Fit => 650..=2200,
            Self::Solve => 1000..=2400,
        }
    }

    /// The rating nearest to this one that a task of this kind can have.
    pub fn nearest(self, rating: i32) -> i32 {
        rating.clamp(*self.ratings().start(), *self.ratings().end())
    }

    /// One of the kinds that come at a rating.
    pub fn any_at(rating: i32, seed: u64) -> Self {
        let mut kinds = Self::ALL;
        SplitMix(seed).shuffle(&mut kinds);
        kinds.into_iter().min_by_key(|it| it.nearest(rating).abs_diff(rating)).unwrap_or(kinds[0])
    }
}

impl TaskOrder {
    /// The sizes of practice have tasks of every kind, so one always turns up.
    pub fn of_any_size(kind: TaskKind, rating: i32, seed: u64) -> Result<RatedTask, TooLarge> {
        let made = Self { kind, rating, rules: None, seed }.make()?;
        made.map_or_else(|| Self::of_any_size(kind, rating, seed.wrapping_add(1)), Ok)
    }

    /// `None` if no try gave one: some rules have no task of some kind.
    pub fn make(self) -> Result<Option<RatedTask>, TooLarge> {
        let (rating, random) = (self.kind.nearest(self.rating), &mut SplitMix(self.seed));
        let sizes = self.rules.map_or_else(|| sizes(self.kind, rating), |rules| vec![rules]);
        let starts: Vec<_> = sizes.into_iter().map(Position::start).collect::<Result<_, _>>()?;
        let largest = starts.iter().map(|it| it.codes().len()).max().unwrap_or(1);
        let cost = if self.kind == TaskKind::Solve { COST_OF_A_PUZZLE } else { 1 };
        let tries = (MOST_CODES_TRIED / largest / cost).clamp(1, MOST_TRIES);
        // It is settled before any try, so that the search cannot favor one answer.
        let fits_all = random.below(4) == 0;
        let distance = |it: &RatedTask| (it.rating - rating).abs();
        let mut best: Option<RatedTask> = None;
        for _ in 0..tries {
            let start = &starts[random.below(starts.len())];
            let found = Draw { start, rating, fits_all, random }.task(self.kind);
            best = best.into_iter().chain(found).min_by_key(distance);
            if best.as_ref().is_some_and(|it| distance(it) <= NEAR) {
                break;
            }
        }
        Ok(best)
    }
}

/// The sizes that suit a rating. A beginner has only three pegs, and few colors.
fn sizes(kind: TaskKind, rating: i32) -> Vec<Rules> {
    let three_pegs = |colors| Rules::CLASSIC.to_builder().pegs(3).colors(colors).build().ok();
    let sizes = [(three_pegs(4), 0..=3), (three_pegs(6), 1..=5)]
        .into_iter()
        .chain([(Some(Rules::CLASSIC), 2..=7), (Some(Rules::SUPER), 6..=9)]);
    let (least, most) = kind.ratings().into_inner();
    let tenth = (10 * (rating - least) / (most - least)).min(9);
    sizes.filter(|(_, tenths)| tenths.contains(&tenth)).filter_map(|(rules, _)| rules).collect()
}

/// One try at a task.
struct Draw<'a> {
    start: &'a Position,
    rating: i32,
    /// Whether the code to judge is to break no row. Otherwise it breaks just one.
    fits_all: bool,
    random: &'a mut SplitMix,
}

impl Draw<'_> {
    fn task(mut self, kind: TaskKind) -> Option<RatedTask> {
        let task = match kind {
            TaskKind::Score => self.score(),
            TaskKind::Breaks => self.breaks(),
            TaskKind::Prove => self.prove(),
            TaskKind::Fit => self.with_rows(),
            TaskKind::Solve => self.solve(),
        }?;
        let position = self.start.after(&task.rows);
        let steps = task.steps(&position);
        let is_fair = match task.prompt {
            Prompt::Fit => position.codes().len() > 1,
            Prompt::Prove(goal) => is_worth_proving(&position, goal, &steps),
            _ => true,
        };
        is_fair.then(|| task.rated_by(&position, &steps))
    }

    fn score(&mut self) -> Option<Task> {
        let mut task = self.with_rows()?;
        task.rows.truncate(1);
        (task.rows[0].clue.markers() > 0).then_some(Task { prompt: Prompt::Score, ..task })
    }

    fn breaks(&mut self) -> Option<Task> {
        let mut task = self.with_rows()?;
        let spared = self.random.below(task.rows.len());
        let others: Vec<_> = (0..task.rows.len())
            .filter(|&index| index != spared)
            .map(|index| task.rows[index])
            .collect();
        let suits = |&code: &Code| {
            task.rules.fits(code, &task.rows) == self.fits_all
                && task.rows.iter().all(|row| row.guess != code)
        };
        let codes: Vec<_> =
            self.start.after(&others).codes().iter().copied().filter(suits).collect();
        codes.first()?;
        task.prompt = Prompt::Breaks(self.random.pick(&codes));
        Some(task)
    }

    /// What some step finds, from just the rows that lead to it.
    fn prove(&mut self) -> Option<Task> {
        let Task { rules, secret, rows, .. } = self.with_rows()?;
        let mut reasoner = Reasoner::new(rules, &rows);
        reasoner.deduce(2);
        if self.rating >= puzzle_rating(rules, Grade::Easy) {
            reasoner.suppose(&Knowledge::of_codes(rules, self.start.after(&rows).codes()));
        }
        let steps = Some(reasoner.steps()).filter(|it| !it.is_empty())?;
        let last = self.random.below(steps.len());
        let goal = Goal::of(self.random.pick(&steps[last].facts))?;
        let proof = chain(steps, last, |_| false);
        let is_read = |index: &usize| proof.iter().any(|step| step.rows.contains(index));
        let rows: Vec<Row> = (0..rows.len()).filter(is_read).map(|index| rows[index]).collect();
        rows.first()?;
        Some(Task { rules, secret, rows, prompt: Prompt::Prove(goal) })
    }

    fn solve(&mut self) -> Option<Task> {
        let rules = self.start.rules();
        let grades = Grade::all_under(rules).iter().copied();
        let grade = grades.min_by_key(|&it| puzzle_rating(rules, it).abs_diff(self.rating))?;
        Some(Task::of_puzzle(&Order { rules, grade, seed: self.random.next() }.make().ok()?))
    }

    /// Some different rows, and the task of fitting them.
    fn with_rows(&mut self) -> Option<Task> {
        let (rules, count) = (self.start.rules(), 1 + self.random.below(MOST_ROWS));
        let (secret, rows) = rows_as_played(rules, count.min(rules.pegs()), self.random)?;
        let are_distinct = (1..rows.len()).all(|index| !rows[..index].contains(&rows[index]));
        are_distinct.then_some(Task { rules, secret, rows, prompt: Prompt::Fit })
    }
}

/// It has a proof, and picking any symbol is no likelier to be right than wrong.
fn is_worth_proving(position: &Position, goal: Goal, steps: &[Step]) -> bool {
    let (rules, truth) =
        (position.rules(), Knowledge::of_codes(position.rules(), position.codes()));
    let right = rules.symbols().filter(|&it| truth.holds(goal.fact(it))).count();
    !steps.is_empty() && 2 * right <= rules.colors()
}
