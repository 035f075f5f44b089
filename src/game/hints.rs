//! A hint, as the player goes through it: the way to a guess that fits, then what is proven, the
//! codes left and the best guess.

use std::mem::discriminant;

use super::{News, Playable, Walk, walk};
use crate::{
    coach::{
        Light,
        beat::{Beat, beats},
        building::Build,
        fact::Fact,
        hint::{Hint, Remaining, Suggestion},
    },
    round::{Transcript, editor::Edit, notes::Notes},
    rules::{PartialCode, Row, Workload},
};

/// What the player could work out next: a question for the worker.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct NextHint {
    pub transcript: Transcript,
    pub notes: Notes,
    pub told: Notes,
    /// What the player has placed in the row.
    pub pegs: PartialCode,
    /// Whether the rows are the player's own guesses, which show what they know.
    pub is_own: bool,
}

/// The guess to advise: a question for the worker.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct BestGuess {
    pub transcript: Transcript,
    /// The other side's rows, in a duel.
    pub rival: Option<Vec<Row>>,
}

/// The answer to a [`NextHint`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Hinted {
    pub build: Option<Build>,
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
    /// Add what it proved to the notes.
    Note,
    Close,
    /// The worker's answers, each after its question.
    Reasoned(Box<(NextHint, Hinted)>),
    Suggested(Transcript, Suggestion),
}

/// What the player has asked to see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum HintPage {
    /// With its number. Before the first, it is 0.
    Step(usize),
    /// With its index.
    Beat(usize),
    CodesLeft,
    BestGuess,
}

/// A page, once the worker has answered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Told {
    Walk(Walk),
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
    /// As it stood when the hint was opened, or its walk began anew.
    question: NextHint,
    page: HintPage,
    hinted: Option<Hinted>,
    best: Option<Suggestion>,
    /// The row as the hint last saw it.
    pegs: PartialCode,
}

impl NextHint {
    pub fn of(game: &dyn Playable) -> Self {
        let (desk, is_own) = (game.desk(), game.cracking().is_some());
        let (transcript, pegs) = (game.transcript(), desk.editor.pegs());
        Self { transcript, notes: desk.notes, told: desk.told, pegs, is_own }
    }
}

impl BestGuess {
    pub fn of(game: &dyn Playable) -> Self {
        Self { transcript: game.transcript(), rival: game.rival_rows() }
    }
}

impl OpenHint {
    fn new(game: &dyn Playable, page: HintPage) -> Self {
        let question = NextHint::of(game);
        Self { pegs: question.pegs, question, page, hinted: None, best: None }
    }

    fn build(&self) -> Option<&Build> {
        self.hinted.as_ref()?.build.as_ref()
    }

