//! Progress over time.

mod support;

use mastermind::{
    Rules,
    game::{Game, Playable, Probes, Solo, Trend},
    protocol::RateGames,
    solver::{Position, average_of_any_fit},
};
use support::*;

fn game(day: i32, guesses: &str) -> Game {
    let code = |text| Rules::CLASSIC.parse_code(text).unwrap();
    let mut game = Solo::practice(Rules::CLASSIC, code("rrgy"), at(day, 9, 0));
    guesses.split_whitespace().for_each(|guess| play(&mut game, code(guess)).unwrap());
    game.give_up();
    Game::Play(game)
}

const POOR: &str = "bbww bbbb wwww bwbw rrgy";
const PROBING: &str = "rrgg rrgr yyyb rrgy";

fn trend(games: &[Game]) -> Result<Trend, usize> {
    Trend::of(games, at(0, 9, 0).day())
}

#[test]
fn too_few_games_are_said_to_be_and_one_given_up_is_none() {
    let games = [game(0, POOR), game(0, "bbww"), game(0, POOR)];
    assert_eq!([trend(&[]), trend(&games)], [Err(6), Err(4)]);
}

#[test]
fn a_good_probe_is_sound_and_a_lost_game_counts_one_guess_more() {
    let lost = "bbww ".repeat(10);
    let games = [&*lost, POOR, POOR, PROBING, PROBING, "bbww rrgy"].map(|it| game(-30, it));
    let trend = trend(&games).unwrap();
    let rated = answer(&RateGames::new(games[0].category().unwrap(), &games, Some(&trend)));
    let probes = rated.probes;
    assert_eq!(probes, [Probes { good: 0, misfits: 15 }, Probes { good: 2, misfits: 2 }]);
    let figures =
        trend.periods.iter().zip(probes).map(|(it, probes)| (it.average, it.sound_percent(probes)));
    assert_eq!(Vec::from_iter(figures), [(700, 25), (333, 100)]);
    assert_eq!((rated.par, rated.any_fit), (Some((434, true)), Some(465)));
    assert_eq!(
        english().trend(&trend),
        "Your latest 3 games took 3.3 guesses each. Your first ones took 7.0."
    );
}

#[test]
fn the_last_week_is_held_against_the_one_before() {
    let games = [
        (-14, "rrgy"),
        (-13, POOR),
        (-9, POOR),
        (-7, POOR),
        (-6, PROBING),
        (-1, PROBING),
        (0, PROBING),
    ];
    let trend = trend(&games.map(|(day, it)| game(day, it))).unwrap();
    assert_eq!(trend.weeks, Some([400, 500]));
    assert_said_everywhere(|text| text.trend(&trend));
}

#[test]
fn of_ten_thousand_games_all_are_counted_and_a_hundred_are_rated() {
    let games = vec![game(0, POOR); 10_000];
    let trend = trend(&games).unwrap();
    assert_eq!(Vec::from_iter(trend.periods.iter().map(|it| it.games)), [1000; 10]);
    let rated = answer(&RateGames::new(games[0].category().unwrap(), &games, Some(&trend)));
    assert_eq!(rated.probes, [Probes { good: 0, misfits: 30 }; 10]);
}

#[test]
fn the_average_of_any_code_that_fits_is_that_of_every_way_to_play_so() {
    fn exactly(position: &Position) -> f64 {
        let codes = position.codes();
        let after = |&guess: &_| position.split(guess).iter().map(exactly).sum::<f64>();
        codes.len() as f64 + codes.iter().map(after).sum::<f64>() / codes.len() as f64
    }
    for rules in [Rules::EASY, rules("pegs=3&colors=4"), rules("pegs=2&colors=5&clues=correct")] {
        let start = position(rules, &[]);
        let exact = 100.0 * exactly(&start) / start.codes().len() as f64;
        assert!((f64::from(average_of_any_fit(&start)) - exact).abs() < 1.5, "{exact}");
    }
}
