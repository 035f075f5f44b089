//! A player at a game: each thing that they do, what it changes, and what they are told of it.

use std::collections::VecDeque;

use super::{CheckError, Desk, Dodge, HintIntent, Hints, NoteChange, Playable};
use crate::{
    coach::reasoning::plain_facts,
    round::{
        Contradiction,
        editor::{Edit, Edited},
        notes::Notes,
    },
    rules::{Code, Row, TooLarge},
};

/// The help that the player's link and settings ask for. A puzzle takes none of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Aids {
    pub cheat: bool,
    pub fills_notes: bool,
    pub warns: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Intent {
    Edit(Edit),
    Check,
    /// Check the row, whatever it contradicts.
    CheckAnyway,
    /// Take back a checked row that is waiting, and all that was done since.
    StopWaiting,
    Note(NoteChange),
    Hint(HintIntent),
    GiveUp,
    /// The worker's answer, after its question.
    Dodged(Dodge, Code),
    /// Take up the game as it now is: on sitting down, or after a rival's move.
    CatchUp,
}

/// What the player is to be told, in its order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    Edited(Edited),
    /// A new row, after its index.
    Scored(usize, Row),
    Refused(CheckError),
    /// The row contradicts another, and waits for [`Intent::CheckAnyway`].
    Doubted(Contradiction),
    Noted,
    NoHints(TooLarge),
    Ended,
}

/// What a checked row is waiting for.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Awaited {
    Dodge(Dodge),
    Rival,
}

/// All about a game in play that is not saved with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sitting {
    awaited: Option<Awaited>,
    /// What the player did during the wait, which is for the next row.
    backlog: VecDeque<Intent>,
    hints: Hints,
    wrong_answer: Option<Contradiction>,
    /// The game as it was last seen. Another tab may have moved it on.
    open_row: Option<usize>,
    is_over: bool,
    /// How many rows there were when the notes were last filled.
    noted_rows: usize,
}

impl Sitting {
    pub fn new(game: &dyn Playable) -> Self {
        Self {
            awaited: None,
            backlog: VecDeque::new(),
            hints: Hints::default(),
            wrong_answer: None,
            open_row: game.open_row(),
            is_over: game.is_over(),
            noted_rows: 0,
        }
    }

    pub fn act(&mut self, game: &mut dyn Playable, intent: Intent, aids: Aids) -> Vec<News> {
        self.follow(game, aids);
        let mut news = Vec::from_iter(self.take(game, intent, aids));
        self.follow(game, aids);
        self.work_off_backlog(game, aids, &mut news);
        if game.is_over() && !self.is_over {
            news.push(News::Ended);
        }
        self.is_over = game.is_over();
        news
    }

    /// Whether a checked row is waiting for its clue, or for its turn.
    pub fn is_waiting(&self) -> bool {
        self.awaited.is_some()
    }

    /// What the worker has yet to work out for that row.
    pub fn dodge(&self) -> Option<Dodge> {
        if let Some(Awaited::Dodge(dodge)) = &self.awaited { Some(dodge.clone()) } else { None }
    }

    /// The hint, unless the game has moved on from its row.
    pub fn hints(&self, game: &dyn Playable) -> Hints {
        if self.open_row == game.open_row() { self.hints.clone() } else { Hints::default() }
    }

    /// The index of the row that a puzzle's wrong answer breaks, while that answer is on the board.
    pub fn broken_row(&self, game: &dyn Playable) -> Option<usize> {
        let wrong = self.wrong_answer.filter(|_| !self.hints.is_open() && !game.is_over())?;
        (game.desk().editor.code() == Ok(wrong.guess())).then(|| wrong.index())
    }

    /// The notes as the next move will find them, so that filling them shows at once.
    pub fn notes(&self, game: &dyn Playable, aids: Aids) -> Notes {
        self.filled_desk(game, aids).map_or(game.desk().notes, |desk| desk.notes)
    }

