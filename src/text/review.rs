use super::{Catalog, Hundredths, Say, values::Percent};
use crate::{
    coach::{Fortune, Remark, Turn, Verdict},
    rules::{Row, Rules},
    say,
};

impl Catalog {
    /// How many guesses could have been the secret. They are the reader's unless they have a name.
    pub fn fitting_guesses(&self, rules: Rules, rows: &[Row], name: Option<&str>) -> String {
        let (count, all) = (rules.fitting_guesses(rows), rows.len());
        match name {
            Some(name) => say!(self, "review-fitting-of", name = name, count = count, all = all),
            None => say!(self, "review-fitting", count = count, all = all),
        }
    }

    /// The one thing to do differently, or else praise.
    pub fn takeaway(&self, rules: Rules, turns: &[Turn], is_given_up: bool) -> String {
        match Turn::lesson(turns).and_then(|index| turns[index].remark().habit()) {
            Some(habit) => say!(self, "takeaway", habit = habit, alphabet = rules.alphabet()),
            None if is_given_up => say!(self, "takeaway-gave-up"),
            None => {
                let has_probe = turns.iter().any(|it| !it.comment().breaks.is_empty());
                say!(self, "takeaway-praise", probe = has_probe)
            }
        }
    }

    /// What happened in a turn, such as `Fits` or `Broke row 2`.
    pub fn label(&self, turn: &Turn) -> String {
        let row = turn.remark().broken_row().map_or(0, |index| index + 1);
        say!(self, "turn-happened", label = turn.remark().label(), row = row)
    }

    pub fn remark(&self, rules: Rules, turn: &Turn) -> String {
        let alphabet = rules.alphabet();
        match turn.remark() {
            Remark::Cracked { was_only_code } => say!(self, "remark-cracked", only = was_only_code),
            Remark::SoundOpening => say!(self, "remark-sound-opening"),
            Remark::Fits => say!(self, "remark-fits"),
            Remark::GoodProbe { index, found } => {
                let found = match found {
                    _ if turn.after() == 1 => say!(self, "remark-found-secret"),
                    Some(fact) => say!(self, "remark-found", fact = self.facts(rules, &[fact])),
                    None => say!(self, "remark-found-less"),
                };
                self.paragraph([say!(self, "remark-good-probe", row = index + 1), found])
            }
            Remark::Repeats { index } => say!(self, "remark-repeats-row", row = index + 1),
            Remark::Broke { .. } => {
                self.paragraph(turn.misfit(rules).map(|fit| self.fit(fit, true)))
            }
            Remark::NoTime { rival } => say!(self, "remark-no-time", count = rival),
            Remark::LetItDodge { own, better } => {
                say!(self, "remark-let-it-dodge", own = own, better = better)
            }
            Remark::FewSymbols { own, better } => {
                say!(self, "remark-few-symbols", own = own, better = better, alphabet = alphabet)
            }
            Remark::FewUntested { own, better } => {
                say!(self, "remark-few-untested", own = own, better = better, alphabet = alphabet)
            }
            Remark::NeededProbe => say!(self, "remark-needed-probe"),
            Remark::Outdone => say!(self, "remark-outdone"),
        }
    }

    /// Such as `Good: cost 0.06 guesses`. Every cost is told, so that they add up to the balance's.
    pub fn grade(&self, turn: &Turn) -> String {
        let (verdict, cost) = (turn.verdict(), Hundredths(turn.cost()));
        let exact = turn.is_verdict_exact();
        match (verdict, turn.cost()) {
            (_, 0) if turn.odds().is_some() => {
                say!(self, "grade-in-race", verdict = verdict, exact = exact)
            }
            _ if turn.odds().is_some() => self.labels([
                say!(self, "grade-in-race", verdict = verdict, exact = exact),
                say!(self, "grade-cost-alone", cost = cost),
            ]),
            (_, 0) => say!(self, "grade-free", verdict = verdict, exact = exact),
            (Verdict::Best, _) => say!(self, "grade-best-in-time", cost = cost, exact = exact),
            _ => say!(self, "grade", verdict = verdict, cost = cost, exact = exact),
        }
    }

    /// The chance in a race, or else to win in time, where the guesses may run out.
    pub fn chances(&self, turn: &Turn) -> Option<String> {
        if let Some(it) = turn.odds() {
            let [own, best] = [it.own, it.best].map(|part| Percent(part as usize, it.all as usize));
            let (lost, exact) = (it.own < it.best, it.is_exact);
            return Some(say!(
                self,
                "turn-odds",
                own = own,
                best = best,
                lost = lost,
                exact = exact
            ));
        }
        let (it, codes) = (turn.stakes().filter(|it| it.risks_a_loss())?, turn.before());
        let (own, best) = (Percent(it.own.wins, codes), Percent(it.best.wins, codes));
        let (guesses, exact, lost) = (it.guesses_left, it.is_exact, it.own.wins < it.best.wins);
        Some(say!(
            self,
            "turn-chances",
            guesses = guesses,
            own = own,
            best = best,
            lost = lost,
            exact = exact
        ))
    }
}

impl Say for Verdict {
    fn say(&self, text: &Catalog) -> String {
        say!(text, "verdict-name", verdict = self.key())
    }
}

impl Say for Fortune {
    fn say(&self, text: &Catalog) -> String {
        match self {
            Self::VeryLucky => say!(text, "fortune-very-lucky"),
            Self::Lucky => say!(text, "fortune-lucky"),
            Self::Average => say!(text, "fortune-average"),
            Self::Unlucky => say!(text, "fortune-unlucky"),
            Self::VeryUnlucky => say!(text, "fortune-very-unlucky"),
        }
    }
}
