//! Duels, contests and the ladder.

mod support;

use mastermind::{
    Rules,
    game::{CheckError, Contest, Cracking, Duel, Ending, Game, Ladder, Playable, Record, Rung},
    round::editor::Edit,
    solver::BuiltIn,
    storage::{Import, Item, Save, Store, Trouble, slots},
};
use support::*;

const NOVICE: Rung = Rung::ALL[0];
const TRACKER: Rung = Rung::ALL[1];
const MASTER: Rung = Rung::Rival(BuiltIn::Master);

#[test]
fn a_duel_gives_both_sides_the_same_turns() {
    let rules = rules("rules=digits&guesses=2");
    let [own, miss] = ["0395", "9876"].map(|text| rules.parse_code(text).unwrap());
    for (cracks, is_cracked, ending, words) in [
        (true, false, Ending::Won, "You won in 2 guesses"),
        (false, true, Ending::Lost, "You lost: Tracker took 2 guesses"),
        (true, true, Ending::Drawn, "A draw: both took 2 guesses"),
        (false, false, Ending::Drawn, "A draw: neither cracked it"),
    ] {
        let mut game = Duel::new(rules, TRACKER, at(0, 0, 0), &mut rng(1));
        game.desk_mut().editor.apply(Edit::Replace(own));
        game.start().unwrap();
        let (opening, secret) = (game.rival_turn().unwrap(), game.secret());
        assert_eq!(game.play_rival(&opening, miss), None, "the player goes first");
        play(&mut game, miss).unwrap();
        let first = game.rival_turn().unwrap();
        assert_eq!(play(&mut game, miss), Err(CheckError::RivalsTurn));
        game.play_rival(&first, miss).unwrap();
        play(&mut game, if cracks { secret } else { miss }).unwrap();
        assert_eq!(game.play_rival(&first, own), None, "a late answer is not applied");
        assert_eq!(Game::from_text(&game.to_text()).unwrap().ending(), None);
        game.play_rival(&game.rival_turn().unwrap(), if is_cracked { own } else { miss }).unwrap();
        assert_eq!((game.ending(), english().headline(&game)), (Some(ending), words.into()));
    }
}

#[test]
fn every_opponent_answers_its_turn_with_a_guess_that_can_be_played() {
    for strategy in opponents() {
        let mut game = Duel::new(Rules::CLASSIC, TRACKER, at(0, 0, 0), &mut rng(1));
        let code = Rules::CLASSIC.parse_code("bbwg").unwrap();
        game.choose_opponent(Rung::Rival(strategy));
        game.desk_mut().editor.apply(Edit::Replace(code));
        game.start().unwrap();
        game.choose_opponent(NOVICE);
        play(&mut game, code).unwrap();
        let asked = game.rival_turn().unwrap();
        let guess = answer(&asked).unwrap().guess;
        assert_eq!(asked.strategy, strategy);
        assert_eq!(game.play_rival(&asked, guess), Some(Rules::CLASSIC.row(code, guess)));
    }
}

#[test]
fn a_duel_can_be_given_up_while_the_rival_has_the_last_turn() {
    let mut game = Duel::new(Rules::DIGITS, TRACKER, at(0, 0, 0), &mut rng(1));
    let secret = game.secret();
    game.desk_mut().editor.apply(Edit::Replace(secret));
    game.start().unwrap();
    play(&mut game, secret).unwrap();
    game.give_up();
    assert_eq!(Game::from_text(&game.to_text()).unwrap().ending(), Some(Ending::Lost));
}

fn begun(opponent: Rung, seed: u64) -> Duel {
    let mut duel = Duel::new(Rules::CLASSIC, opponent, at(0, 9, 0), &mut rng(seed));
    duel.desk_mut().editor.apply(Edit::Replace(Rules::CLASSIC.parse_code("oorw").unwrap()));
    duel.start().unwrap();
    duel
}