    fn take(&mut self, game: &mut dyn Playable, intent: Intent, aids: Aids) -> Option<News> {
        match intent {
            Intent::Edit(_) | Intent::Check | Intent::CheckAnyway if self.is_waiting() => {
                self.backlog.push_back(intent);
            }
            Intent::Edit(edit) => return Some(News::Edited(game.desk_mut().editor.apply(edit))),
            Intent::Check => {
                let doubt = game.cracking().filter(|_| aids.warns).and_then(|it| it.warning());
                return doubt.map(News::Doubted).or_else(|| self.check(game));
            }
            Intent::CheckAnyway => return self.check(game),
            Intent::StopWaiting => (self.awaited, self.backlog) = Default::default(),
            Intent::Note(change) => game.desk_mut().change_note(change),
            Intent::Hint(intent) => return self.hints.act(game, intent),
            Intent::GiveUp => game.give_up(),
            Intent::Dodged(asked, secret) => {
                self.awaited.take_if(|it| *it == Awaited::Dodge(asked.clone()))?;
                // Another tab may have changed the row meanwhile.
                let game = game.cracking_mut().filter(|it| it.slow_dodge() == Some(asked))?;
                let result = game.play_row(Some(secret));
                return self.after_check(game, result);
            }
            Intent::CatchUp => {}
        }
        None
    }

    fn check(&mut self, game: &mut dyn Playable) -> Option<News> {
        self.awaited = game.cracking().and_then(|it| it.slow_dodge()).map(Awaited::Dodge);
        let result = (!self.is_waiting()).then(|| game.check())?;
        self.after_check(game, result)
    }

    fn after_check(&mut self, game: &dyn Playable, result: Result<(), CheckError>) -> Option<News> {
        match result {
            Ok(()) => {
                // A puzzle's answer adds no row.
                let (&row, earlier) = game.cracking()?.rows().split_last()?;
                Some(News::Scored(earlier.len(), row))
            }
            Err(CheckError::RivalsTurn) => {
                self.awaited = Some(Awaited::Rival);
                self.backlog.push_front(Intent::CheckAnyway);
                None
            }
            Err(error) => {
                if let CheckError::WrongAnswer(broken) = error {
                    self.hints.close();
                    self.wrong_answer = Some(broken);
                }
                Some(News::Refused(error))
            }
        }
    }

    /// Brings the sitting and the aids in step with the game.
    fn follow(&mut self, game: &mut dyn Playable, aids: Aids) {
        if std::mem::replace(&mut self.open_row, game.open_row()) != self.open_row {
            self.hints.move_on(game);
        }
        if let Some(desk) = self.filled_desk(game, aids) {
            *game.desk_mut() = desk;
        }
        self.noted_rows = if aids.fills_notes { game.rows().len() } else { 0 };
        if let Some(game) = game.cracking_mut() {
            if aids.cheat {
                game.cheat();
            }
            self.awaited.take_if(|it| *it == Awaited::Rival && !game.is_rivals_turn());
        }
        if game.is_over() {
            (self.awaited, self.backlog) = Default::default();
        }
    }

    fn work_off_backlog(&mut self, game: &mut dyn Playable, aids: Aids, news: &mut Vec<News>) {
        while !self.is_waiting()
            && let Some(intent) = self.backlog.pop_front()
        {
            // Each peg was typed a while ago, so only one that is refused is worth a word.
            let is_news = |it: &News| !matches!(it, News::Edited(edited) if !edited.is_refusal());
            news.extend(self.take(game, intent, aids).filter(is_news));
            self.follow(game, aids);
        }
    }

    /// The desk with all that the techniques of level 1 show, once after each row.
    fn filled_desk(&self, game: &dyn Playable, aids: Aids) -> Option<Desk> {
        let is_due = aids.fills_notes && game.has_begun() && self.noted_rows != game.rows().len();
        let mut desk = game.cracking().filter(|_| is_due)?.desk().clone();
        desk.add_notes(&plain_facts(game.rules(), game.rows()));
        Some(desk)
    }
}
