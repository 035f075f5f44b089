//! Exercises in checking a guess against the rows, and in building one that fits.

use super::{Answer, Choice, Evidence, Exercise, Part, Problem};
use crate::{
    coach::building::{Build, Idea},
    round::Fit,
    rules::{Code, Row, Rules},
    solver::Position,
    split_mix::SplitMix,
};

const RULES: Rules = Rules::CLASSIC;

/// The guess breaks just one of the rows, or none.
pub fn try_check(rows: usize, breaks: bool, random: &mut SplitMix) -> Option<Exercise> {
    let rows = some_rows(rows, random)?.rows().to_vec();
    let guess = random.code(RULES);
    let broken = RULES.rows_broken(guess, &rows);
    (broken == usize::from(breaks) && rows.iter().all(|row| row.guess != guess))
        .then(|| Exercise::checking(RULES, rows, guess))
}

impl Exercise {
    pub(crate) fn checking(rules: Rules, rows: Vec<Row>, guess: Code) -> Self {
        let of_row = |fit: Fit| Answer {
            choice: Choice::Row(fit.index),
            is_right: !fit.holds(),
            evidence: Evidence::Fit(fit),
        };
        let none = Answer { choice: Choice::NoRow, ..Answer::of_guess(rules, &rows, guess) };
        let fits = Fit::of_each(rules, guess.into(), &rows);
        let answers = fits.into_iter().map(of_row).chain([none]).collect();
        Self { rules, rows, problem: Problem::Check { guess }, answers }
    }
}

/// The guess that the coach builds stands beside two near misses.
pub fn try_build(rows: usize, part: Part, random: &mut SplitMix) -> Option<Exercise> {
    let position = some_rows(rows, random)?;
    let (rows, Build { guess, steps }) = (position.rows().to_vec(), Build::new(&position, None)?);
    if steps.len() > 5 || !steps.iter().any(|it| matches!(it.idea, Idea::Places { .. })) {
        return None;
    }
    let answer = |code: Code| match part {
        Part::Colors => Answer::unless(Choice::Guess(sorted(code)), miscount(&rows, code)),
        Part::Places | Part::Both => Answer::of_guess(RULES, &rows, code),
    };
    let misses = match part {
        Part::Colors => [recolored(guess, random), recolored(guess, random)],
        Part::Places => [shuffled(guess, random), shuffled(guess, random)],
        Part::Both => [recolored(guess, random), shuffled(guess, random)],
    };
    let [one, other] = misses.map(answer);
    if one.is_right || other.is_right || one.choice == other.choice {
        return None;
    }
    let mut answers = vec![answer(guess), one, other];
    random.shuffle(&mut answers);
    let is_told = |is_about_places| part == Part::Both || is_about_places == (part == Part::Places);
    let steps = steps.into_iter().filter(|it| is_told(it.idea.is_about_places())).collect();
    Some(Exercise { rules: RULES, rows, problem: Problem::Build { part, steps }, answers })
}

/// Rows that each have a marker, and that leave a choice.
fn some_rows(count: usize, random: &mut SplitMix) -> Option<Position> {
    let secret = random.code(RULES);
    let rows: Vec<_> = (0..count).map(|_| RULES.row(secret, random.code(RULES))).collect();
    let is_plain = |row: &Row| row.clue.markers() > 0 && row.guess.variety() >= 3;
    rows.iter().all(is_plain).then_some(())?;
    Some(Position::start(RULES).ok()?.after(&rows)).filter(|it| it.codes().len() > 2)
}

/// The first row to which a code's pegs, in any order, would give another number of markers.
fn miscount(rows: &[Row], code: Code) -> Option<Evidence> {
    let would = |index: usize| RULES.score(code, rows[index].guess).markers();
    let index = (0..rows.len()).find(|&index| would(index) != rows[index].clue.markers())?;
    Some(Evidence::Markers { index, would: would(index) })
}

/// A code's pegs in the order of the palette.
fn sorted(code: Code) -> Code {
    let tally = code.tally();
    let pegs: Vec<_> = (0..RULES.colors()).flat_map(|it| vec![it; tally[it].into()]).collect();
    Code::from_fn(RULES, |place| pegs[place])
}

fn shuffled(code: Code, random: &mut SplitMix) -> Code {
    let mut places: Vec<_> = (0..RULES.pegs()).collect();
    random.shuffle(&mut places);
    Code::from_fn(RULES, |place| code.index_at(places[place]))
}

fn recolored(code: Code, random: &mut SplitMix) -> Code {
    let (changed, color) = (random.below(RULES.pegs()), random.below(RULES.colors()));
    Code::from_fn(RULES, |place| if place == changed { color } else { code.index_at(place) })
}
