//! The reasoning engine: each technique by example, and every step against brute force.

mod support;

use std::collections::BTreeSet;

use mastermind::{
    coach::{Fact, Fault, Reasoner, Step, Technique, beat::beats, hint::Hint},
    round::notes::Notes,
    rules::{Code, Row, Rules},
};
use proptest::prelude::*;
use support::*;

fn steps(rules: Rules, rows: &[Row]) -> Vec<Step> {
    Reasoner::exhaust(&position(rules, rows)).steps().to_vec()
}

/// Every code that fits a step's rows and given facts must fit its facts. None may, if it has a fault.
fn check(rules: Rules, rows: &[Row], steps: &[Step], outside: &[Fact]) {
    for (index, step) in steps.iter().enumerate() {
        let cited: Vec<_> = step.rows.iter().map(|&row| rows[row]).collect();
        assert!(step.uses.iter().all(|&used| used < index));
        assert!(step.technique.level() == 3 || cited.len() <= step.technique.level().into());
        let used: Vec<_> =
            step.uses.iter().flat_map(|&used| &steps[used].facts).chain(outside).collect();
        assert!(step.given.iter().all(|fact| used.contains(&fact)), "{step:?}");
        let holds = |facts: &[Fact], code: Code| facts.iter().all(|&fact| is_true_of(fact, code));
        let mut models =
            fitting(rules, &cited).into_iter().filter(|&code| holds(&step.given, code));
        assert!(
            models.all(|code| step.fault.is_none() && holds(&step.facts, code)),
            "{rows:?} {step:?}"
        );
        assert_eq!(step.facts.is_empty(), step.fault.is_some());
        if let Some(supposition) = &step.supposition {
            let because = &supposition.because;
            assert!(because.last().unwrap().fault.is_some());
            assert!(
                because.iter().all(|it| it.technique.level() < 3
                    && it.rows.iter().all(|row| step.rows.contains(row)))
            );
            let is_used = |inner| because.iter().any(|it| it.uses.contains(&inner));
            assert!((0..because.len() - 1).all(is_used), "a step leads nowhere: {step:?}");
            check(rules, rows, because, &[&step.given[..], &[supposition.fact]].concat());
        }
    }
}

#[test]
fn each_technique_finds_what_it_should() {
    use Technique::*;
    let examples = [
        (
            ReadMarks,
            "rules=easy",
            "bwg=m-c",
            "blue is in the code, blue is not in place 1, green is in place 3, and there is no white",
        ),
        (NoMarkers, "", "bbww=-", "there is no blue or white"),
        (OneColor, "", "bbbb=cc", "the code has exactly two blue pegs"),
        (NoBlacks, "", "bbww=m", "blue is not in place 1 or 2, and white is not in place 3 or 4"),
        (BlacksLeft, "", "bbbb=- bbww=cc", "white is in places 3 and 4"),
        (MarkersNeed, "", "bbbb=- bbww=c", "white is in the code"),
        (MarkersTaken, "", "bbbb=c bwwg=c", "there is no white or green"),
        (BlacksTaken, "clues=correct", "bbbb=- wbbb=c wggg=c", "green is not in place 2, 3 or 4"),
        (CodeIsFull, "", "bbbb=cc wwww=cc", "there is no green, yellow, orange or red"),
        (OnlyPlaces, "rules=easy", "bwg=m-c", "blue is in place 2"),
        (
            OnlySymbol,
            "clues=correct&pegs=2&colors=2",
            "bw=-",
            "white is in place 1, and blue is in place 2",
        ),
        (CodeNeedsMore, "colors=2", "bbbb=c", "the code has at least three white pegs"),
        (NoWhiteLeft, "", "gggg=c gbbw=cc", "green is in place 1"),
        (
            AllFound,
            "",
            "gggg=c bbww=cmm",
            "the code has at most two blue pegs and two white pegs, and there is no yellow, orange or red",
        ),
        (Leftover, "colors=5&repeats=no", "bwgy=cmm", "orange is in the code"),
        (ComparePlaces, "", "bbww=c bbwg=cc", "green is in place 4"),
        (CompareSymbols, "", "bwgy=cm gybo=c", "white is in the code, and there is no orange"),
        (
            AddRows,
            "",
            "bbww=cm ggyy=mm",
            "the code has at most two blue pegs and two white pegs, and there is no orange or red",
        ),
        (AddLeftover, "colors=5", "bbww=c ggyy=c", "the code has at least two orange pegs"),
        (
            AddPlaces,
            "clues=correct",
            "bbww=cc ggyy=cc",
            "white is not in place 1 or 2; yellow is not in place 1 or 2; orange is not in place 1, 2, 3 or 4; \
             red is not in place 1, 2, 3 or 4; blue is not in place 3 or 4; and green is not in place 3 or 4",
        ),
        // With no white, row 3 needs blue and orange. Those use up row 2, and leave row 1 short.
        (Suppose, "", "owrg=cm rogb=cm bwow=mm gyyb=cc", "white is in the code"),
    ];
    let mut missed = Vec::new();
    for (technique, query, played, facts) in examples {
        let rules = rules(query);
        let all = steps(rules, &rows(rules, played));
        let said: Vec<_> =
            all.iter().map(|it| (it.technique, english().facts(rules, &it.facts))).collect();
        if !said.iter().any(|(own, words)| *own == technique && words == facts) {
            missed.push((technique, said));
        }
    }
    assert!(missed.is_empty(), "{missed:?}");
}