    fn walk_on(&mut self, game: &dyn Playable, walk: &Walk) {
        let pegs = game.desk().editor.pegs();
        match self.build().and_then(|build| walk::resumption(build, walk.number, pegs)) {
            _ if pegs == self.pegs && walk.next.is_none() => self.page = HintPage::Beat(0),
            _ if pegs == self.pegs => self.page = HintPage::Step(walk.number + 1),
            Some(number) => self.page = HintPage::Step(number),
            None => *self = Self::new(game, HintPage::Step(1)),
        }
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

    /// The best guess, if the worker has yet to find it.
    pub fn wanted_guess(&self, game: &dyn Playable) -> Option<BestGuess> {
        let open = self.open.as_ref().filter(|it| it.page == HintPage::BestGuess)?;
        open.best.is_none().then(|| BestGuess::of(game))
    }

    pub fn told(&self) -> Option<Told> {
        let OpenHint { page, hinted, best, .. } = self.open.as_ref()?;
        Some(match *page {
            HintPage::Step(number) => {
                let Hinted { build, remaining, .. } = hinted.as_ref()?;
                Told::Walk(Walk::at(build.as_ref()?, remaining.count, number))
            }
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
            (Some(Told::Walk(walk)), Some(open)) => {
                Vec::from_iter(walk.light(&open.question.transcript))
            }
            _ => Vec::new(),
        }
    }

    pub fn page(&self) -> Option<HintPage> {
        self.open.as_ref().map(|it| it.page)
    }

    /// The first page of each kind of help that is not on show. In a puzzle, the codes left and the
    /// best guess would be the answer.
    pub fn other_pages(&self) -> Vec<HintPage> {
        let all = [HintPage::Step(0), HintPage::Beat(0), HintPage::CodesLeft, HintPage::BestGuess];
        let is_offered = |page: &HintPage| {
            self.open.as_ref().is_some_and(|open| {
                discriminant(page) != discriminant(&open.page)
                    && (open.question.is_own
                        || matches!(page, HintPage::Step(_) | HintPage::Beat(_)))
            })
        };
        all.into_iter().filter(is_offered).collect()
    }

    /// Whether more beats follow the one on show.
    pub fn is_midway(&self) -> bool {
        matches!(self.told(), Some(Told::Beat { index, count, .. }) if index + 1 < count)
    }

    /// Whether the beat on show ends a proof, whose facts can go into the notes.
    pub fn has_proved(&self) -> bool {
        !self.facts_on_show().is_empty()
    }

    pub fn can_go_back(&self) -> bool {
        matches!(self.page(), Some(HintPage::Beat(1..)))
    }

    pub(super) fn act(&mut self, game: &mut dyn Playable, intent: HintIntent) -> Option<News> {
        let before = self.told();
        match (intent, &mut self.open) {
            (HintIntent::Ask, None) => return self.open(game, HintPage::Step(0)),
            (HintIntent::Ask, Some(open)) => match (&before, open.question.is_own) {
                (None, _) => {}
                (Some(Told::Walk(walk)), _) => open.walk_on(game, walk),
                (&Some(Told::Beat { index, count, .. }), _) if index + 1 < count => {
                    open.page = HintPage::Beat(index + 1);
                }
                (Some(_), false) => return self.act(game, HintIntent::Next),
                (Some(Told::Beat { .. }), true) => open.page = HintPage::CodesLeft,
                (Some(_), true) => open.page = HintPage::BestGuess,
            },
            (HintIntent::Show(HintPage::Step(_)), Some(_)) => {
                return self.open(game, HintPage::Step(0));
            }
            (HintIntent::Show(page), Some(open))
                if open.question.is_own || matches!(page, HintPage::Beat(_)) =>
            {
                open.page = page;
            }
            (HintIntent::Back, Some(OpenHint { page: HintPage::Beat(index @ 1..), .. })) => {
                *index -= 1
            }
            (HintIntent::Next, _) => {
                self.move_on(game);
                return self.open(game, HintPage::Beat(0));
            }
            (HintIntent::Note, _) => {
                game.desk_mut().add_notes(&self.proved);
                return Some(News::Noted);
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

    fn open(&mut self, game: &dyn Playable, page: HintPage) -> Option<News> {
        if let Err(error) = Workload::Solving.check(game.rules()) {
            return Some(News::NoHints(error));
        }
        self.open = Some(OpenHint::new(game, page));
        None
    }

    /// A hint counts from when the player sees any of it.
    fn reveal(&mut self, game: &mut dyn Playable, told: &Told) {
        game.desk_mut().hinted |= !game.is_over();
        match told {
            Told::Walk(Walk { step: Some(step), .. }) => {
                let (editor, Some(open)) = (&mut game.desk_mut().editor, &mut self.open) else {
                    return;
                };
                open.build().inspect(|build| walk::place_pegs(build, step, editor));
                open.pegs = editor.pegs();
            }
            Told::BestGuess(best) => _ = game.desk_mut().editor.apply(Edit::Replace(best.guess)),
            Told::Beat { .. } if !self.is_midway() => self.proved = self.facts_on_show(),
            Told::Walk(_) | Told::Beat { .. } | Told::CodesLeft(_) => {}
        }
    }

    fn facts_on_show(&self) -> Vec<Fact> {
        let is_at_end = matches!(self.told(), Some(Told::Beat { .. })) && !self.is_midway();
        let hinted = self.open.as_ref().and_then(|it| it.hinted.as_ref()).filter(|_| is_at_end);
        hinted.map(|it| it.hint.facts()).unwrap_or_default()
    }
}
