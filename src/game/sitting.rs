//! A player at a game: each thing that they do, what it changes, and what they are told of it.

use std::collections::VecDeque;

use super::{
    CheckError, Desk, Dodge, Explanation, FitCheck, HintIntent, Hints, NoteChange, Objection,
    Playable, Undone, fit_check::Checking, undo::Trail,
};
use crate::{
    coach::reasoning::plain_facts,
    round::{
        editor::{Edit, Edited},
        notes::Notes,
    },
    rules::{Code, PartialCode, Row, TooLarge},
};

/// The key that takes back the last change, unless it is a peg's.
const UNDO_KEY: char = 'u';

/// The help that the player's link and settings ask for. A puzzle takes none of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Aids {
    pub cheat: bool,
    pub fills_notes: bool,
    pub fit_check: FitCheck,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Intent {
    Edit(Edit),
    Check,
    /// Check the row, whatever there is to say against it.
    CheckAnyway,
    /// Take back a checked row that is waiting, and all that was done since.
    StopWaiting,
    Note(NoteChange),
    /// Step the pencil mark on a peg of a scored row.
    Mark {
        row: usize,
        place: usize,
    },
    Undo,
    /// Show how the row being filled does against the row with this index, or put that away.
    Explain(Option<usize>),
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
    /// The row waits for a second Check.
    Doubted(Explanation),
    Explained(Explanation),
    /// The indexes of the rows that the row being filled now breaks.
    Breaks(Vec<usize>),
    Undone(Undone),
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
    checking: Checking,
    trail: Trail,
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
            checking: Checking::default(),
            trail: Trail::default(),
            open_row: game.open_row(),
            is_over: game.is_over(),
            noted_rows: 0,
        }
    }

    pub fn act(&mut self, game: &mut dyn Playable, intent: Intent, aids: Aids) -> Vec<News> {
        self.follow(game, aids);
        let is_edit = matches!(intent, Intent::Edit(_) | Intent::Undo);
        let before =
            is_edit.then(|| self.broken(game, aids)).flatten().zip(Some(game.desk().editor.pegs()));
        let mut news = Vec::from_iter(self.take(game, intent, aids));
        self.follow(game, aids);
        news.extend(before.and_then(|before| self.news_of_fit(game, aids, before)));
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

    /// Whether the row being filled could give each row its clue, if that is to be shown.
    pub fn fits(&self, game: &dyn Playable, aids: Aids) -> Option<Vec<bool>> {
        self.checking(game).fits(game, aids.fit_check)
    }

    pub fn explanation(&self, game: &dyn Playable, aids: Aids) -> Option<Explanation> {
        self.checking(game).explanation(game, aids.fit_check)
    }

    /// The notes as the next move will find them, so that filling them shows at once.
    pub fn notes(&self, game: &dyn Playable, aids: Aids) -> Notes {
        self.filled_desk(game, aids).map_or(game.desk().notes, |desk| desk.notes)
    }

    fn checking(&self, game: &dyn Playable) -> Checking {
        if self.open_row == game.open_row() { self.checking } else { Checking::default() }
    }

    /// The indexes of the rows that are shown to be broken, while the check is on show.
    fn broken(&self, game: &dyn Playable, aids: Aids) -> Option<Vec<usize>> {
        let fits = self.fits(game, aids)?;
        Some((0..fits.len()).filter(|&row| !fits[row]).collect())
    }

    /// The check speaks only when other rows are broken than before an edit, or a whole row fits.
    fn news_of_fit(
        &self,
        game: &dyn Playable,
        aids: Aids,
        (were_broken, old_pegs): (Vec<usize>, PartialCode),
    ) -> Option<News> {
        let pegs =
            Some(game.desk().editor.pegs()).filter(|&it| it != old_pegs && !it.is_empty())?;
        let broken = self.broken(game, aids).filter(|_| game.has_begun())?;
        let is_news = broken != were_broken || (broken.is_empty() && pegs.whole().is_some());
        is_news.then_some(News::Breaks(broken))
    }

    /// Does what is asked, and keeps what it changed on the desk for undoing.
    fn take(&mut self, game: &mut dyn Playable, intent: Intent, aids: Aids) -> Option<News> {
        match intent {
            Intent::Edit(_) | Intent::Check | Intent::CheckAnyway | Intent::Undo
                if self.is_waiting() =>
            {
                self.backlog.push_back(intent);
                None
            }
            Intent::Undo | Intent::Edit(Edit::Key(UNDO_KEY)) => {
                Some(News::Undone(self.trail.undo(game.desk_mut())))
            }
            _ => {
                let before = game.desk().clone();
                let news = self.carry_out(game, intent, aids);
                self.trail.record(&before, game.desk());
                news
            }
        }
    }

    fn carry_out(&mut self, game: &mut dyn Playable, intent: Intent, aids: Aids) -> Option<News> {
        match intent {
            Intent::Edit(edit) => return Some(News::Edited(game.desk_mut().editor.apply(edit))),
            Intent::Check if let Some(doubt) = self.checking.doubt(game, aids.fit_check) => {
                self.object(game, doubt);
                return self.explanation(game, aids).map(News::Doubted);
            }
            Intent::Check | Intent::CheckAnyway => return self.check(game),
            Intent::StopWaiting => (self.awaited, self.backlog) = Default::default(),
            Intent::Note(change) => game.desk_mut().change_note(change),
            Intent::Mark { row, place }
                if row < game.rows().len() && place < game.rules().pegs() =>
            {
                game.desk_mut().marks.cycle(row, place);
            }
            Intent::Explain(row) => {
                self.hints.close();
                self.checking.explain(row);
                return self.explanation(game, aids).map(News::Explained);
            }
            Intent::Hint(intent) => {
                self.checking.explain(None);
                return self.hints.act(game, intent);
            }
            Intent::GiveUp => game.give_up(),
            Intent::Dodged(asked, secret) => {
                self.awaited.take_if(|it| *it == Awaited::Dodge(asked.clone()))?;
                // Another tab may have changed the row meanwhile.
                let game = game.cracking_mut().filter(|it| it.slow_dodge() == Some(asked))?;
                let result = game.play_row(Some(secret));
                return self.after_check(game, result);
            }
            Intent::CatchUp | Intent::Mark { .. } | Intent::Undo => {}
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
                if let Some(broken) = error.broken_row() {
                    self.object(game, Objection::Forbidden(broken.index));
                }
                Some(News::Refused(error))
            }
        }
    }

    /// Keys that were typed ahead were meant for the next row, and must not overrule this.
    fn object(&mut self, game: &dyn Playable, objection: Objection) {
        self.backlog.clear();
        self.hints.close();
        self.checking.object(game, objection);
    }

    /// Brings the sitting and the aids in step with the game.
    fn follow(&mut self, game: &mut dyn Playable, aids: Aids) {
        if std::mem::replace(&mut self.open_row, game.open_row()) != self.open_row {
            self.hints.move_on(game);
            (self.checking, self.trail) = Default::default();
        }
        self.checking.follow(game, aids.fit_check);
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
