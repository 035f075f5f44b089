//! A hint, as the player goes through it: beat by beat, then the codes left, then the best guess.

use super::{News, Playable};
use crate::{
    coach::{
        Light,
        beat::{Beat, beats},
        fact::Fact,
        hint::{Hint, Remaining, Suggestion},
    },
    round::{
        Transcript,
        editor::{Edit, RowEditor},
        notes::Notes,
    },
    rules::Task,
};

/// What the player could work out next: a question for the worker.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct NextHint {
    pub transcript: Transcript,
    pub notes: Notes,
    pub told: Notes,
    /// Whether the rows are the player's own guesses, which show what they know.
    pub is_own: bool,
}

/// The answer to a [`NextHint`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Hinted {
    pub hint: Hint,
    pub remaining: Remaining,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HintIntent {
    /// Open the hint, or go on through it.
    Ask,
    Show(HintPage),
    Back,
    /// Leave this hint for the next.
    Next,
    /// Put back the row that the best guess replaced, and close the hint.
    Undo,
    /// Add what it proved to the notes.
    Note,
    Close,
    /// The worker's answers, each after its question.
    Reasoned(Box<(NextHint, Hinted)>),
    Suggested(Transcript, Suggestion),
}

/// What the player has asked to see.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintPage {
    /// With its index.
    Beat(usize),
    CodesLeft,
    BestGuess,
}

/// A page, once the worker has answered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Told {
    /// It `warns` if the hint refutes one of the player's notes.
    Beat {
        beat: Beat,
        index: usize,
        count: usize,
        warns: bool,
    },
    CodesLeft(Remaining),
    BestGuess(Suggestion),
}

/// The hint on a game's open row.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hints {
    open: Option<OpenHint>,
    /// What was last proved. Until the player moves on, asking again shows it again.
    proved: Vec<Fact>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct OpenHint {
    /// As it stood when the hint was opened.
    question: NextHint,
    page: HintPage,
    hinted: Option<Hinted>,
    best: Option<Suggestion>,
    /// The pegs that the player had placed before the best guess went in.
    replaced: Option<RowEditor>,
}

impl NextHint {
    pub fn of(game: &dyn Playable) -> Self {
        let (desk, is_own) = (game.desk(), game.cracking().is_some());
        Self { transcript: game.transcript(), notes: desk.notes, told: desk.told, is_own }
    }
}

impl Hints {
    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    /// What the worker has yet to reason out.
    pub fn question(&self) -> Option<NextHint> {
        self.open.as_ref().filter(|it| it.hinted.is_none()).map(|it| it.question.clone())
    }

    /// The position whose best guess the worker has yet to find.
    pub fn wanted_guess(&self) -> Option<Transcript> {
        let open = self.open.as_ref().filter(|it| it.page == HintPage::BestGuess)?;
        open.best.is_none().then(|| open.question.transcript.clone())
    }

    pub fn told(&self) -> Option<Told> {
        let OpenHint { page, hinted, best, .. } = self.open.as_ref()?;
        Some(match *page {
            HintPage::Beat(index) => {
                let hint = &hinted.as_ref()?.hint;
                let (beats, warns) = (beats(hint), index == 0 && hint.refutes_note());
                Told::Beat { beat: beats.get(index)?.clone(), index, count: beats.len(), warns }
            }
            HintPage::CodesLeft => Told::CodesLeft(hinted.as_ref()?.remaining.clone()),
            HintPage::BestGuess => Told::BestGuess((*best)?),
        })
    }

    /// The pegs and markers that the hint is reading.
    pub fn lights(&self) -> Vec<Light> {
        match (self.told(), &self.open) {
            (Some(Told::Beat { beat, .. }), Some(open)) => {
                beat.lights(&open.question.transcript.rows)
            }
            _ => Vec::new(),
        }
    }

    /// In a puzzle, the codes left and the best guess would be the answer.
    pub fn has_answers_to_give(&self) -> bool {
        self.open.as_ref().is_some_and(|it| it.question.is_own)
    }

    /// Whether more beats follow the one on show.
    pub fn is_midway(&self) -> bool {
        matches!(self.told(), Some(Told::Beat { index, count, .. }) if index + 1 < count)
    }

