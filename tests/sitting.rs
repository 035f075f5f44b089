//! What each intent does to a game in play: checking, waiting, the aids and the hints.

mod support;

use mastermind::{
    Rules,
    game::{
        Aids, CheckError, Daily, Duel, FitCheck, HintIntent, HintPage, Intent, Kind, News,
        NoteChange, NoteColumn, Playable, Rung, Solo, Told, Undone,
    },
    round::{Difficulty, editor::Edit, notes::Notes},
    solver::BuiltIn,
    storage::Save,
};
use rand::{RngExt, seq::IndexedRandom};
use support::{player::*, *};

fn duel() -> Player<Duel> {
    let mut game =
        Duel::new(Rules::DIGITS, Rung::Rival(BuiltIn::Tracker), at(0, 9, 0), &mut rng(1));
    game.desk_mut().editor.apply(Edit::Replace(Rules::DIGITS.parse_code("0395").unwrap()));
    game.start().unwrap();
    Player::at(game, Aids::default())
}

fn rival_plays(player: &mut Player<Duel>, guess: &str) -> Vec<News> {
    let (asked, guess) =
        (player.game.rival_turn().unwrap(), Rules::DIGITS.parse_code(guess).unwrap());
    player.game.play_rival(&asked, guess).unwrap();
    player.act(Intent::CatchUp)
}

const ALL_AIDS: Aids = Aids { cheat: true, fills_notes: true, fit_check: FitCheck::Live };

#[test]
fn a_row_is_scored_or_refused_and_the_end_is_told_once() {
    let mut player = classic(Aids::default());
    let row = |text| Rules::CLASSIC.parse_row(text).unwrap();
    assert!(matches!(player.type_keys("yb.")[..], [News::Refused(CheckError::Row(_))]));
    assert_eq!(player.type_keys("rg."), [News::Scored(0, row("ybrg=cmm"))]);
    assert_eq!(player.type_keys("bbyr."), [News::Scored(1, row("bbyr=cccc")), News::Ended]);
    assert_eq!(player.act(Intent::GiveUp), []);
    assert!(player.game.is_won());
}

#[test]
fn keys_typed_while_the_rival_thinks_are_played_in_their_turn() {
    let mut player = duel();
    player.type_keys("1234.");
    assert_eq!(player.type_keys("5678.90x12.3"), []);
    assert_eq!((player.sitting.is_waiting(), player.row()), (true, "5678".into()));

    let news = rival_plays(&mut player, "1246");
    assert!(matches!(news[..], [News::Scored(1, _), News::Edited(_)]), "{news:?}");
    assert_eq!((player.sitting.is_waiting(), player.row()), (true, "9012".into()));
    assert!(matches!(rival_plays(&mut player, "1247")[..], [News::Scored(2, _)]));
    assert_eq!((player.sitting.is_waiting(), player.row()), (false, "3___".into()));
}

#[test]
fn what_waits_is_dropped_on_cancel_and_when_the_game_ends() {
    let mut player = duel();
    player.type_keys("1234.5678.90");
    player.act(Intent::StopWaiting);
    assert_eq!((rival_plays(&mut player, "1246"), player.row()), (vec![], "5678".into()));

    player.type_keys(".1357.24");
    assert_eq!(rival_plays(&mut player, "0395"), [News::Ended]);
    assert_eq!((player.game.rows().len(), player.sitting.is_waiting()), (2, false));
}

#[test]
fn a_dodge_is_not_applied_to_a_row_that_another_tab_has_changed() {
    let (rules, devious) = (rules("pegs=6&colors=7"), Difficulty { hard: false, devious: true });
    let mut player =
        Player::at(Solo::random(rules, devious, at(0, 9, 0), &mut rng(1)), Aids::default());
    player.type_keys("bwgyor.");
    let asked = player.sitting.dodge().unwrap();
    player.game.desk_mut().editor.apply(Edit::Delete);
    assert_eq!(player.act(Intent::Dodged(asked.clone(), answer(&asked))), []);
    assert!(player.game.rows().is_empty() && !player.sitting.is_waiting());
}

#[test]
fn cheating_makes_practice_before_it_shows_a_secret_and_only_where_it_applies() {
    let (now, cheat) = (at(0, 9, 0), Aids { cheat: true, ..Aids::default() });
    let honest = Solo::random(Rules::CLASSIC, Difficulty::default(), now, &mut rng(1));
    assert_eq!(honest.visible_secret(true), None);
    let game = Player::at(honest, cheat).game;
    assert!(game.is_practice());
    assert_eq!([true, false].map(|it| game.visible_secret(it)), [Some(game.secret()), None]);

    let daily = Player::at(Daily::new(now.day(), now), cheat).game;
    assert_eq!((daily.is_practice(), daily.visible_secret(true)), (false, None));
}

