//! The documented interface, used as a dependent crate would use it.

use std::{
    collections::{BTreeSet, HashSet},
    error::Error,
    panic::catch_unwind,
};

use mastermind::{
    Round, Rules,
    coach::{Conflict, Review},
    solver::{BuiltIn, Evaluation, Failure, Position, Strategy, evaluate},
};

#[test]
fn a_code_from_other_rules_never_gets_a_wrong_clue() {
    let classic = Rules::CLASSIC.parse_code("bbyr").unwrap();
    let longer = Rules::SUPER.parse_code("bbyrb").unwrap();
    let digits = Rules::BULLS.parse_code("0135").unwrap();
    for (secret, guess) in
        [(classic, longer), (longer, classic), (longer, longer), (classic, digits)]
    {
        assert!(Rules::CLASSIC.try_score(secret, guess).is_err());
        assert!(catch_unwind(|| Rules::CLASSIC.score(secret, guess)).is_err());
    }
    // Where the clue can be right, it is given as it always was.
    let purple = Rules::CLASSIC.to_builder().colors(7).build().unwrap().parse_code("pbbp").unwrap();
    assert_eq!(Rules::CLASSIC.score(classic, purple).to_string(), "cm");
    assert!(Rules::CLASSIC.try_score(classic, purple).is_err());
}

#[test]
fn a_position_refuses_what_was_made_under_other_rules() {
    let start = || Position::start(Rules::BULLS).unwrap();
    for row in [Rules::DIGITS.parse_row("0123=c---"), Rules::CLASSIC.parse_row("bwgy=c")] {
        let row = row.unwrap();
        assert!(catch_unwind(|| start().after(&[row])).is_err());
        assert!(catch_unwind(|| Review::new(start()).rate(row)).is_err());
    }
    assert!(catch_unwind(|| start().split(Rules::CLASSIC.parse_code("bwgy").unwrap())).is_err());
}

#[test]
fn a_strategy_that_fails_is_told_how_and_where() {
    let start = Position::start(Rules::CLASSIC).unwrap();
    let fail = |strategy: &mut dyn Strategy| evaluate(strategy, &start).unwrap_err();
    let blue = Rules::CLASSIC.parse_code("bbbb").ok();

    let once = fail(&mut |position: &Position| blue.filter(|_| position.rows().is_empty()));
    assert_eq!(once.to_string(), "the strategy had no guess after bbbb=ccc");
    let foreign = fail(&mut |_: &Position| Rules::SUPER.parse_code("bbbbb").ok());
    assert_eq!(
        foreign.to_string(),
        "the strategy's guess at the start is no code: a code has 4 pegs, and this has 5"
    );
    let stuck = fail(&mut |_: &Position| blue);
    assert_eq!((stuck.failure(), stuck.rows().len()), (&Failure::Endless, 1000));
}

#[test]
fn a_position_that_no_code_fits_has_no_guess_and_no_games() {
    let row = Rules::CLASSIC.parse_row("bbbb=m").unwrap();
    let position = Position::start(Rules::CLASSIC).unwrap().after(&[row]);
    assert_eq!(BuiltIn::Master.guess(&position), None);
    assert_eq!(evaluate(&mut BuiltIn::Master, &position).unwrap().codes(), 0);
    assert_eq!(Conflict::find(&position).unwrap().rows(), [0]);
}

#[test]
fn every_error_names_its_cause_in_english() {
    let (rules, builder) = (Rules::BULLS, Rules::CLASSIC.to_builder());
    let mut over = Round::new(rules, rules.parse_code("0123").unwrap());
    over.guess(over.secret()).unwrap();
    let errors: [(Box<dyn Error>, _); _] = [
        (rules.parse_code("012x").unwrap_err().into(), "\"x\" is not a symbol in this game"),
        (
            rules.parse_code("0120").unwrap_err().into(),
            "0 is repeated, and this game has no repeats",
        ),
        (rules.parse_clue("2B").unwrap_err().into(), "\"2B\" could mean cc or mm"),
        (rules.parse_clue("\u{1b}?").unwrap_err().into(), "\"\\u{1b}?\" is not a clue"),
        (rules.parse_row("0123").unwrap_err().into(), "\"0123\" has no clue; write GUESS=CLUE"),
        (builder.pegs(9).build().unwrap_err().into(), "pegs must be 2 to 8, not \"9\""),
        (builder.symbols("bb").unwrap_err().into(), "\"bb\" has blue twice"),
        (
            Position::start(builder.pegs(8).build().unwrap()).unwrap_err().into(),
            "this works with up to 1000000 codes, and these rules have 1679616",
        ),
        (over.guess(over.secret()).unwrap_err().into(), "the round is over"),
    ];
    for (error, words) in errors {
        assert_eq!(error.to_string(), words);
    }
}

#[test]
fn values_go_in_sets_and_cross_threads() {
    let rules = Rules::CLASSIC;
    let guess = rules.parse_code("bwgy").unwrap();
    assert_eq!(rules.codes().map(|it| rules.score(it, guess)).collect::<HashSet<_>>().len(), 14);
    assert_eq!(rules.codes().map(|it| rules.row(it, guess)).collect::<BTreeSet<_>>().len(), 14);

    fn is_shareable<T: Send + Sync>() {}
    is_shareable::<(Round, Position, Review, Evaluation)>();
    let error: Box<dyn Error + Send + Sync> = rules.parse_row("bb=c").unwrap_err().into();
    assert_eq!(error.to_string(), "a code has 4 pegs, and this has 2");
}