/// Ends a duel in one round.
fn ended(mut duel: Duel, ending: Ending) -> Duel {
    let guess = |code, hits| Rules::CLASSIC.codes().find(|&it| (it == code) == hits).unwrap();
    let own = guess(duel.secret(), ending != Ending::Lost);
    play(&mut duel, own).unwrap();
    let theirs = guess(duel.own_code().unwrap(), ending != Ending::Won);
    duel.play_rival(&duel.rival_turn().unwrap(), theirs).unwrap();
    duel
}

fn endings(letters: &str) -> impl Iterator<Item = Ending> {
    letters.chars().map(|it| Ending::ALL["wdl".find(it).unwrap()])
}

/// Plays duels one after another, saving each as the page does, and gives the last.
fn contest(store: &mut Store, mut duel: Duel, letters: &str) -> Duel {
    for ending in endings(letters) {
        if duel.is_over() {
            duel = duel.next(at(0, 9, 0), &mut rng(duel.solo().deal().into()));
        }
        store.put(&slots::duel(&link("")), &ended(duel, ending));
        duel = store.get(&slots::duel(&link(""))).unwrap();
    }
    duel
}

fn ladder(store: &Store) -> Ladder {
    Ladder::of(&store.all(&slots::DUEL_RECORDS))
}

fn import(here: &mut Store, there: &Store) -> Vec<Item> {
    Import::new(there.export()).step(here, usize::MAX).unwrap().unwrap().left_out
}

#[test]
fn a_contest_ends_once_the_other_side_cannot_catch_up() {
    use Ending::*;
    for (letters, ending) in [
        ("ww", None),
        ("www", Some(Won)),
        ("wwd", None),
        ("wwdd", Some(Won)),
        ("wwll", None),
        ("lwll", Some(Lost)),
        ("ddddl", Some(Lost)),
        ("wdldd", Some(Drawn)),
    ] {
        assert_eq!(Contest::of(endings(letters)).unwrap().ending(), ending, "{letters}");
    }
    assert_eq!(Contest::of(endings("wwwl")), None);
}

#[test]
fn the_next_duel_has_begun_and_keeps_the_score_and_the_opponent() {
    let first = ended(begun(TRACKER, 1), Ending::Won);
    assert!(first.is_under_way() && first.contest_ending().is_none());
    let mut next = first.next(at(0, 9, 0), &mut rng(2));
    let code = next.own_code().unwrap();
    assert_eq!((next.contest().wins(), next.is_rivals_turn()), ([1, 0], false));

    next.take_back();
    next.choose_opponent(NOVICE);
    assert_eq!((next.own_code(), next.desk().editor.code()), (None, Ok(code)));
    assert!(next.opponent() == TRACKER && !next.is_litter(at(9, 0, 0)));
    next.start().unwrap();
    play(&mut next, code).unwrap();
    next.take_back();
    assert_eq!(Duel::from_text(&next.to_text()).unwrap().own_code(), Some(code));
}

#[test]
fn beating_an_opponent_is_remembered_and_exported() {
    let mut store = Memory::new().store();
    assert_eq!(ladder(&store).next(), NOVICE);
    let lost = contest(&mut store, begun(NOVICE, 1), "wlll");
    assert_eq!((lost.next_opponent(), ladder(&store).next()), (NOVICE, NOVICE));
    let won = contest(&mut store, begun(NOVICE, 2), "wdww");
    let next = won.next(at(0, 9, 0), &mut rng(3));
    assert!(next.opponent() == TRACKER && next.can_choose_opponent() && !won.is_under_way());

    let mut elsewhere = Memory::new().store();
    import(&mut elsewhere, &store);
    let record = Record { won: 1, drawn: 0, lost: 1 };
    assert_eq!(ladder(&elsewhere).records().next(), Some((NOVICE, record)));
    assert_eq!(ladder(&elsewhere).next(), TRACKER);
    contest(&mut elsewhere, begun(MASTER, 4), "www");
    assert_eq!(ladder(&elsewhere).next(), Rung::Devious);
}