#[test]
fn notes_are_filled_once_after_each_row_and_show_as_soon_as_that_is_wanted() {
    let (mut player, green) = (classic(Aids::default()), Rules::CLASSIC.symbols().nth(2).unwrap());
    let has_no_green = |notes: Notes| notes.is_ruled_out(Rules::CLASSIC, green);
    player.type_keys("oogg.");
    assert!(!has_no_green(player.sitting.notes(&player.game, player.aids)));
    player.aids.fills_notes = true;
    assert!(has_no_green(player.sitting.notes(&player.game, player.aids)));

    player.act(Intent::Note(NoteChange { symbol: green, column: NoteColumn::Everywhere }));
    player.type_keys("wwww");
    assert!(!has_no_green(player.game.desk().notes), "the player rubbed it out");
    player.type_keys(".");
    assert!(has_no_green(player.game.desk().notes) && !player.game.desk().is_hinted());
}

#[test]
fn hint_goes_through_its_beats_to_the_codes_left_and_the_best_guess() {
    let mut player = classic(Aids::default());
    player.type_keys("oogg.");
    player.act(Intent::Hint(HintIntent::Ask));
    assert!(!player.game.desk().is_hinted(), "nothing has been shown yet");
    assert!(player.hint(HintIntent::Ask).starts_with("Let's build a guess"));
    assert!(player.game.desk().is_hinted());
    assert!(player.hint(HintIntent::Show(HintPage::Beat(0))).starts_with("Look at row 1."));
    assert_eq!(player.sitting.hints(&player.game).lights()[0].row, 0);
    player.hint(HintIntent::Ask);
    assert_eq!(player.hint(HintIntent::Ask), "So there is no green or orange.");
    assert_eq!(player.hint(HintIntent::Ask), "256 codes are left.");
    assert_eq!(player.row(), "____");
    player.hint(HintIntent::Ask);
    assert!(
        matches!(player.told(), Some(Told::BestGuess(it)) if it.guess.to_string() == player.row())
    );
    assert_eq!(player.hint(HintIntent::Ask), "[]");
}

#[test]
fn a_hint_is_given_again_until_the_player_moves_on() {
    let mut player = classic(Aids::default());
    player.type_keys("oogg.");
    let fact = player.read_to_the_end();
    player.hint(HintIntent::Close);
    assert_eq!(player.read_to_the_end(), fact);
    assert_eq!(player.game.desk().notes, Notes::default());
    assert_eq!(player.hint(HintIntent::Note), "[Noted]");
    assert_ne!(player.game.desk().notes, Notes::default());
    assert!(player.hint(HintIntent::Next).contains("You have not tried"));
}

#[test]
fn a_wrong_note_comes_first() {
    let (mut player, orange) = (classic(Aids::default()), Rules::CLASSIC.symbols().nth(4).unwrap());
    player.type_keys("oogg.");
    for _ in 0..2 {
        player.act(Intent::Note(NoteChange { symbol: orange, column: NoteColumn::Place(1) }));
    }
    player.hint(HintIntent::Ask);
    assert!(
        player
            .hint(HintIntent::Show(HintPage::Beat(0)))
            .starts_with("One of your notes is wrong. Look at row 1.")
    );
}

#[test]
fn a_new_row_closes_the_hint_whoever_played_it_and_its_fact_is_not_told_again() {
    let mut player = classic(Aids::default());
    player.type_keys("oogg.");
    let fact = player.read_to_the_end();
    play(&mut player.game, Rules::CLASSIC.parse_code("wwww").unwrap()).unwrap();
    assert!(!player.sitting.hints(&player.game).is_open());
    assert_ne!(player.read_to_the_end(), fact);
}

#[test]
fn an_answer_to_a_hint_that_was_closed_changes_nothing() {
    let mut player = classic(Aids::default());
    player.act(Intent::Hint(HintIntent::Ask));
    let asked = player.sitting.hints(&player.game).question().unwrap();
    player.act(Intent::Hint(HintIntent::Close));
    assert_eq!(player.hint(HintIntent::Reasoned(Box::new((asked.clone(), answer(&asked))))), "[]");
    assert!(player.game.is_untouched());
}

#[test]
fn a_game_too_large_for_the_coach_has_no_hint_and_no_review() {
    let rules = rules("pegs=8&colors=10");
    let game = Solo::practice(rules, rules.parse_code("bbbbbbbb").unwrap(), at(0, 9, 0));
    let mut player = Player::at(game, Aids::default());
    assert!(matches!(player.act(Intent::Hint(HintIntent::Ask))[..], [News::NoHints(_)]));
    player.type_keys("bbbbbbbb.");
    assert!(player.game.is_won() && !player.game.can_be_reviewed());
}

#[test]
fn a_puzzle_takes_no_aid_and_its_hint_warns_before_it_gives_the_answer_away() {
    let mut player = lock(ALL_AIDS);
    assert!(player.game.is_untouched());
    assert!(player.hint(HintIntent::Ask).ends_with("going on gives the answer away."));
    for page in [HintPage::CodesLeft, HintPage::BestGuess] {
        assert_eq!(player.hint(HintIntent::Show(page)), "[]");
    }
    player.hint(HintIntent::Show(HintPage::Beat(0)));
    for _ in 0..60 {
        player.hint(HintIntent::Ask);
        assert!(matches!(player.told(), Some(Told::Beat { .. })));
    }
    assert_eq!((player.row(), player.game.desk().notes), ("___".into(), Notes::default()));
}

