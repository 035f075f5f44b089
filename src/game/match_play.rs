//! A match as one device has it.

use super::{Cracking, Ending, Finale, MatchId, Moment, Playable, Scoresheet, Solo, Terms};
use crate::{round::Round, rules::Code, split_mix::SplitMix};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    pub sheet: Scoresheet,
    /// Whose device this is. `None` if both play on it.
    pub seat: Option<usize>,
    /// Whether the codebreaker has taken up the code that is set.
    pub(crate) is_taken_up: bool,
    /// Whether the player wants it off their list.
    pub is_put_away: bool,
    pub began: Moment,
}

/// The game of one round of a match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MatchRound {
    pub(crate) solo: Solo,
    pub(crate) id: MatchId,
    /// Its index.
    pub(crate) round: usize,
}

/// What is to be done next on this device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    SetCode,
    /// The link is to be sent, and the friend's awaited.
    Wait,
    /// The device is to be handed over, or the friend's game looked at.
    GetReady,
    Crack,
    Over,
}

/// What a link meant for the match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reception {
    /// It brought news, or says just what is known.
    Current,
    /// This device's player sent it.
    Own,
    Old,
    /// It tells of other play than this device has seen.
    Conflicting,
}

impl Match {
    /// At a distance, this device is the first player's.
    pub fn new(terms: Terms, is_at_a_distance: bool, now: Moment) -> Self {
        let sheet = Scoresheet { terms, scores: Vec::new(), last: None, code: None };
        Self::on_sheet(sheet, is_at_a_distance.then_some(0), now)
    }

    /// The match of a link, for the player in a seat.
    pub fn joined(sheet: Scoresheet, seat: usize, now: Moment) -> Self {
        Self::on_sheet(sheet, Some(seat), now)
    }

    fn on_sheet(sheet: Scoresheet, seat: Option<usize>, began: Moment) -> Self {
        Self { sheet, seat, is_taken_up: false, is_put_away: false, began }
    }

    /// The same again, and the other player goes first. It follows from this match alone, so if
    /// both ask for it, they get the same one.
    pub fn rematch(&self, now: Moment) -> Self {
        let id = MatchId(SplitMix(self.id().0.into()).next() as u32);
        let mut terms = Terms { id, ..self.sheet.terms.clone() };
        terms.names.reverse();
        Self { seat: self.seat.map(|seat| 1 - seat), ..Self::new(terms, false, now) }
    }

    pub fn id(&self) -> MatchId {
        self.sheet.terms.id
    }

    pub fn phase(&self) -> Phase {
        let round = self.sheet.round();
        let is_here = |player| self.seat.is_none_or(|seat| seat == player);
        match self.sheet.code {
            _ if self.sheet.is_over() => Phase::Over,
            None if is_here(Scoresheet::maker_of(round)) => Phase::SetCode,
            Some(_) if is_here(Scoresheet::breaker_of(round)) && self.is_taken_up => Phase::Crack,
            Some(_) if is_here(Scoresheet::breaker_of(round)) => Phase::GetReady,
            _ => Phase::Wait,
        }
    }

    /// Whether the friend needs a link to go on, or to learn how it ended.
    pub fn has_link_to_send(&self) -> bool {
        self.seat == Some(self.sheet.sender())
    }

    /// How it ended for this device's player.
    pub fn ending(&self) -> Option<Ending> {
        let seat = self.seat.filter(|_| self.sheet.is_over())?;
        Some(match self.sheet.leader() {
            Some(leader) if leader == seat => Ending::Won,
            Some(_) => Ending::Lost,
            None => Ending::Drawn,
        })
    }

    /// On a shared device, whoever wins is there to see it.
    pub fn finale(&self) -> Option<Finale> {
        self.sheet.is_over().then(|| match (self.ending(), self.sheet.leader()) {
            (_, None) => Finale::Game(Ending::Drawn),
            (Some(Ending::Lost), _) => Finale::Game(Ending::Lost),
            _ => Finale::Trophy,
        })
    }

    pub fn set_code(&mut self, code: Code) {
        if self.phase() == Phase::SetCode {
            self.sheet.code = Some(code);
        }
    }

    pub fn take_up(&mut self) {
        self.is_taken_up |= self.phase() == Phase::GetReady;
    }

    /// The round's game, unplayed. On a shared device it is nobody's own, so it is not counted.
    pub fn game(&self, now: Moment) -> Option<MatchRound> {
        let round = Round::new(self.sheet.terms.rules, self.sheet.code?);
        let solo = Solo { practice: self.seat.is_none(), ..Solo::new(round, now) };
        Some(MatchRound { solo, id: self.id(), round: self.sheet.round() })
    }

    /// Scores the round under way by its game, once that is over.
    pub fn finish_round(&mut self, game: &MatchRound) {
        let is_current = (game.id, game.round) == (self.id(), self.sheet.round());
        if self.phase() == Phase::Crack && is_current && game.is_over() {
            self.sheet.scores.push(game.solo.score());
            self.sheet.last = Some(game.solo.round.rewound(game.rows().len()));
            (self.sheet.code, self.is_taken_up) = (None, false);
        }
    }

    /// The last round, if the friend played it on their device.
    pub fn friends_game(&self) -> Option<Solo> {
        let (round, score) = (self.sheet.last.clone()?, self.sheet.scores.last()?);
        let mut game = Solo { practice: true, ..Solo::new(round, self.began) };
        game.desk.hinted = score.hinted;
        game.give_up();
        (self.seat == Some(Scoresheet::breaker_of(self.sheet.round()))).then_some(game)
    }

    /// Whether a link tells of moves that this seat has made and this device has not. Then its
    /// player has another device too, or sits in the wrong seat.
    pub fn is_in_doubt(&self, sheet: &Scoresheet) -> bool {
        self.seat == Some(sheet.sender()) && self.is_behind(sheet)
    }

    fn is_behind(&self, sheet: &Scoresheet) -> bool {
        sheet.progress() > self.sheet.progress() && sheet.follows_from(&self.sheet)
    }

    /// Takes in a link's sheet, if it is further on. Nothing is ever taken back.
    pub fn receive(&mut self, sheet: Scoresheet) -> Reception {
        let is_own = self.seat == Some(sheet.sender());
        self.is_put_away = false;
        if self.is_behind(&sheet) {
            (self.sheet, self.is_taken_up) = (sheet.clone(), false);
        }
        match self.sheet.progress() == sheet.progress() {
            _ if !self.sheet.follows_from(&sheet) => Reception::Conflicting,
            true if is_own => Reception::Own,
            true => Reception::Current,
            false => Reception::Old,
        }
    }
}

impl Cracking for MatchRound {
    fn solo(&self) -> &Solo {
        &self.solo
    }

    fn solo_mut(&mut self) -> &mut Solo {
        &mut self.solo
    }

    /// On a shared device a round is not counted, but it is played in earnest.
    fn is_mere_practice(&self) -> bool {
        false
    }
}
