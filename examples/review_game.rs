//! Plays a game of Classic, and rates each guess against perfect play.
//!
//!     cargo run --release --example review_game

use std::error::Error;

use mastermind::{Round, Rules, coach::Review, solver::Position};

fn main() -> Result<(), Box<dyn Error>> {
    let rules = Rules::CLASSIC;
    let mut round = Round::new(rules, rules.parse_code("bbyr")?);
    for guess in ["bbww", "bbgg", "ooyy", "bbyr"] {
        round.guess(rules.parse_code(guess)?)?;
    }

    let mut review = Review::new(Position::start(rules)?);
    for &row in round.rows() {
        let turn = review.rate(row).ok_or("no code fits these rows")?;
        let (before, after, cost) = (turn.before(), turn.after(), guesses(turn.cost()));
        println!("{row} took {before} codes down to {after}");
        println!("  {:?}: {cost:.2} guesses more than {}", turn.verdict(), turn.best_guess());
    }
    if let Some(balance) = review.balance() {
        let [par, cost, luck] = [balance.par(), balance.cost(), balance.luck()].map(guesses);
        println!("Perfect play takes {par:.2}. Choices added {cost:.2}, and luck saved {luck:.2}.");
    }
    Ok(())
}

fn guesses(hundredths: i32) -> f64 {
    f64::from(hundredths) / 100.0
}
