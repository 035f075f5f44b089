//! The steps to a guess, in words. What is proven says "so", and what is chosen says "try".

use super::Catalog;
use crate::{
    coach::{
        Fact,
        building::{BuildStep, Idea},
    },
    rules::{ClueKind, Row, Rules, Symbol},
    say,
};

impl Catalog {
    /// What is said before the first step, where so many codes fit.
    pub fn build_opening(&self, rules: Rules, rows: &[Row], codes: usize) -> String {
        match (rows, codes) {
            ([], _) => say!(self, "build-no-rows", alphabet = rules.alphabet()),
            (_, 1) => say!(self, "build-gives-away"),
            _ => say!(self, "build-begin", kind = rules.clues(), alphabet = rules.alphabet()),
        }
    }

    /// What the player can work out alone, before a step is shown.
    pub fn build_question(&self, rules: Rules, step: &BuildStep) -> String {
        let row = step.row.map_or(0, |index| index + 1);
        say!(self, "build-question", idea = step.idea.key(), row = row, alphabet = rules.alphabet())
    }

    pub fn build_step(&self, rules: Rules, rows: &[Row], step: &BuildStep) -> String {
        let (row, clue) = step.row.map_or((0, None), |index| (index + 1, Some(rows[index].clue)));
        let (blacks, whites) = clue.map_or((0, 0), |it| (it.correct(), it.misplaced()));
        let (is_by_place, places) = (rules.clues() == ClueKind::Places, self.pegs_in_places(step));
        let sentences = match step.idea {
            Idea::Keep { .. } if step.placed.whole().is_some() => {
                vec![say!(self, "build-keep-all")]
            }
            Idea::Keep { .. } if step.facts.is_empty() => vec![say!(self, "build-keep-none")],
            Idea::Keep { dropped } => {
                vec![say!(self, "build-keep", places = places, dropped = dropped)]
            }
            Idea::Colors { earned } => {
                let markers = blacks + whites;
                let read = match () {
                    _ if is_by_place => say!(self, "build-read-marks", row = row),
                    _ if earned == 0 => say!(self, "build-markers", row = row, markers = markers),
                    _ => say!(
                        self,
                        "build-markers-earned",
                        row = row,
                        markers = markers,
                        earned = earned,
                        all = earned == markers
                    ),
                };
                let is_plain = is_by_place || markers == rules.pegs();
                vec![read, self.adding(rules, step, is_plain)]
            }
            Idea::Fill { is_untested } => {
                let (count, is_untested) = (step.added.len(), is_untested && !rows.is_empty());
                let free = say!(self, "build-free", count = count);
                match is_untested && step.is_chosen {
                    true => vec![
                        free,
                        say!(self, "build-untested", pegs = self.pegs(rules, &step.added)),
                    ],
                    false => vec![free, self.adding(rules, step, false)],
                }
            }
            Idea::Places { .. } if is_by_place => {
                vec![say!(self, "build-read-places", row = row, places = places)]
            }
            Idea::Places { earned } => vec![
                say!(
                    self,
                    "build-blacks",
                    row = row,
                    blacks = blacks,
                    count = blacks - earned,
                    more = earned > 0
                ),
                say!(self, "build-put", places = places, chosen = step.is_chosen),
            ],
            Idea::Move => {
                let why = match blacks {
                    _ if is_by_place => say!(self, "build-move-marked", row = row),
                    0 => say!(self, "build-move-all", row = row),
                    _ => say!(self, "build-move-others", row = row, blacks = blacks),
                };
                let is_brief = step.facts.iter().all(|it| it.symbol() == step.facts[0].symbol());
                match step.dropped_in().next() {
                    Some(_) => vec![why, say!(self, "build-put", places = places, chosen = false)],
                    None if is_brief => {
                        vec![why, say!(self, "step-so", facts = self.facts(rules, &step.facts))]
                    }
                    None => vec![why],
                }
            }
            Idea::Rest if step.is_chosen && step.facts.len() == rules.pegs() => {
                vec![say!(
                    self,
                    "build-order",
                    pegs = self.series(step.dropped_in().map(|it| it.1))
                )]
            }
            Idea::Rest => {
                let open =
                    step.is_chosen.then(|| say!(self, "build-open", count = step.facts.len()));
                open.into_iter()
                    .chain([say!(self, "build-put", places = places, chosen = step.is_chosen)])
                    .collect()
            }
        };
        self.paragraph(sentences)
    }

    /// What a step adds to the guess, and what it leaves out. What `is_plain` needs no working out.
    fn adding(&self, rules: Rules, step: &BuildStep, is_plain: bool) -> String {
        let none = |is_more: bool| {
            let left_out = step.facts.iter().filter(|it| !step.added.contains(&it.symbol()));
            let alike = left_out.filter(|it| matches!(it, Fact::Absent(_)) != is_more);
            let others = self.none_of(alike.map(|it| self.noun(it.symbol())));
            (!others.is_empty()).then(|| say!(self, "build-no", others = others, more = is_more))
        };
        let none = self.statements([false, true].into_iter().filter_map(none).collect());
        if step.added.is_empty() {
            return say!(self, "build-leave-out", none = none);
        }
        let case = match (step.is_chosen, is_plain) {
            (true, _) => "chosen",
            (false, true) => "plain",
            (false, false) => "forced",
        };
        say!(
            self,
            "build-add",
            case = case,
            pegs = self.pegs(rules, &step.added),
            others = !none.is_empty(),
            none = none
        )
    }

    /// `two blue and one green`, from pegs in order.
    fn pegs(&self, rules: Rules, pegs: &[Symbol]) -> String {
        self.all_of(pegs.chunk_by(|one, other| one == other).map(|alike| {
            let (symbol, alphabet) = (alike[0], rules.alphabet());
            say!(
                self,
                "build-copies",
                symbol = symbol,
                color = symbol.name(),
                copies = alike.len(),
                alphabet = alphabet
            )
        }))
    }

    /// `blue in place 1 and green in place 4`.
    fn pegs_in_places(&self, step: &BuildStep) -> String {
        self.all_of(step.dropped_in().map(|(place, symbol)| {
            say!(self, "build-at", symbol = symbol, color = symbol.name(), place = place + 1)
        }))
    }
}
