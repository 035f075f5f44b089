//! What a saved puzzle adds to a saved game, and the progress through the course.

use super::Save;
use crate::{
    game::Attempt,
    links::Query,
    puzzle::{
        Grade, MOST_ROWS, Puzzle,
        course::{Lesson, Progress},
    },
    round::{Round, peg_marks::PegMarks},
    rules::MAX_GUESSES,
};

pub fn write_attempt(fields: &mut Query, Attempt { puzzle, marks, misses }: &Attempt) {
    fields.put("grade", &puzzle.grade.key());
    fields.put("misses", misses);
    if *marks != PegMarks::default() {
        fields.put("marks", &marks.encode(puzzle.rows.len(), puzzle.rules.pegs()));
    }
}

/// A save is read at every move, so its rows are not searched for a second answer.
pub fn read_attempt(fields: &Query, round: &Round) -> Option<Attempt> {
    let (rules, answer) = (round.rules(), round.secret());
    let rows: Vec<_> = round.rows().iter().copied().filter(|row| !row.clue.is_win()).collect();
    if rows.len() > MOST_ROWS || rules.guesses() != MAX_GUESSES {
        return None;
    }
    let grade = Grade::ALL.into_iter().find(|it| fields.get("grade") == Some(it.key()))?;
    let marks =
        fields.optional("marks", &|text| PegMarks::decode(rows.len(), rules.pegs(), text))?;
    Some(Attempt {
        puzzle: Puzzle { rules, rows, answer, grade },
        marks: marks.unwrap_or_default(),
        misses: fields.number("misses")?,
    })
}

impl Save for Progress {
    fn write(&self, fields: &mut Query) {
        for lesson in Lesson::ALL.into_iter().filter(|&lesson| self.done(lesson) > 0) {
            fields.put(lesson.key(), &self.done(lesson));
        }
    }

    fn read(fields: &Query) -> Option<Self> {
        let mut progress = Self::default();
        for lesson in Lesson::ALL {
            let done = fields.optional(lesson.key(), &|text| text.parse().ok())?;
            progress.reach(lesson, done.unwrap_or(0));
        }
        Some(progress)
    }

    fn first_version(&self) -> u32 {
        3
    }
}
