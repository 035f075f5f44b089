//! Fixed puzzles whose grades are argued by hand. Brute force checks each step, and that no lower
//! level gets through. The reasoner has no part in either.

mod support;

use std::collections::HashSet;

use mastermind::{
    puzzle::{Grade, Puzzle},
    rules::{Code, Row, Rules},
};
use support::*;

/// The numbers of the rows that a step reads, and what it claims: `+b` that blue is in the code,
/// `-b` that it is not, `b@2` that it is in place 2, and `b!2` that it is not.
type Step = (&'static [usize], &'static str);

/// What a reader takes from rows: a test that the answer passes.
type Reading = Box<dyn Fn(Code) -> bool>;

struct Argument {
    rules: Rules,
    rows: Vec<Row>,
    /// The codes that the claims so far allow.
    codes: Vec<Code>,
}

impl Argument {
    fn new(query: &str, played: &str) -> Self {
        let rules = rules(query);
        Self { rules, rows: rows(rules, played), codes: rules.codes().collect() }
    }

    /// One row is read whole. Of two, a reader takes the sum or the difference of their black
    /// markers, or of all their markers.
    fn readings(&self, numbers: &[usize]) -> Vec<Reading> {
        let (rules, rows): (_, Vec<_>) =
            (self.rules, numbers.iter().map(|it| self.rows[it - 1]).collect());
        let &[one, other] = &rows[..] else {
            return vec![Box::new(move |code| rules.fits(code, &rows))];
        };
        let reading = |(whites, sign): (usize, i32)| -> Reading {
            let count =
                move |row: Row| (row.clue().correct() + whites * row.clue().misplaced()) as i32;
            let would = move |code, row: Row| count(rules.row(code, row.guess()));
            Box::new(move |code| {
                would(code, one) + sign * would(code, other) == count(one) + sign * count(other)
            })
        };
        [(0, 1), (0, -1), (1, 1), (1, -1)].map(reading).into()
    }

    fn follow(&mut self, steps: &[Step]) {
        for &(numbers, claims) in steps {
            let proves = |reading: &Reading| {
                self.codes.iter().all(|&code| !reading(code) || holds(claims, code))
            };
            assert!(self.readings(numbers).iter().any(proves), "{claims} from rows {numbers:?}");
            self.codes.retain(|&code| holds(claims, code));
        }
    }

    /// A supposition that leads by some steps to a row that cannot have its clue.
    fn refute(&mut self, supposed: &str, steps: &[Step], failing_row: usize) {
        let (kept, rest) = self.codes.iter().partition(|&&code| holds(supposed, code));
        self.codes = kept;
        self.follow(steps);
        assert!(!self.codes.iter().copied().any(&self.readings(&[failing_row])[0]));
        self.codes = rest;
    }

    /// How many codes are left to someone who misses nothing that so many rows at a time show, and
    /// notes for each symbol where it can be, and how often.
    fn left_after_reading(&self, most_rows: usize) -> usize {
        let numbers = || 1..=self.rows.len();
        let pairs = numbers().flat_map(|one| (1..one).map(move |other| vec![one, other]));
        let sets = numbers().map(|it| vec![it]).chain(pairs).filter(|it| it.len() <= most_rows);
        let readings: Vec<_> = sets.flat_map(|it| self.readings(&it)).collect();
        let notes = |code: Code| {
            let copies = move |symbol| code.symbols().filter(|&it| it == symbol).count();
            let places = code.symbols().enumerate().map(|(place, it)| (it, "at", place));
            places.chain(self.rules.symbols().map(move |it| (it, "times", copies(it))))
        };
        let (mut codes, mut before) = (Vec::from_iter(self.rules.codes()), 0);
        while std::mem::replace(&mut before, codes.len()) != codes.len() {
            for reading in &readings {
                let possible: HashSet<_> =
                    codes.iter().copied().filter(|&it| reading(it)).flat_map(notes).collect();
                codes.retain(|&code| notes(code).all(|note| possible.contains(&note)));
            }
        }
        codes.len()
    }

    fn conclude(self, answer: &str, grade: Grade) {
        assert_eq!(self.codes, [self.rules.parse_code(answer).unwrap()]);
        assert_eq!(Puzzle::new(self.rules, &self.rows).unwrap().grade(), grade);
    }
}

fn holds(claims: &str, code: Code) -> bool {
    let code = code.to_string().into_bytes();
    claims.split(' ').all(|claim| match *claim.as_bytes() {
        [b'+', symbol] => code.contains(&symbol),
        [b'-', symbol] => !code.contains(&symbol),
        [symbol, b'@', place] => code[usize::from(place - b'1')] == symbol,
        [symbol, b'!', place] => code[usize::from(place - b'1')] != symbol,
        _ => panic!("{claim}"),
    })
}

#[test]
fn one_row_at_a_time_solves_an_easy_puzzle() {
    let mut argument = Argument::new("rules=bulls&pegs=3", "682=c 614=m 206=mm 738=- 780=m");
    argument.follow(&[
        // No marker at all, and then no black one.
        (&[4], "-7 -3 -8"),
        (&[2], "6!1 1!2 4!3"),
        // Of 6, 8 and 2, only the 2 is left to earn the black marker, and there is no other.
        (&[1], "2@3 -6"),
        // The second white marker is the 0's, which is not in the middle.
        (&[3], "0@1"),
        // The middle is left, where the 1 cannot be.
        (&[2], "4@2"),
    ]);
    argument.conclude("042", Grade::Easy);
}

#[test]
fn a_medium_puzzle_needs_two_rows_compared() {
    let mut argument = Argument::new("", "ygor=ccc ryyw=m orwg=cm");
    assert!(argument.left_after_reading(1) > 1);
    argument.follow(&[
        // Green and orange, in place of a yellow and the white, gain two markers.
        (&[1, 2], "+g +o -w"),
        // Those two explain both markers.
        (&[3], "-r"),
        (&[1], "y@1 g@2 o@3"),
        // Only the last peg can still earn the black marker.
        (&[3], "g@4"),
    ]);
    argument.conclude("ygog", Grade::Medium);
}

#[test]
fn a_hard_puzzle_needs_a_supposition() {
    let mut argument = Argument::new("", "owrg=cm rogb=cm bwow=mm gyyb=cc");
    assert!(argument.left_after_reading(2) > 1);
    // With no white, row 3 needs blue and orange. They explain row 2, and leave row 1 one marker.
    argument.refute("-w", &[(&[3], "+b +o"), (&[2], "-g -r")], 1);
    argument.follow(&[
        // Blue takes the place of white, and no marker is lost.
        (&[1, 2], "+b"),
        // Blue and white explain both markers, and neither is black.
        (&[3], "-o w!2 w!4"),
        // There is no white marker, so blue is where it stands.
        (&[4], "b@4"),
        // Only red can earn the black marker, and white has the other.
        (&[1], "r@3 -g"),
        (&[4], "y@2"),
        (&[], "w@1"),
    ]);
    argument.conclude("wyrb", Grade::Hard);
}
