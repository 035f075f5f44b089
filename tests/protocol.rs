//! Questions and their answers, through the bytes that the worker sees.
#![cfg(feature = "wire")]

mod support;

use mastermind::{
    Rules,
    protocol::{
        CodesLeft, RateTurns, RatedTurns,
        wire::{Ask, Reply, serve},
    },
    round::{Difficulty, Transcript},
};
use support::*;

fn replies<Q: Ask>(question: &Q) -> Vec<Reply<Q::Answer>> {
    let mut replies = Vec::new();
    let mut hear = |bytes: Vec<u8>| replies.push(Reply::decode(&bytes).unwrap());
    serve(&question.encode().unwrap(), &mut hear).unwrap();
    replies
}

fn transcript(rules: Rules, played: &str) -> Transcript {
    Transcript { rules, difficulty: Difficulty::default(), rows: rows(rules, played) }
}

#[test]
fn a_question_gets_its_own_kind_of_answer() {
    let question = CodesLeft(transcript(Rules::CLASSIC, "bbww=cc bbgg=cc"));
    assert_eq!(replies(&question), [Reply::Final(vec![114, 28])]);
}

#[test]
fn a_long_answer_comes_in_growing_drafts() {
    let question = RateTurns {
        transcript: transcript(Rules::CLASSIC, "bbww=cc bbgg=cc"),
        from: 0,
        rival: None,
    };
    let shape = |reply: Reply<RatedTurns>| match reply {
        Reply::Draft(it) => ("draft", it.settled, it.balance.is_some()),
        Reply::Final(it) => ("final", it.settled, it.balance.is_some()),
        Reply::Refused(reason) => panic!("{reason}"),
    };
    let shapes: Vec<_> = replies(&question).into_iter().map(shape).collect();
    assert_eq!(shapes, [("draft", 0, false), ("draft", 1, false), ("final", 2, true)]);
}

#[test]
fn too_large_a_game_is_refused_and_garbage_is_an_error() {
    let replies = replies(&CodesLeft(transcript(rules("pegs=8&colors=10"), "")));
    assert!(matches!(replies[..], [Reply::Refused(_)]));
    assert!(serve(&[], &mut drop).is_err() && serve(&[99], &mut drop).is_err());
}
