use divan::Bencher;
use mastermind::{
    Rules,
    coach::{Review, hint::Hint},
    round::notes::Notes,
    solver::{BuiltIn, Position, Proof, USUAL_MEMORY, evaluate},
};

fn main() {
    divan::main();
}

fn start(rules: Rules) -> Position {
    Position::start(rules).expect("a preset is small enough")
}

fn optimum(rules: Rules) -> Option<usize> {
    Some(Proof::new(&start(rules), None, USUAL_MEMORY).run()?.evaluation().total())
}

#[divan::bench(sample_count = 3)]
fn prove_bulls_and_cows() -> Option<usize> {
    optimum(Rules::BULLS)
}

#[divan::bench(sample_count = 20)]
fn prove_classic() -> Option<usize> {
    optimum(Rules::CLASSIC)
}

#[divan::bench(sample_count = 3)]
fn prove_digits() -> Option<usize> {
    optimum(Rules::DIGITS)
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
    bencher.bench_local(|| Hint::new(&position, &Notes::default(), &Notes::default()));
}

#[divan::bench(sample_count = 10)]
fn review_a_poor_classic_game() -> usize {
    let mut review = Review::new(start(Rules::CLASSIC));
    let rows = ["bbbb=-", "bbbb=-", "wwww=-", "gyor=cccc"]
        .map(|row| Rules::CLASSIC.parse_row(row).unwrap());
    rows.into_iter().filter_map(|row| review.rate(row)).count()
}
