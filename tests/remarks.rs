//! Checks all that each remark of the review claims, against a plain list of the codes.

mod support;

use std::collections::BTreeSet;

use mastermind::{
    coach::{Remark, Review, Turn, Verdict},
    rules::{Code, Row, Rules},
};
use support::{brute_force::BruteForce, *};

/// The position in which a guess was played.
struct Scene<'a> {
    rules: Rules,
    rows: &'a [Row],
    codes: Vec<Code>,
}

impl Scene<'_> {
    fn breaks(&self, code: Code) -> Vec<usize> {
        (0..self.rows.len())
            .filter(|&it| self.rules.score(code, self.rows[it].guess()) != self.rows[it].clue())
            .collect()
    }

    fn untested(&self, code: Code) -> usize {
        let is_untested =
            |it: &_| self.rows.iter().all(|row| row.guess().symbols().all(|own| own != *it));
        code.symbols().filter(is_untested).collect::<BTreeSet<_>>().len()
    }

    /// Whether a remark's reason is true of a code, if it gives one.
    fn is_reason_true(&self, remark: Remark, code: Code) -> Option<bool> {
        Some(match remark {
            Remark::Repeats { index } => self.rows[index].guess() == code,
            Remark::Broke { index, row } => {
                row == self.rows[index] && self.breaks(code).contains(&index)
            }
            Remark::FewSymbols { own, .. } => variety(code) <= own,
            Remark::FewUntested { own, .. } => self.untested(code) <= own,
            Remark::NeededProbe => self.codes.contains(&code),
            _ => return None,
        })
    }

    fn bears_out(&self, turn: &Turn) -> bool {
        let (guess, rival, verdict) = (turn.row().guess(), turn.comment().better, turn.verdict());
        let (fits, is_poor) = (self.codes.contains(&guess), verdict > Verdict::Good);
        let rival_fits = rival.is_some_and(|it| self.codes.contains(&it));
        let counts = |count: &dyn Fn(Code) -> usize, own, better| {
            let is_far = fits && is_poor && rival_fits && count(turn.advised_guess()) > own;
            is_far && (count(guess), rival.map(count)) == (own, Some(better))
        };
        match turn.remark() {
            Remark::Cracked { was_only_code } => {
                turn.row().clue().is_win() && was_only_code == (self.codes == [guess])
            }
            Remark::SoundOpening => self.rows.is_empty() && verdict < Verdict::Mistake,
            Remark::Fits => fits && verdict < Verdict::Mistake,
            Remark::GoodProbe { index, found } => {
                let left = fitting(self.rules, &[self.rows, &[turn.row()]].concat());
                let is_true_of_all =
                    |codes: &[Code], fact| codes.iter().all(|&it| is_true_of(fact, it));
                self.breaks(guess).contains(&index)
                    && left.len() < self.codes.len()
                    && found.is_none_or(|it| {
                        is_true_of_all(&left, it) && !is_true_of_all(&self.codes, it)
                    })
            }
            Remark::Repeats { .. } => rival_fits,
            Remark::Broke { .. } => rival_fits && (is_poor || turn.after() == turn.before()),
            Remark::FewSymbols { own, better } => counts(&variety, own, better),
            Remark::FewUntested { own, better } => counts(&|it| self.untested(it), own, better),
            Remark::NeededProbe => verdict >= Verdict::Mistake,
            Remark::Outdone => fits && rival_fits && verdict >= Verdict::Mistake,
            // These games have no rival, and a fixed secret.
            Remark::NoTime { .. } | Remark::LetItDodge { .. } => false,
        }
    }
}

fn review(rules: Rules, rows: &[Row]) -> Vec<Turn> {
    let mut review = Review::new(position(rules, &[]).with_guess_limit());
    rows.iter().map(|&row| review.rate(row).unwrap()).collect()
}

