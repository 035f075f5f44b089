//! A puzzle's rows, packed into a link. Its answer is not there: it is found again.

use super::packing::{Packer, TokenError, Unpacker};
use crate::{
    puzzle::{Flaw, MOST_ROWS, Puzzle},
    rules::{Clue, MAX_PEGS, Mark, Row, Rules},
};

const VERSION: char = '1';
const MARKS: [Mark; 3] = [Mark::Absent, Mark::Misplaced, Mark::Correct];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleLinkError {
    Token(TokenError),
    Flaw(Flaw),
}

impl Puzzle {
    pub fn token(&self) -> String {
        let mut packer = Packer::default();
        packer.rules(self.rules);
        packer.number(self.rows.len(), MOST_ROWS + 1);
        for row in &self.rows {
            packer.code(self.rules, row.guess);
            row.clue.marks().iter().for_each(|&mark| packer.number(mark as usize, MARKS.len()));
        }
        packer.finish(VERSION)
    }

    pub fn from_token(token: &str) -> Result<Self, PuzzleLinkError> {
        let read = |bits: &mut Unpacker| {
            let rules = bits.rules()?;
            let rows = (0..bits.number(MOST_ROWS + 1)?).map(|_| read_row(bits, rules));
            Some((rules, rows.collect::<Option<Vec<_>>>()?))
        };
        let (rules, rows) = Unpacker::read(token, VERSION, read).map_err(PuzzleLinkError::Token)?;
        Self::new(rules, &rows).map_err(PuzzleLinkError::Flaw)
    }
}

fn read_row(bits: &mut Unpacker, rules: Rules) -> Option<Row> {
    let (guess, mut marks) = (bits.code(rules)?, [Mark::Absent; MAX_PEGS]);
    for mark in &mut marks[..rules.pegs()] {
        *mark = MARKS[bits.number(MARKS.len())?];
    }
    Some(Row { guess, clue: Clue::new(rules, marks) })
}