#[test]
fn a_contest_in_which_a_secret_was_shown_beats_nobody() {
    let (mut store, mut first) = (Memory::new().store(), begun(NOVICE, 1));
    first.cracking_mut().unwrap().cheat();
    assert_eq!(contest(&mut store, first, "www").contest_ending(), Some(Ending::Won));
    assert_eq!(ladder(&store), Ladder::default());
}

#[test]
fn a_contest_goes_to_another_device_and_back_between_its_duels() {
    let (mut phone, mut laptop) = (Memory::new().store(), Memory::new().store());
    let slot = slots::duel(&link(""));
    laptop.put(&slot, &Duel::new(Rules::CLASSIC, NOVICE, at(0, 8, 0), &mut rng(9)));
    contest(&mut phone, begun(MASTER, 1), "w");
    assert_eq!(import(&mut laptop, &phone), []);
    let carried = laptop.get(&slot).unwrap();
    let later = contest(&mut laptop, carried, "ld");
    assert_eq!(import(&mut phone, &laptop), []);
    assert_eq!(phone.get(&slot).unwrap().contest(), later.contest());

    // Another contest does not displace it, and is not dropped without a word.
    let mut other = Memory::new().store();
    contest(&mut other, begun(TRACKER, 5), "l");
    assert_eq!(import(&mut phone, &other), [Item::Game("duel")]);
    assert_eq!(phone.get(&slot).unwrap().opponent(), MASTER);
}

#[test]
fn a_duel_of_an_earlier_release_goes_on_as_the_first_of_five() {
    let save = "kind=duel&rules=digits&secret=7162&played=1234&rival=master&own=0395&theirs=4810\
                &began=1798200400000&zone=60&seed=77&row=71__.2&v=1";
    let mut duel = Duel::from_text(save).unwrap();
    assert_eq!((duel.opponent(), duel.contest()), (MASTER, Contest::default()));
    play(&mut duel, Rules::DIGITS.parse_code("7162").unwrap()).unwrap();
    duel.play_rival(&duel.rival_turn().unwrap(), Rules::DIGITS.parse_code("0123").unwrap());
    let next = duel.next(at(0, 9, 0), &mut rng(1));
    assert_eq!((next.rules(), next.contest().duels()), (Rules::DIGITS, &[Ending::Won][..]));
}

#[test]
fn a_duel_that_could_not_have_been_played_is_damaged() {
    for fields in [
        "rival=novice&earlier=won,won,won",
        "rival=novice&earlier=won,maybe",
        "rival=novice&devious",
        "rival=entropy",
        "rival=devious&own=bbbb&theirs",
        "rival=devious&earlier=won",
    ] {
        let save = format!(
            "kind=duel&rules=classic&secret=bbyr&played&{fields}&began=1&zone=0&seed=1&v=8"
        );
        assert_eq!(Duel::from_text(&save), Err(Trouble::Damaged), "{fields}");
    }
}

#[test]
fn devious_needs_no_code_and_one_game_beats_it() {
    let mut store = Memory::new().store();
    let mut duel = Duel::new(Rules::CLASSIC, Rung::Devious, at(0, 9, 0), &mut rng(1));
    duel.start().unwrap();
    while !duel.is_over() {
        let guess = fitting(Rules::CLASSIC, duel.rows())[0];
        play(&mut duel, guess).unwrap();
        store.put(&slots::duel(&link("")), &duel);
        duel = store.get(&slots::duel(&link(""))).unwrap();
        assert_eq!(duel.rival_turn(), None);
    }
    assert!(duel.rows().len() >= 5 && duel.contest_ending() == Some(Ending::Won));
    assert_eq!((ladder(&store).has_beaten(Rung::Devious), ladder(&store).next()), (true, MASTER));
}