    /// Whether the beat on show ends a proof, whose facts can go into the notes.
    pub fn has_proved(&self) -> bool {
        !self.facts_on_show().is_empty()
    }

    /// Whether the best guess has taken the place of pegs, which can be put back.
    pub fn can_undo(&self) -> bool {
        self.open.as_ref().is_some_and(|it| it.replaced.is_some())
    }

    pub fn can_go_back(&self) -> bool {
        !matches!(self.told(), None | Some(Told::Beat { index: 0, .. }))
    }

    pub(super) fn act(&mut self, game: &mut dyn Playable, intent: HintIntent) -> Option<News> {
        let before = self.told();
        match (intent, &mut self.open) {
            (HintIntent::Ask, None) => return self.open(game),
            (HintIntent::Ask, Some(open)) => match (&before, open.question.is_own) {
                (None, _) => {}
                (&Some(Told::Beat { index, count, .. }), _) if index + 1 < count => {
                    open.page = HintPage::Beat(index + 1);
                }
                (Some(_), false) => return self.act(game, HintIntent::Next),
                (Some(Told::Beat { .. }), true) => open.page = HintPage::CodesLeft,
                (Some(_), true) => open.page = HintPage::BestGuess,
            },
            (HintIntent::Show(page), Some(open)) if open.question.is_own => open.page = page,
            (HintIntent::Back, Some(open)) => {
                open.page = HintPage::Beat(match open.page {
                    HintPage::Beat(index) => index.saturating_sub(1),
                    HintPage::CodesLeft | HintPage::BestGuess => 0,
                });
            }
            (HintIntent::Next, _) => {
                self.move_on(game);
                return self.open(game);
            }
            (HintIntent::Note, _) => {
                game.desk_mut().add_notes(&self.proved);
                return Some(News::Noted);
            }
            (HintIntent::Undo, Some(open)) => {
                game.desk_mut().editor = open.replaced?;
                self.close();
            }
            (HintIntent::Close, _) => self.close(),
            (HintIntent::Reasoned(answer), Some(open)) if open.question == answer.0 => {
                open.hinted = Some(answer.1);
            }
            (HintIntent::Suggested(asked, best), Some(open))
                if open.question.transcript == asked =>
            {
                open.best = Some(best);
            }
            // It is about a hint that is no longer open.
            _ => {}
        }
        if let Some(told) = self.told().filter(|told| before.as_ref() != Some(told)) {
            self.reveal(game, &told);
        }
        None
    }

    pub(super) fn close(&mut self) {
        self.open = None;
    }

    /// Closes the hint, and has the game remember what it proved.
    pub(super) fn move_on(&mut self, game: &mut dyn Playable) {
        game.desk_mut().add_told(&std::mem::take(self).proved);
    }

    fn open(&mut self, game: &dyn Playable) -> Option<News> {
        if let Err(error) = Task::Solving.check(game.rules()) {
            return Some(News::NoHints(error));
        }
        let question = NextHint::of(game);
        let (page, hinted, best, replaced) = (HintPage::Beat(0), None, None, None);
        self.open = Some(OpenHint { question, page, hinted, best, replaced });
        None
    }

    /// A hint counts from when the player sees any of it.
    fn reveal(&mut self, game: &mut dyn Playable, told: &Told) {
        game.desk_mut().hinted |= !game.is_over();
        match told {
            Told::BestGuess(best) => {
                let editor = &mut game.desk_mut().editor;
                let is_lost = !editor.is_empty() && editor.code() != Ok(best.guess);
                if let Some(open) = self.open.as_mut().filter(|_| is_lost) {
                    open.replaced = Some(*editor);
                }
                editor.apply(Edit::Replace(best.guess));
            }
            Told::Beat { .. } if !self.is_midway() => self.proved = self.facts_on_show(),
            Told::Beat { .. } | Told::CodesLeft(_) => {}
        }
    }

    fn facts_on_show(&self) -> Vec<Fact> {
        let is_at_end = matches!(self.told(), Some(Told::Beat { .. })) && !self.is_midway();
        let hinted = self.open.as_ref().and_then(|it| it.hinted.as_ref()).filter(|_| is_at_end);
        hinted.map(|it| it.hint.facts()).unwrap_or_default()
    }
}