/// Plays at random, with the worker's answers and the rival's moves coming late.
fn monkey<G: Kind + Save>(game: G, seed: u64, meanwhile: impl Fn(&mut G)) {
    let (rng, symbols) = (&mut rng(seed), Vec::from_iter(game.rules().symbols()));
    let (mut player, mut endings) = (Player::at(game, Aids::default()), 0);
    for _ in 0..300 {
        let (symbol, place) = (*symbols.choose(rng).unwrap(), rng.random_range(0..2));
        let hints = [
            HintIntent::Ask,
            HintIntent::Back,
            HintIntent::Next,
            HintIntent::Note,
            HintIntent::Close,
        ];
        let news = match rng.random_range(0..100) {
            0 if seed.is_multiple_of(4) => player.act(Intent::GiveUp),
            0..5 => player.act(Intent::StopWaiting),
            5..10 => {
                player.act(Intent::Note(NoteChange { symbol, column: NoteColumn::Place(place) }))
            }
            10..20 => player.act(Intent::Hint(hints.choose(rng).unwrap().clone())),
            20..30 => ask_hint(&mut player.sitting, &mut player.game, HintIntent::Ask),
            30..35 => {
                let fit_check = *FitCheck::ALL.choose(rng).unwrap();
                player.aids = Aids { cheat: false, fills_notes: rng.random(), fit_check };
                meanwhile(&mut player.game);
                player.act(Intent::CatchUp)
            }
            35..42 => player.act(Intent::Check),
            42..45 => player.act(Intent::CheckAnyway),
            45..55 => player.act(Intent::Edit(Edit::Delete)),
            55..58 => player.act(Intent::Undo),
            58..61 => player.act(Intent::Mark { row: rng.random_range(0..25), place }),
            61..64 => player.act(Intent::Explain(Some(rng.random_range(0..4)))),
            _ => player.act(Intent::Edit(Edit::Place(symbol))),
        };
        endings += news.iter().filter(|&it| *it == News::Ended).count();
        let (game, text) = (&player.game, player.game.to_text());
        assert_eq!(
            (endings, game.visible_secret(true).is_some()),
            (game.is_over().into(), game.is_over())
        );
        assert_eq!(G::from_text(&text).map(|it| it.to_text()), Ok(text));
        assert!(player.told().is_none_or(|told| !english().told(game, &told).is_empty()));
    }
}

#[test]
fn random_intents_never_panic_spoil_a_save_or_show_the_secret() {
    for seed in 0..12 {
        let (rules, now) = (rules("pegs=3&colors=4"), at(0, 9, 0));
        let difficulty = Difficulty { hard: seed % 3 == 1, devious: seed % 3 == 2 };
        monkey(Solo::random(rules, difficulty, now, &mut rng(seed)), seed, |_| ());
        monkey(Daily::new(now.day(), now), seed, |_| ());
        monkey(lock(Aids::default()).game, seed, |_| ());
        monkey(duel().game, seed, |duel| {
            if let Some(asked) = duel.rival_turn() {
                duel.play_rival(&asked, answer(&asked).unwrap().guess);
            }
        });
    }
}

#[test]
fn the_best_guess_can_be_taken_out_of_a_half_filled_row_again() {
    let mut player = classic(Aids::default());
    player.type_keys("rho");
    let before = player.game.desk().editor;
    player.hint(HintIntent::Ask);
    player.hint(HintIntent::Show(HintPage::BestGuess));
    assert!(player.game.desk().editor.code().is_ok());
    player.act(Intent::Undo);
    assert_eq!(player.game.desk().editor, before);
}

#[test]
fn pegs_notes_and_marks_are_undone_in_turn_back_to_the_last_guess() {
    let (mut player, symbol) = (classic(Aids::default()), Rules::CLASSIC.symbols().next().unwrap());
    player.type_keys("oogg.r");
    let mut desks = vec![player.game.desk().clone()];
    for intent in [
        Intent::Mark { row: 0, place: 3 },
        Intent::Note(NoteChange { symbol, column: NoteColumn::Everywhere }),
        Intent::Edit(Edit::Delete),
    ] {
        player.act(intent);
        desks.push(player.game.desk().clone());
    }
    assert_eq!(Solo::from_text(&player.game.to_text()).unwrap().desk(), &desks.pop().unwrap());
    player.act(Intent::Edit(Edit::Right));
    for undone in [Undone::Row, Undone::Notes, Undone::Marks] {
        assert_eq!(player.act(Intent::Undo), [News::Undone(undone)]);
        assert_eq!(player.game.desk(), &desks.pop().unwrap());
    }
    assert_eq!(player.type_keys("uu"), [Undone::Row, Undone::Nothing].map(News::Undone));
    assert_eq!((player.row(), player.game.rows().len()), ("____".into(), 1));
}
