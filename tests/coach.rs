mod support;

use mastermind::{
    coach::{Conflict, Deduction, Fact, beat::beats, deductions, hint::Hint},
    game::{CheckError, Moment, NextHint, Solo},
    round::{
        Difficulty, Round,
        notes::{Note, Notes},
    },
    rules::{Code, Row, Rules},
};
use proptest::prelude::*;
use support::*;

fn subset(rows: &[Row], indexes: impl IntoIterator<Item = usize>) -> Vec<Row> {
    indexes.into_iter().map(|index| rows[index]).collect()
}

/// Every choice of fewer than `size` of the rows.
fn smaller_subsets(rows: &[Row], size: usize) -> impl Iterator<Item = Vec<Row>> {
    let masks = (0..1usize << rows.len()).filter(move |mask| (mask.count_ones() as usize) < size);
    masks.map(|mask| subset(rows, (0..rows.len()).filter(|index| mask >> index & 1 == 1)))
}

fn hint(played: &str, notes: &Notes, told: &Notes) -> (Hint, Vec<String>) {
    let (rules, rows) = (Rules::CLASSIC, rows(Rules::CLASSIC, played));
    let hint = Hint::new(&position(rules, &rows), notes, told);
    let words = beats(&hint).iter().map(|beat| english().beat(rules, &rows, beat)).collect();
    (hint, words)
}

#[test]
fn a_hint_goes_from_a_nudge_to_the_reason_to_the_fact() {
    let (hint, words) = hint("bbww=c bbwg=cc", &Notes::default(), &Notes::default());
    assert_eq!(
        words,
        [
            "Compare rows 1 and 2, place by place.",
            "Rows 1 and 2 differ only in place 4, and row 2 has one more black marker. What follows?",
            "So green is in place 4.",
        ]
    );
    let lights = beats(&hint)[1].lights(&rows(Rules::CLASSIC, "bbww=c bbwg=cc"));
    assert!(lights.iter().map(|it| (it.row, &it.places[..])).eq([(0, &[3][..]), (1, &[3])]));
}

#[test]
fn a_hint_leaves_out_what_the_last_guess_shows_to_be_known() {
    let blank = Notes::default();
    let orange = Fact::Absent(Rules::CLASSIC.symbols().nth(4).unwrap());
    assert!(hint("oooo=- obwg=m", &blank, &blank).0.facts().contains(&orange));
    assert!(!hint("oooo=- ybwg=m", &blank, &blank).0.facts().contains(&orange));
}

#[test]
fn with_one_code_left_a_hint_leads_to_a_place_that_the_last_guess_has_wrong() {
    for (played, end) in [
        ("rrgg=ccc rrgr=ccc rrgo=ccc rrgb=ccc rrgw=ccc", "So yellow is in place 4."),
        ("bwgy=c wwoo=- yryy=c gggy=c", "So red is in place 2."),
    ] {
        assert_eq!(hint(played, &Notes::default(), &Notes::default()).1.last().unwrap(), end);
    }
}

#[test]
fn no_supposition_is_followed_only_to_rule_out_a_place() {
    let (hint, _) = hint("owro=cmm wogo=cmm", &Notes::default(), &Notes::default());
    assert!(
        !matches!(hint, Hint::Chain { steps, .. } if steps.iter().any(|it| it.supposition.is_some()))
    );
}

#[test]
fn hints_go_from_wrong_notes_to_new_facts_to_advice() {
    let (rules, played) = (Rules::CLASSIC, "bbww=cc bbgg=cc oooo=-");
    let (mut notes, mut told) = (Notes::default(), Notes::default());
    let white = rules.symbols().nth(1).unwrap();
    notes.set(white, 0, Note::Certain);
    let (first, _) = hint(played, &notes, &told);
    assert!(first.refutes_note() && first.facts().iter().any(|it| it.symbol() == white));
    first.facts().iter().for_each(|fact| fact.note(rules, &mut notes));
    assert_eq!(notes.get(white, 0), Note::RuledOut);

    let mut said = vec![first];
    while !said.last().unwrap().facts().is_empty() {
        let (next, _) = hint(played, &notes, &told);
        assert!(!said.contains(&next) && !next.refutes_note());
        next.facts().iter().for_each(|fact| fact.note(rules, &mut told));
        said.push(next);
    }
    assert!(hint(played, &notes, &told).1[0].starts_with("You have not tried yellow or red"));
}

#[test]
fn a_caption_puts_a_clue_in_words() {
    let caption = |rules: Rules, row| english().caption(rules, rules.parse_row(row).unwrap());
    assert_eq!(
        caption(Rules::CLASSIC, "bwgy=c"),
        "One peg is the right color in the right place. It does not say which."
    );
    assert_eq!(
        caption(Rules::EASY, "bbw=c-m"),
        "Blue is in the right place. White belongs somewhere else. There is no more blue."
    );
}

