//! Hints and the review in a duel.

mod support;

use mastermind::{
    Rules,
    coach::{Remark, Turn, Verdict, hint::Reason},
    game::{BestGuess, Decider},
    protocol::RateTurns,
    round::{Difficulty, Transcript},
    solver::BuiltIn,
};
use support::*;

const RULES: Rules = Rules::CLASSIC;
/// It leaves few codes, and alone a probe is the best guess.
const OWN: &str = "bbwg=ccc bbwy=ccc";
/// It leaves one code.
const CLOSE: &str = "bbww=- oorr=mmmm";

fn transcript(own: &str) -> Transcript {
    Transcript { rules: RULES, difficulty: Difficulty::default(), rows: rows(RULES, own) }
}

fn best(rival: Option<&str>) -> mastermind::coach::hint::Suggestion {
    answer(&BestGuess { transcript: transcript(OWN), rival: rival.map(|it| rows(RULES, it)) })
        .unwrap()
}

fn last_turn(guess: mastermind::Code, rival: Option<&str>) -> Turn {
    let mut transcript = transcript(OWN);
    let secret = fitting(RULES, &transcript.rows).into_iter().find(|&it| it != guess).unwrap();
    transcript.rows.push(RULES.row(secret, guess));
    let rival = rival.map(|it| rows(RULES, it));
    answer(&RateTurns { transcript, from: 2, rival }).turns.remove(0)
}

#[test]
fn the_best_guess_minds_the_race() {
    let codes = fitting(RULES, &rows(RULES, OWN));
    let (alone, racing) = (best(None), best(Some(CLOSE)));
    assert_eq!([alone.guess, racing.guess].map(|it| codes.contains(&it)), [false, true]);
    // A hit draws, and nothing else helps.
    let Reason::Races { odds, rival: 1, can_win: true } = racing.reason else {
        panic!("{racing:?}")
    };
    assert_eq!((odds.best, odds.all), (1, 2 * codes.len() as u32));
    assert_said_everywhere(|text| text.say(&racing.reason));
    assert_eq!(best(Some("bbww=-")), alone, "the rival has yet to move");
}

#[test]
fn the_review_faults_a_probe_that_there_was_no_time_for() {
    let (probe, gamble) = (best(None).guess, best(Some(CLOSE)).guess);
    assert!(matches!(last_turn(probe, None).remark(), Remark::GoodProbe { .. }));
    let turn = last_turn(probe, Some(CLOSE));
    assert_eq!((turn.remark(), turn.verdict()), (Remark::NoTime { rival: 1 }, Verdict::Blunder));
    assert!(RULES.fits(turn.comment().better.unwrap(), &rows(RULES, OWN)));
    assert_said_everywhere(|text| text.remark(RULES, &turn));
    assert_said_everywhere(|text| {
        text.paragraph([text.grade(&turn), text.chances(&turn).unwrap()])
    });

    assert!(last_turn(gamble, None).verdict() > Verdict::Best);
    assert_eq!(last_turn(gamble, Some(CLOSE)).verdict(), Verdict::Best);
}

#[test]
fn a_race_that_is_as_good_as_settled_excuses_nothing() {
    let (own, rival) =
        (rows(RULES, "bbww=- oorr=mmmm bbww=-"), rows(RULES, "bbbb=- bbbb=- bbbb=-"));
    let transcript = Transcript { rows: own, ..transcript("") };
    let turns = answer(&RateTurns { transcript, from: 2, rival: Some(rival) }).turns;
    assert_eq!(
        (turns[0].remark(), turns[0].verdict()),
        (Remark::Repeats { index: 0 }, Verdict::Blunder)
    );
}

#[test]
fn the_review_names_the_round_that_decided_it() {
    let decider = |own, theirs| {
        let (transcript, rival) = (transcript(own), Some(rows(RULES, theirs)));
        answer(&RateTurns { from: transcript.rows.len(), transcript, rival }).decider
    };
    let said = |decider: Option<Decider>| {
        assert_said_everywhere(|text| text.decider(decider.unwrap(), BuiltIn::Knuth).concat());
        english().decider(decider.unwrap(), BuiltIn::Knuth).join(": ")
    };
    let (quick, slow) = ("bbww=- oorr=mmmm rroo=cccc", "bbww=- ggyy=- oooo=cc");
    assert_eq!(
        said(decider(quick, slow)),
        "Round 2 decided it: Codes left after it: you 1, Knuth 16. That lead held to the end."
    );
    assert_eq!(
        said(decider("bbww=- oorr=mmmm oooo=cc", "bbww=- ggyy=- roor=cccc")),
        "Round 3 decided it: Only one code fit your rows, and you played another."
    );
    assert_eq!(
        said(decider("bbww=- ggyy=- roor=cccc", quick)),
        "Round 3 decided it: Codes left before it: you 16, Knuth 1. You both hit."
    );
    assert_eq!(
        said(decider("bbww=-", "rroo=cccc")),
        "Round 1 decided it: Codes left before it: you 1,296, Knuth 1,296. Only Knuth hit."
    );
    assert_eq!((decider(slow, slow), decider(quick, "bbww=- ggyy=-")), (None, None), "given up");
}
