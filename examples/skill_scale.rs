//! Prints the skill that three kinds of player average, which docs/coach.md reports.

use std::error::Error;

use mastermind::{
    Code, Round, Rules,
    coach::Review,
    solver::{BuiltIn, Position, Strategy},
};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

fn main() -> Result<(), Box<dyn Error>> {
    for (name, rules, games) in [
        ("Classic", Rules::CLASSIC, 300),
        ("Easy", Rules::EASY, 300),
        ("Digits", Rules::DIGITS, 100),
    ] {
        let start = Position::start(rules)?.with_guess_limit();
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1296);
        let secrets: Vec<_> = (0..games).map(|_| rules.random_code(rng)).collect();
        let mut fitting = |position: &Position| position.codes().choose(rng).copied();
        let players: [&mut dyn Strategy; 3] =
            [&mut BuiltIn::Master, &mut fitting, &mut BuiltIn::Novice];
        let [master, fitting, novice] = players.map(|player| {
            secrets.iter().filter_map(|&secret| skill(player, &start, secret)).sum::<i32>() / games
        });
        println!("{name}: Master {master}, a random code that fits {fitting}, Novice {novice}");
    }
    Ok(())
}

fn skill(player: &mut dyn Strategy, start: &Position, secret: Code) -> Option<i32> {
    let (mut round, mut review) = (Round::new(start.rules(), secret), Review::new(start.clone()));
    while round.outcome().is_none() {
        round.guess(player.guess(&start.after(round.rows()))?).ok()?;
        review.rate(*round.rows().last()?)?;
    }
    Some(review.balance()?.skill())
}
