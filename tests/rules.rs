mod support;

use mastermind::{
    GuessError, Outcome, Round,
    rules::{ClueKind, Rules},
};
use proptest::prelude::*;
use support::*;

/// Scores by crossing out letters, as a person would.
fn naive(secret: &str, guess: &str, kind: ClueKind) -> String {
    let mut secret: Vec<char> = secret.chars().collect();
    let guess: Vec<char> = guess.chars().collect();
    let mut marks = vec!['-'; guess.len()];
    for i in 0..guess.len() {
        if secret[i] == guess[i] {
            (marks[i], secret[i]) = ('c', '#');
        }
    }
    for i in 0..guess.len() {
        if let Some(j) = secret.iter().position(|&c| c == guess[i]).filter(|_| marks[i] != 'c') {
            (marks[i], secret[j]) = ('m', '#');
        }
    }
    if kind == ClueKind::Counts {
        marks.retain(|&mark| mark != '-');
        marks.sort();
    }
    if marks.is_empty() { "-".into() } else { marks.into_iter().collect() }
}

#[test]
fn every_classic_pair_scores_as_the_naive_scorer_does() {
    let rules = Rules::CLASSIC;
    let codes: Vec<_> = rules.codes().map(|code| (code, code.to_string())).collect();
    assert_eq!(codes.len(), 1296);
    for (secret, s) in &codes {
        for (guess, g) in &codes {
            assert_eq!(rules.score(*secret, *guess).to_string(), naive(s, g, ClueKind::Counts));
        }
    }
}

#[test]
fn known_clues() {
    for (query, secret, guess, clue) in [
        ("", "bbyr", "ybrg", "cmm"),
        ("", "bwgy", "bbww", "cm"),
        ("", "bwgy", "bbbb", "c"),
        ("rules=digits", "0395", "3097", "mmc-"),
        ("clues=places", "wbgy", "bgbb", "mm--"),
        ("clues=places", "wggb", "bbbb", "---c"),
    ] {
        let rules = rules(query);
        let code = |text| rules.parse_code(text).unwrap();
        assert_eq!(rules.score(code(secret), code(guess)).to_string(), clue);
    }
}

#[test]
fn codes_can_be_typed_in_many_ways() {
    for text in
        ["BBYR", "b b y r", "b,b, y,r", " Blue blue YELLOW red\r\n", "bb yellow r", "\u{feff}bbyr"]
    {
        assert_eq!(Rules::CLASSIC.parse_code(text).unwrap().to_string(), "bbyr", "{text:?}");
    }
}

#[test]
fn a_bad_code_is_refused_with_its_cause() {
    let why = |rules: Rules, text| rules.parse_code(text).unwrap_err().to_string();
    assert_eq!(why(Rules::CLASSIC, "bbx r"), "\"x\" is not a color in this game; use b w g y o r");
    assert!(why(Rules::CLASSIC, "sky b b b").starts_with("\"sky\" is not a color"));
    assert!(why(Rules::CLASSIC, "yelow b b b").starts_with("\"yelow\" is not a color"));
    assert_eq!(why(Rules::CLASSIC, "bby"), "a code has 4 pegs, and this has 3");
    assert_eq!(why(Rules::BULLS, "0090"), "0 is repeated, and this game has no repeats");
}

#[test]
fn counts_clues_can_be_typed_in_many_ways() {
    for text in ["cmm", "MCM", "1,2", "1 2", "c, m, m", "cmm-"] {
        assert_eq!(Rules::CLASSIC.parse_clue(text).unwrap().to_string(), "cmm", "{text:?}");
    }
    for text in ["", "12", "3,2", "ccccc", "x", "1,2,0", "256,0"] {
        assert!(Rules::CLASSIC.parse_clue(text).is_err(), "{text:?}");
    }
    assert!(Rules::DIGITS.parse_clue("cm").is_err());
}

#[test]
fn secrets_are_drawn_evenly() {
    let (rules, rng) = (rules("rules=bulls&pegs=2&colors=4"), &mut rng(1));
    let draws: Vec<_> = (0..12_000).map(|_| rules.random_code(rng)).collect();
    for code in rules.codes() {
        let times = draws.iter().filter(|&&draw| draw == code).count();
        assert!((880..1120).contains(&times), "{code} came {times} times");
    }
}

#[test]
fn a_round_ends_and_refuses_what_is_not_its_own() {
    let rules = rules("guesses=1");
    let mut round = Round::new(rules, rules.parse_code("bbyr").unwrap());
    let foreign = Rules::SUPER.parse_code("bbbbb").unwrap();
    assert!(matches!(round.guess(foreign), Err(GuessError::Invalid(_))));
    assert_eq!(round.guesses_left(), 1);
    round.guess(rules.parse_code("bbbb").unwrap()).unwrap();
    assert_eq!(round.outcome(), Some(Outcome::Lost));
    assert_eq!(round.guess(round.secret()), Err(GuessError::Over));
}

proptest! {
    #![proptest_config(seeded(512))]

    #[test]
    fn any_rules_score_as_the_naive_scorer_does(rules in any_rules(usize::MAX), seed: u64) {
        let (secret, rows) = random_rows(rules, 8, seed);
        for row in rows {
            let expected = naive(&secret.to_string(), &row.guess().to_string(), rules.clues());
            prop_assert_eq!(row.clue().to_string(), expected);
            prop_assert_eq!(rules.parse_row(&row.to_string()), Ok(row));
            prop_assert_eq!(rules.parse_code(&english().say(&row.guess())), Ok(row.guess()));
        }
    }

    #[test]
    fn codes_are_listed_once_each_in_order(rules in any_rules(1500)) {
        let codes: Vec<_> = rules.codes().collect();
        prop_assert!(codes.is_sorted_by(|a, b| a < b));
        prop_assert!(codes.iter().all(|&code| rules.parse_code(&code.to_string()) == Ok(code)));
    }

    #[test]
    fn whatever_parses_prints_and_parses_again(rules in any_rules(usize::MAX), text in "[bwgyoO0-3 ,=cm-]{0,12}|.{0,9}") {
        if let Ok(code) = rules.parse_code(&text) {
            prop_assert_eq!(rules.parse_code(&code.to_string()), Ok(code));
        }
        if let Ok(clue) = rules.parse_clue(&text) {
            prop_assert_eq!(rules.parse_clue(&clue.to_string()), Ok(clue));
        }
    }
}
