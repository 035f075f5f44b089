//! A puzzle under way, and the progress through the course.

use super::{
    Save,
    fields::{OWN_ROUND, by_key, read_dealt_rows, read_moment},
    game_save::{KindSave, read_desk},
};
use crate::{
    game::{Attempt, Headline, Playable},
    links::Query,
    puzzle::{
        Grade, MOST_ROWS, Puzzle,
        course::{Lesson, Progress},
    },
    rules::{MAX_GUESSES, Rules},
};

impl KindSave for Attempt {
    /// A solved puzzle lists its answer after its rows.
    fn write_own(&self, fields: &mut Query) {
        let (Puzzle { rows, answer, grade, .. }, [secret, played]) = (&self.puzzle, OWN_ROUND);
        fields.put(secret, answer);
        fields.put_list(
            played,
            rows.iter().map(|it| it.guess).chain(self.is_won().then_some(*answer)),
        );
        fields.put("grade", &grade.key());
        fields.put("misses", &self.misses);
    }

    /// A save is read at every move, so its rows are not searched for a second answer.
    fn read_own(fields: &Query, rules: Rules) -> Option<Self> {
        let (answer, mut rows) = read_dealt_rows(fields, rules)?;
        let headline = rows.pop_if(|row| row.clue.is_win()).map(|_| Headline::Solved);
        let is_sound = (1..=MOST_ROWS).contains(&rows.len())
            && rules.guesses() == MAX_GUESSES
            && !rows.iter().any(|row| row.clue.is_win());
        if !is_sound {
            return None;
        }
        let grade = by_key(&Grade::ALL, Grade::key, fields.get("grade")?)?;
        let desk = read_desk(fields, rules, rows.len())?;
        Some(Self {
            puzzle: Puzzle { rules, rows, answer, grade },
            misses: fields.number("misses")?,
            headline,
            desk,
            began: read_moment(fields)?,
            practice: fields.has("practice"),
        })
    }

    fn own_id(&self) -> String {
        self.puzzle.token()
    }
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
            progress.reach(lesson, fields.parsed(lesson.key())?.unwrap_or(0));
        }
        Some(progress)
    }
}
