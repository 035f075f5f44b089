//! Prints which level of reasoning solves random positions with one answer, as docs/coach.md reports.

use std::error::Error;

use mastermind::{coach::Reasoner, rules::Preset, solver::Position};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

const SAMPLE: usize = 2000;

fn main() -> Result<(), Box<dyn Error>> {
    for Preset { key, rules } in Preset::ALL {
        let (start, rng) = (Position::start(rules)?, &mut Xoshiro256PlusPlus::seed_from_u64(1296));
        // By level, and first those that stay unsolved.
        let mut solved = [0; 4];
        for _ in 0..SAMPLE {
            let (secret, mut position) = (rules.random_code(rng), start.clone());
            while position.codes().len() > 1 {
                let guess = Some(rules.random_code(rng)).filter(|&guess| guess != secret);
                position = position.after(guess.map(|guess| rules.row(secret, guess)).as_slice());
            }
            let mut reasoner = Reasoner::new(rules, position.rows());
            let level = (1..=2).find(|&level| {
                reasoner.deduce(level);
                reasoner.is_solved()
            });
            solved[level.map_or_else(
                || 3 * usize::from(Reasoner::exhaust(&position).is_solved()),
                usize::from,
            )] += 1;
        }
        let [none, one, two, three] = solved.map(|count| 100.0 * f64::from(count) / SAMPLE as f64);
        println!(
            "{key}: level 1 {one:.1}%, level 2 {two:.1}%, level 3 {three:.1}%, unsolved {none:.2}%"
        );
    }
    Ok(())
}
