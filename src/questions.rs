//! What the page asks its workers, and how they answer.

use crate::{
    coach::{
        Balance, Conflict, Hint, Remaining, Review, Suggestion, Turn, codes_left_after_each,
        master_line,
    },
    game::{Difficulty, Notes, dodge},
    player::Saves,
    rules::{Code, Row, Rules},
    solver::{Move, Position, next_move_disguised},
    strategy::Strategy,
    words,
};

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Question {
    pub rules: Rules,
    pub difficulty: Difficulty,
    pub rows: Vec<Row>,
    pub topic: Topic,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub enum Topic {
    /// An opponent's next guess, in the disguise that the seed picks.
    Move { strategy: Strategy, seed: u32 },
    /// The codes left and the best guess, or else the conflict.
    Solve,
    /// A deduction, and the codes left. The player's notes come first, then what they were told.
    Hint(Box<[Notes; 2]>),
    /// The number of codes left after each row.
    Counts,
    /// A rating of each row from this one on, then their balance.
    Review { from: usize },
    /// The secret that a devious codemaker claims after a guess, in place of the one before.
    Dodge { guess: Code, claimed: Code },
    /// Master's game against a secret.
    MasterLine { secret: Code },
    /// The optimal average if it is proven, then the balance of each of these games.
    Form(Vec<Vec<Row>>),
}

/// One part of the answer to a question.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub enum Answer {
    Move {
        chosen: Move,
        is_probe: bool,
    },
    Dodged(Code),
    Remaining(Remaining),
    Suggestion(Suggestion),
    Conflict(Conflict),
    Hint(Hint),
    Counts(Vec<usize>),
    Turn(Turn),
    Balance(Balance),
    /// The optimal average, in hundredths of a guess.
    Par(i32),
    Exported(String),
    Imported(Saves),
    /// A sentence on why there is no answer.
    Refusal(String),
}

impl Question {
    /// Works out the answer, handing over each part as soon as it is known.
    pub fn answer(&self, reply: &mut dyn FnMut(Answer)) {
        let start = match Position::start(self.rules) {
            Ok(start) => start.in_hard_mode(self.difficulty.hard),
            Err(error) => return reply(Answer::Refusal(words::sentence(&error))),
        };
        let position = || start.after(&self.rows);
        match &self.topic {
            &Topic::Move { strategy, seed } => {
                let position = position();
                if let Some(chosen) = next_move_disguised(strategy, &position, seed) {
                    reply(Answer::Move { chosen, is_probe: !position.is_possible(chosen.guess) });
                }
            }
            Topic::Solve => {
                let position = position();
                reply(Conflict::find(&position).map_or_else(
                    || Answer::Remaining(Remaining::new(&position)),
                    Answer::Conflict,
                ));
                Suggestion::new(&position, self.difficulty.devious)
                    .map(Answer::Suggestion)
                    .map(reply);
            }
            Topic::Hint(notes) => {
                let position = position();
                reply(Answer::Hint(Hint::new(&position, &notes[0], &notes[1])));
                reply(Answer::Remaining(Remaining::new(&position)));
            }
            Topic::Counts => reply(Answer::Counts(codes_left_after_each(&start, &self.rows))),
            &Topic::Review { from } => {
                let (known, rated) = self.rows.split_at(from.min(self.rows.len()));
                let mut review =
                    Review::new(start.after(known)).against_devious(self.difficulty.devious);
                rated
                    .iter()
                    .map_while(|&row| review.rate(row))
                    .map(Answer::Turn)
                    .for_each(&mut *reply);
                review.balance().map(Answer::Balance).map(reply);
            }
            Topic::Form(games) => {
                Review::new(start.clone())
                    .par()
                    .filter(|_| !self.difficulty.devious)
                    .map(Answer::Par)
                    .map(&mut *reply);
                for rows in games {
                    let mut review = Review::new(start.clone());
                    rows.iter().for_each(|&row| drop(review.rate(row)));
                    review.balance().map(Answer::Balance).map(&mut *reply);
                }
            }
            &Topic::Dodge { guess, claimed } => {
                let position = position();
                let fitting = position.codes().iter().copied();
                reply(Answer::Dodged(dodge(self.rules, fitting, claimed, guess)));
            }
            &Topic::MasterLine { secret } => {
                reply(Answer::Counts(master_line(&start, secret, self.difficulty.devious)));
            }
        }
    }
}

/// A job for the second worker, which is there to keep the JSON library out of the page.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub enum Filing {
    Export(Saves),
    Import(Vec<u8>),
}

#[cfg(feature = "json")]
impl Filing {
    pub fn answer(self) -> Answer {
        use crate::player::{read_archive, write_archive};
        match self {
            Self::Export(saves) => Answer::Exported(write_archive(saves)),
            Self::Import(bytes) => match read_archive(&bytes) {
                Ok(saves) => Answer::Imported(saves),
                Err(error) => Answer::Refusal(format!("Nothing was imported: {error}.")),
            },
        }
    }
}
