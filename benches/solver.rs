use divan::Bencher;
use mastermind::{
    Rules,
    coach::{Review, hint::Hint},
    solver::{BuiltIn, Position, evaluate, prove},
};

fn main() {
    divan::main();
}

fn start(rules: Rules) -> Position {
    Position::start(rules).expect("a preset is small enough")
}

#[divan::bench(sample_count = 20)]
fn prove_classic() -> Option<usize> {
    prove(&start(Rules::CLASSIC), &mut |_, _| {}).ok().map(|optimum| optimum.total())
}

#[divan::bench(sample_count = 3)]
fn prove_digits() -> Option<usize> {
    prove(&start(Rules::DIGITS), &mut |_, _| {}).ok().map(|optimum| optimum.total())
}

#[divan::bench(sample_count = 3)]
fn knuth_against_every_super_secret() -> Option<usize> {
    evaluate(&mut BuiltIn::Knuth, &start(Rules::SUPER)).ok().map(|result| result.total())
}

#[divan::bench]
fn hint_from_four_super_rows(bencher: Bencher) {
    let rows = ["bbwgy=cm", "wwoor=m", "psgbb=mm", "yrpsg=cm"]
        .map(|row| Rules::SUPER.parse_row(row).unwrap());
    let position = start(Rules::SUPER).after(&rows);
    bencher.bench_local(|| Hint::from_nothing(&position));
}

#[divan::bench(sample_count = 10)]
fn review_a_poor_classic_game() -> usize {
    let mut review = Review::new(start(Rules::CLASSIC));
    let rows = ["bbbb=-", "bbbb=-", "wwww=-", "gyor=cccc"]
        .map(|row| Rules::CLASSIC.parse_row(row).unwrap());
    rows.into_iter().filter_map(|row| review.rate(row)).count()
}
