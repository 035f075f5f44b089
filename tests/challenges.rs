//! Whose a challenge's link is, and what becomes of replies.

mod support;

use mastermind::{
    Rules,
    game::{Challenge, ChallengeRound, Cracking, Playable, Signature},
    storage::{Save, Storage, Store, changes, lookups, slots},
};
use support::*;

struct Player(Store, u64);

impl Player {
    fn new(seed: u64) -> Self {
        Self(Memory::new().store(), seed)
    }

    fn set(&mut self, code: &str) -> Challenge {
        let secret = Rules::CLASSIC.parse_code(code).unwrap();
        let challenge = Challenge::new(Rules::CLASSIC, false, secret, Signature(self.1 as u16));
        changes::note_sent(&mut self.0, challenge, None, at(0, 9, 0));
        challenge
    }

    /// Opens a link as its screen does, and plays. `None` if the code is the player's own.
    fn play(&mut self, link: Challenge, guesses: &str) -> Option<ChallengeRound> {
        let (link, now) = (Challenge::from_token(&link.token()).unwrap(), at(0, 9, 0));
        let slot = changes::open_challenge(&mut self.0, link, now);
        lookups::own_challenge(&self.0, link).is_none().then_some(())?;
        let mut game = self.0.get(&slot).unwrap_or(link.start(now));
        for guess in guesses.split_whitespace().map(|it| link.rules.parse_code(it).unwrap()) {
            let playable: &mut dyn Playable = &mut game;
            playable.make_move(now, &mut rng(self.1), |it| play(it, guess).unwrap());
            self.0.put(&slot, &game);
        }
        Some(game)
    }

    fn answer(&mut self, link: Challenge, guesses: &str) -> Challenge {
        let game = self.play(link, guesses).unwrap();
        changes::note_sent(&mut self.0, game.passed_on(), game.to_beat(), at(0, 9, 0));
        game.passed_on()
    }

    fn replies(&self) -> Vec<String> {
        let sent = lookups::sent_challenges(&self.0).into_iter();
        sent.flat_map(|it| it.replies).map(|it| it.score.to_string()).collect()
    }
}

#[test]
fn each_friends_reply_is_kept_once_even_with_the_same_score() {
    let mut ann = Player::new(1);
    let link = ann.set("bbyr");
    let replies = [(2, "bbyr"), (3, "wwww bbyr"), (4, "wwww bbyr")]
        .map(|(seed, guesses)| Player::new(seed).answer(link, guesses));
    for opened in [link].iter().chain(&replies).chain(&replies) {
        assert_eq!(ann.play(*opened, ""), None);
    }
    assert_eq!(ann.replies(), ["1", "2", "2"]);
}

#[test]
fn neither_ones_own_reply_nor_the_link_that_it_answers_is_a_reply() {
    let [mut ann, mut bob, mut cy] = [1, 2, 3].map(Player::new);
    let bobs = bob.answer(ann.set("bbyr"), "wwww bbyr");
    let cys = cy.answer(bobs, "wwww bbyr");
    for opened in [bobs, cys] {
        assert_eq!(cy.play(opened, "").unwrap().to_beat(), bobs.to_beat);
    }
    assert_eq!(cy.replies(), [""; 0]);
    assert_eq!(bob.play(bobs, "").unwrap().footnotes(), []);
    assert_eq!(english().footnotes(&bob.play(cys, "").unwrap()), "You tied with them.");
    assert_eq!(bob.replies(), ["2"]);
}

#[test]
fn a_friends_challenge_with_a_code_that_one_has_met_is_a_new_game() {
    let [mut ann, mut bob, mut cy] = [1, 2, 3].map(Player::new);
    let (anns, bobs) = (ann.set("bbyr"), bob.set("bbyr"));
    cy.answer(anns, "bbyr");
    for link in [bobs, cy.answer(bobs, "bbyr")] {
        assert!(ann.play(link, "").is_some_and(|it| it.is_unplayed() && !it.is_practice()));
    }
    assert_eq!(ann.replies(), [""; 0]);
}

#[test]
fn every_link_to_a_challenge_opens_its_one_board() {
    let [mut ann, mut bob, mut cy] = [1, 2, 3].map(Player::new);
    let link = ann.set("bbyr");
    let reply = cy.answer(link, "bbyr");
    bob.play(link, "wwww");
    assert_eq!(english().footnotes(&bob.play(reply, "bbyr").unwrap()), "They took 1.");
    assert_eq!(bob.play(link, "").map(|it| it.rows().len()), Some(2));
    assert_eq!(history(&bob.0).len(), 1);
}

#[test]
fn a_game_saved_under_a_token_with_a_score_is_that_board_too() {
    let (mut memory, link) = (Memory::new(), Challenge::from_token("1cwm8r73cr00amq").unwrap());
    let mut game = link.start(at(0, 9, 0));
    play(&mut game, Rules::SUPER.parse_code("bbbbb").unwrap()).unwrap();
    memory.set("mastermind:v1:challenge:1cwm8r73cr00amq", &game.to_text()).unwrap();
    let mut bob = Player(memory.store(), 2);
    assert_eq!(bob.play(link.without_score(), ""), Some(game));
    assert!(!bob.0.has(&slots::challenge(link)));
}
