//! The worker's answers for the statistics, the review's chart and the Solver.

mod support;

use std::collections::BTreeMap;

use mastermind::{
    Round, Rules,
    coach::Technique,
    game::{Category, Game, Playable, Solo},
    protocol::{Findings, MasterLine, Question, RateGames, RatedGames, Solve},
    round::{Difficulty, Transcript},
    solver::{BuiltIn, Strategy},
};
use support::*;

fn played(guesses: &str) -> Solo {
    let code = |text| Rules::CLASSIC.parse_code(text).unwrap();
    let mut game = Solo::practice(Rules::CLASSIC, code("bbyr"), at(0, 9, 0));
    guesses.split_whitespace().for_each(|guess| play(&mut game, code(guess)).unwrap());
    game.give_up();
    game
}

#[test]
fn the_latest_games_are_searched_for_a_technique_that_was_missed() {
    // After `wwgg=-`, a white or green peg ignores a row with no markers.
    let games = ["wwgg wwgg bbyr", "wwgg wwww gggg bbyr", ""].into_iter().chain(["bbyr"; 19]);
    let games: Vec<_> = games.map(|it| Game::Play(played(it))).collect();
    let rated = answer(&RateGames::new(games[0].category().unwrap(), &games, None));
    assert_eq!(rated.par, Some((434, true)));
    assert_eq!(rated.missed, BTreeMap::from([(Technique::NoMarkers, 2)]));
}

#[test]
fn a_devious_category_has_the_par_against_devious() {
    let difficulty = Difficulty { hard: false, devious: true };
    let category = Category { difficulty, ..Category::of(&played("")) };
    assert_eq!(answer(&RateGames::new(category, &[], None)).par, Some((500, true)));
}

#[test]
fn the_technique_most_missed_is_the_plainest_of_those_that_tie() {
    use Technique::*;
    let most = |missed: &[(Technique, usize)]| {
        RatedGames { missed: missed.iter().copied().collect(), ..RatedGames::default() }
            .most_missed()
    };
    assert_eq!(most(&[]), None);
    assert_eq!(most(&[(NoMarkers, 1), (AddRows, 3), (NoBlacks, 2)]), Some((AddRows, 3)));
    assert_eq!(most(&[(AddRows, 2), (NoBlacks, 2), (NoMarkers, 1)]), Some((NoBlacks, 2)));
}

#[test]
fn masters_line_counts_the_codes_left_after_each_of_its_guesses() {
    let rules = Rules::CLASSIC;
    for secret in rules.codes().step_by(97) {
        let (mut round, mut left) = (Round::new(rules, secret), Vec::new());
        while round.outcome().is_none() {
            round.guess(BuiltIn::Master.guess(&position(rules, round.rows())).unwrap()).unwrap();
            left.push(fitting(rules, round.rows()).len());
        }
        assert_eq!(answer(&MasterLine::of(&round)), left);
    }
}

#[test]
fn masters_line_ends_at_the_guess_limit_and_a_devious_codemaker_draws_it_out() {
    let line = |query, devious| {
        let (rules, difficulty) = (rules(query), Difficulty { hard: false, devious });
        answer(&MasterLine { rules, difficulty, secret: rules.parse_code("bbwg").unwrap() })
    };
    assert_eq!(line("", false), [1]);
    // It makes par: `bbww` leaves 256 codes, and no opening fewer.
    assert!(matches!(line("", true)[..], [256, _, _, 1, 1]));
    assert_eq!(line("guesses=2", true).len(), 2);
}

fn solve(played: &str) -> (Vec<Findings>, Findings) {
    let (rules, mut drafts) = (Rules::CLASSIC, Vec::new());
    let question =
        Solve(Transcript { rules, difficulty: Difficulty::default(), rows: rows(rules, played) });
    let findings = question.answer(&mut |draft| drafts.push(draft.clone())).unwrap();
    (drafts, findings)
}

#[test]
fn solving_counts_the_codes_first_and_then_suggests_a_guess() {
    let played = "ygor=ccc ryyw=m orwg=cm";
    let (drafts, Findings::Codes { remaining, suggestion }) = solve(played) else { panic!() };
    let only = fitting(Rules::CLASSIC, &rows(Rules::CLASSIC, played));
    assert_eq!((remaining.count, &remaining.few, suggestion.unwrap().guess), (1, &only, only[0]));
    assert_eq!(drafts, [Findings::Codes { remaining, suggestion: None }]);
}

#[test]
fn solving_names_the_rows_that_conflict() {
    let (drafts, Findings::Conflict(conflict)) = solve("bbbb=c wwgg=m bbyy=-") else { panic!() };
    assert_eq!((drafts, conflict.rows()), (vec![], &[0, 2][..]));
}