#[test]
fn a_contradiction_names_its_row_and_reason() {
    let rules = Rules::CLASSIC;
    let code = |text| rules.parse_code(text).unwrap();
    let mut round =
        Round::new(rules, code("bbyr")).with_difficulty(Difficulty { hard: true, devious: false });
    round.guess(code("bbww")).unwrap();
    assert_eq!(
        english().refusal(&CheckError::Guess(round.guess(code("bggg")).unwrap_err())),
        "Hard mode: this guess does not fit row 1. If this were the secret, row 1 would have got \
         one black marker. It got two black markers."
    );
    round.guess(code("bbgg")).unwrap();
    assert_eq!(round.rows().len(), 2);
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn deductions_are_true_and_cite_the_fewest_rows(rules in any_rules(1300), played in 1..6usize, seed: u64) {
        let (_, rows) = random_rows(rules, played, seed);
        let subsets: Vec<_> = smaller_subsets(&rows, 9).map(|some| (fitting(rules, &some), some)).collect();
        for Deduction { fact, rows: cited } in deductions(&position(rules, &rows)) {
            let proves = |codes: &[Code]| codes.iter().all(|&code| is_true_of(fact, code));
            prop_assert!(proves(&fitting(rules, &subset(&rows, cited.clone()))));
            prop_assert!(!subsets.iter().any(|(codes, some)| some.len() < cited.len() && proves(codes)));
        }
    }

    #[test]
    fn a_hint_cites_only_what_was_told(rules in any_rules(1300), seed: u64) {
        let (rows, mut told, mut said) = (casual_game(rules, 0.5, seed), Notes::default(), Vec::new());
        for played in (1..rows.len().min(6)).flat_map(|it| [it, it]) {
            let hint = Hint::new(&position(rules, &rows[..played]), &Notes::default(), &told);
            for step in if let Hint::Chain { steps, .. } = &hint { &steps[..] } else { &[] } {
                let mut believed = rules.codes().filter(|&code| said.iter().all(|&it| is_true_of(it, code)));
                prop_assert!(believed.all(|code| step.given.iter().all(|&it| is_true_of(it, code))), "{:?} {:?}", rows, step);
                said.extend(&step.facts);
            }
            said.extend(hint.facts());
            hint.facts().iter().for_each(|fact| fact.note(rules, &mut told));
        }
    }

    #[test]
    fn secrets_with_the_same_clues_ask_the_same_question(rules in any_rules(300), seed: u64) {
        let (_, rows) = random_rows(rules, 2, seed);
        let codes = fitting(rules, &rows);
        let [first, last] = [codes[0], codes[codes.len() - 1]].map(|secret| {
            let mut game = Solo::practice(rules, secret, Moment::new(0, 0));
            rows.iter().for_each(|row| drop(play(&mut game, row.guess())));
            NextHint::of(&game)
        });
        prop_assert_eq!(first, last);
    }

    #[test]
    fn a_conflict_is_smallest_and_its_corrections_are_all_there(rules in any_rules(700), seed: u64) {
        let rows = [random_rows(rules, 4, seed).1, random_rows(rules, 1, !seed).1].concat();
        let Some(conflict) = Conflict::find(&position(rules, &rows)) else {
            prop_assert!(!fitting(rules, &rows).is_empty());
            return Ok(());
        };
        prop_assert!(fitting(rules, &subset(&rows, conflict.rows().to_vec())).is_empty());
        prop_assert!(smaller_subsets(&rows, conflict.rows().len()).all(|some| !fitting(rules, &some).is_empty()));
        for (index, row, left) in conflict.corrections().iter().map(|it| (it.index(), it.row(), it.left())) {
            prop_assert_eq!(fitting(rules, &[&rows[..index], &[row], &rows[index + 1..]].concat()).len(), left);
        }
        let one_off = |&code: &Code| rows.iter().filter(|row| !rules.fits(code, &[**row])).count() == 1;
        prop_assert_eq!(conflict.corrections().iter().map(|it| it.left()).sum::<usize>(), rules.codes().filter(one_off).count());
    }

    #[test]
    fn a_devious_clue_is_truthful_and_leaves_the_most(rules in any_rules(700), seed: u64) {
        let rng = &mut rng(seed);
        let mut round = Round::new(rules, rules.random_code(rng)).with_difficulty(Difficulty { hard: false, devious: true });
        while round.outcome().is_none() {
            let (before, guess) = (fitting(rules, round.rows()), rules.random_code(rng));
            let class = |clue| before.iter().filter(|&&code| rules.score(code, guess) == clue).count();
            let most = before.iter().map(|&code| class(rules.score(code, guess))).max().unwrap();
            let clue = round.guess(guess).unwrap();
            prop_assert_eq!((class(clue), clue.is_win()), (most, before == [guess]));
            prop_assert!(rules.fits(round.secret(), round.rows()));
        }
    }
}