#[test]
fn positions_with_one_answer_are_solved_and_every_step_can_be_said() {
    let mut techniques = BTreeSet::new();
    for (query, sample) in [
        ("", 300),
        ("rules=easy", 50),
        ("rules=bulls", 60),
        ("rules=super", 40),
        ("clues=correct&colors=4", 30),
    ] {
        let (rules, rng) = (rules(query), &mut rng(1));
        let start = position(rules, &[]);
        for _ in 0..sample {
            let (secret, mut position) = (rules.random_code(rng), start.clone());
            while position.codes().len() > 1 {
                position = position.after(&[rules.row(secret, rules.random_code(rng))]);
            }
            let reasoner = Reasoner::exhaust(&position);
            assert!(reasoner.is_solved(), "{:?}", position.rows());
            for (index, step) in reasoner.steps().iter().enumerate() {
                let is_used = reasoner.steps().iter().any(|it| it.uses.contains(&index));
                let is_result = matches!(step.facts[0], Fact::At(..));
                assert!(
                    step.supposition.is_none() || is_used || is_result,
                    "{:?}",
                    position.rows()
                );
                assert_said_everywhere(|text| text.step(rules, position.rows(), step));
                let words = english().step(rules, position.rows(), step);
                let sentences: Vec<_> = words.split(". ").collect();
                assert_eq!(BTreeSet::from_iter(&sentences).len(), sentences.len(), "{words}");
                let inner = step.supposition.iter().flat_map(|it| &it.because);
                techniques.extend(inner.chain([step]).map(|it| it.technique));
            }
        }
    }
    assert_eq!(techniques.len(), Technique::ALL.len());
}

#[test]
fn a_contradiction_names_what_ran_out() {
    let rules = Rules::CLASSIC;
    let [blue, white] = [0, 1].map(|it| rules.symbols().nth(it).unwrap());
    let all = |fact: fn(_) -> Fact| rules.symbols().map(fact).collect::<Vec<_>>();
    for (given, expected) in [
        (vec![Fact::At(blue, 1), Fact::At(white, 1)], "place 2 cannot hold both blue and white"),
        (vec![Fact::At(blue, 1), Fact::NotAt(blue, 1)], "place 2 is ruled out for blue"),
        (
            vec![Fact::AtLeast(blue, 2), Fact::AtMost(blue, 1)],
            "needs two blue pegs, and has room for only one",
        ),
        (all(|it| Fact::NotAt(it, 2)), "no color is left for place 3"),
        (all(Fact::Present), "needs 6 pegs, and it has only 4 places"),
        (
            [&all(Fact::Absent)[1..], &[Fact::AtMost(blue, 3)]].concat(),
            "fill only 3 of the 4 places",
        ),
    ] {
        let (rows, uses, facts) = Default::default();
        let (technique, fault) = (Technique::Impossible, Some(Fault::Facts));
        let step = Step { technique, rows, uses, given, facts, fault, supposition: None };
        assert!(english().step(rules, &[], &step).contains(expected), "{expected}");
        assert_said_everywhere(|text| text.step(rules, &[], &step));
    }
}

#[test]
fn facts_read_as_they_are_meant() {
    let rules = rules("symbols=wyre");
    let [white, yellow, red, hole] = [0, 1, 2, 3].map(|it| rules.symbols().nth(it).unwrap());
    let facts = [Fact::Absent(white), Fact::Present(yellow), Fact::Present(red)];
    assert_eq!(
        english().facts(rules, &facts),
        "yellow and red are in the code, and there is no white"
    );
    for text in catalogs() {
        assert!(text.facts(rules, &facts).ends_with(&text.facts(rules, &facts[..1])));
    }
    let misplaced = [Fact::NotAt(red, 3), Fact::NotAt(yellow, 0), Fact::NotAt(white, 3)];
    assert_eq!(
        english().facts(rules, &misplaced),
        "place 4 is not white or red, and yellow is not in place 1"
    );
    let holes = [Fact::Absent(hole), Fact::At(hole, 1)].map(|it| english().facts(rules, &[it]));
    assert_eq!(holes, ["no hole is left open", "place 2 is left open"]);
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_step_is_sound_on_its_own_citations(rules in any_rules(1300), played in 1..7usize, seed: u64) {
        let (_, rows) = random_rows(rules, played, seed);
        check(rules, &rows, &steps(rules, &rows), &[]);
    }

    #[test]
    fn a_hint_from_nothing_stands_by_itself(rules in any_rules(1300), played in 1..6usize, seed: u64) {
        let (_, rows) = random_rows(rules, played, seed);
        let hint = Hint::new(&position(rules, &rows), &Notes::default(), &Notes::default());
        if let Hint::Chain { steps, .. } = &hint {
            check(rules, &rows, steps, &[]);
            prop_assert!((0..steps.len() - 1).all(|index| steps.iter().any(|it| it.uses.contains(&index))));
        }
        for beat in beats(&hint) {
            prop_assert!(catalogs().iter().all(|text| !text.beat(rules, &rows, &beat).is_empty()));
            prop_assert!(beat.lights(&rows).iter().all(|light| !light.places.is_empty()));
        }
    }
}