#[test]
fn every_kind_of_remark_is_true_of_the_guess_and_false_of_the_better_one() {
    const KINDS: usize = 10;
    let games = [
        "",
        "pegs=3",
        "colors=4",
        "pegs=2&colors=2",
        "pegs=2&colors=8",
        "pegs=3&repeats=no",
        "pegs=3&clues=places",
        "pegs=5&colors=3",
        "pegs=3&guesses=3",
        "pegs=3&colors=4&clues=correct",
    ];
    let mut kinds = BTreeSet::new();
    for seed in 0..1500 {
        let rules = rules(games[seed % games.len()]);
        let rows = casual_game(rules, 0.6, seed as u64);
        for (played, turn) in review(rules, &rows).iter().enumerate() {
            let scene =
                Scene { rules, rows: &rows[..played], codes: fitting(rules, &rows[..played]) };
            let (guess, remark) = (turn.row().guess(), turn.remark());
            let context = format!("{rules:?} {:?}: {turn:?}", scene.rows);
            assert!(
                scene.bears_out(turn) && turn.comment().breaks == scene.breaks(guess),
                "{context}"
            );
            if let Some(is_true) = scene.is_reason_true(remark, guess) {
                let of_better = scene.is_reason_true(remark, turn.comment().better.unwrap());
                assert_eq!((is_true, of_better), (true, Some(false)), "{context}");
            }
            assert_said_everywhere(|text| text.remark(rules, turn));
            assert!(
                !english().remark(rules, turn).contains(['%'])
                    && !english().remark(rules, turn).contains("you")
            );
            kinds.insert(format!("{remark:?}").split(' ').next().unwrap().to_owned());
        }
    }
    assert_eq!(kinds.len(), KINDS, "{kinds:?}");
}

#[test]
fn a_better_guess_is_better_by_brute_force() {
    for (query, seed) in ["rules=easy", "pegs=3&colors=4&guesses=20", "pegs=2&colors=7&guesses=20"]
        .into_iter()
        .cycle()
        .zip(0..45)
    {
        let (rules, rows) = (rules(query), casual_game(rules(query), 0.5, seed));
        let mut brute = BruteForce::new(rules, false);
        for (played, turn) in
            review(rules, &rows).iter().enumerate().filter(|(_, it)| it.stakes().is_none())
        {
            let codes = fitting(rules, &rows[..played]);
            let own = brute.total(&codes, turn.row().guess());
            assert!(
                turn.comment().better.is_none_or(|it| brute.total(&codes, it) < own),
                "{rows:?} {turn:?}"
            );
        }
    }
}

#[test]
fn a_review_has_one_lesson_and_a_label_for_each_turn() {
    let (rules, text) = (Rules::CLASSIC, english());
    let rows = rows(rules, "bbbb=- gyyr=mm rgow=cc rboy=m ygww=cccc");
    let turns = review(rules, &rows);
    assert!(turns.iter().map(|it| text.label(it)).eq([
        "Fits",
        "Fits",
        "Fits",
        "Broke row 1",
        "Cracked"
    ]));
    assert_eq!(Turn::lesson(&turns), Some(3), "checking comes before the costlier opening");
    assert_eq!(
        text.takeaway(rules, &turns, false),
        "Check a guess against every row before playing it."
    );
    assert!(!turns[3].comment().better.unwrap().to_string().contains('b'));
    assert_eq!(
        [None, Some("Ann")].map(|name| text.fitting_guesses(rules, &rows, name)),
        [
            "4 of your 5 guesses could have been the secret.",
            "4 of Ann's 5 guesses could have been the secret."
        ]
    );
    assert!(text.takeaway(rules, &turns[..3], false).ends_with("more different colors."));
}

#[test]
fn a_sound_opening_is_praised() {
    for (query, openings) in
        [("", "bbww bbwg bwgy"), ("rules=super", "bbwwg bbwgy bwgyo"), ("rules=bulls", "9075")]
    {
        for opening in openings.split(' ') {
            let turns = review(rules(query), &rows(rules(query), &format!("{opening}=m")));
            assert_eq!((turns[0].remark(), Turn::lesson(&turns)), (Remark::SoundOpening, None));
        }
    }
}
