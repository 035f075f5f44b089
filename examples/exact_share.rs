//! How many turns of a review are exact, in seeded games of a player who guesses codes that fit.

use std::error::Error;

use mastermind::{Rules, coach::Review, solver::Position};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

const GAMES: usize = 40;

fn main() -> Result<(), Box<dyn Error>> {
    for (name, rules) in [("Bulls and Cows", Rules::BULLS), ("Super", Rules::SUPER)] {
        let (start, rng) = (Position::start(rules)?, &mut Xoshiro256PlusPlus::seed_from_u64(1296));
        let mut draw =
            |position: &Position| position.codes()[rng.random_range(0..position.codes().len())];
        let (mut exact, mut turns) = (0, 0);
        for _ in 0..GAMES {
            let (secret, mut position, mut review) =
                (draw(&start), start.clone(), Review::new(start.clone()));
            while position.rows().last().is_none_or(|row| !row.clue().is_win()) {
                let row = rules.row(secret, draw(&position));
                exact += usize::from(review.rate(row).is_some_and(|turn| turn.is_exact()));
                turns += 1;
                position = position.after(&[row]);
            }
        }
        println!("{name}: {exact} of {turns} turns are exact");
    }
    Ok(())
}
