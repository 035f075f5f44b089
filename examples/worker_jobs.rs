//! Prints the seeded questions that e2e/tools/bench.js times in the browser's worker, as JSON.

use std::{collections::BTreeMap, error::Error};

use mastermind::{
    Round,
    game::{BestGuess, Deal, Dodge, NextHint, RivalTurn, Rung},
    links::Query,
    practice::{RATINGS, TaskKind, TaskOrder},
    protocol::{DeviousPar, MasterLine, Question, RateTurns, Solve, wire::Ask},
    puzzle::{Grade, Order, Size},
    round::{Difficulty, Transcript, editor::RowEditor, notes::Notes},
    rules::{Code, Preset, Row, Rules, TooLarge},
    solver::{BuiltIn, Position},
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Generator};

/// A description, and the encoded questions that are timed together.
type Case = (String, Vec<Vec<u8>>);

/// The cases of each kind of job.
#[derive(Default)]
struct Jobs(BTreeMap<String, Vec<Case>>);

impl Jobs {
    fn add(&mut self, kind: String, rows: &[Row], questions: Vec<Vec<u8>>) {
        self.0.entry(kind).or_default().push((describe(rows), questions));
    }

    /// Its description has the secret too, so that the game can be put in the page.
    fn add_review(&mut self, kind: String, rules: Rules, secret: Code, rows: &[Row]) {
        let questions = vec![
            encode(RateTurns { transcript: transcript(rules, rows), from: 0, rival: None }),
            encode(MasterLine { rules, difficulty: Difficulty::default(), secret }),
        ];
        self.0.entry(kind).or_default().push((format!("{secret}: {}", describe(rows)), questions));
    }

    /// Each opponent's duels with players from careful to careless, and Master's replies to a careless
    /// player's own rows, which leave the book.
    fn add_moves(&mut self, name: &str, start: &Position, games: u32, rng: &mut Generator) {
        let rules = start.rules();
        for seed in 0..games {
            let secret = rules.random_code(rng);
            let players =
                casual_game(start, rules.random_code(rng), f64::from(seed % 3) / 2.0, rng);
            for strategy in Rung::ALL.into_iter().filter_map(Rung::strategy) {
                if strategy.check(rules).is_ok() {
                    self.add_duel(
                        name,
                        &players,
                        secret,
                        RivalTurn {
                            rules,
                            rows: Vec::new(),
                            players_rows: Vec::new(),
                            strategy,
                            seed,
                        },
                    );
                }
            }
            let rows = casual_game(start, secret, 0.5, rng);
            for turn in 1..rows.len() {
                let question = Solve(transcript(rules, &rows[..turn]));
                self.add(format!("move, {name}"), &rows[..turn], vec![encode(question)]);
            }
        }
    }

    /// Plays a duel on from its first `turn`. Against Master, the player's hints and review are timed too.
    fn add_duel(&mut self, name: &str, players: &[Row], secret: Code, mut turn: RivalTurn) {
        let (rules, is_master) = (turn.rules, turn.strategy == BuiltIn::Master);
        for &row in players {
            if is_master {
                let (transcript, rival) =
                    (transcript(rules, &turn.players_rows), Some(turn.rows.clone()));
                self.add(
                    format!("best guess in a duel, {name}"),
                    &turn.players_rows,
                    vec![encode(BestGuess { transcript, rival })],
                );
            }
            turn.players_rows.push(row);
            self.add(format!("move, {name}"), &turn.players_rows, vec![encode(turn.clone())]);
            let Ok(Some(reply)) = turn.answer(&mut |_| {}) else { break };
            turn.rows.push(rules.row(secret, reply.guess));
            if reply.guess == secret {
                break;
            }
        }
        if is_master {
            let (transcript, rival) = (transcript(rules, &turn.players_rows), Some(turn.rows));
            let questions = vec![encode(RateTurns { transcript, from: 0, rival })];
            self.add(format!("duel's review, {name}"), &turn.players_rows, questions);
        }
    }

    /// Devious' par, and the reviews of a few games against it.
    fn add_pars(&mut self, name: &str, rules: Rules, rng: &mut Generator) {
        self.add(format!("par, {name}"), &[], vec![encode(DeviousPar { rules, hard: false })]);
        for _ in 0..5 {
            let devious = Difficulty { hard: false, devious: true };
            let mut round = Round::new(rules, rules.random_code(rng)).with_difficulty(devious);
            while round.outcome().is_none() {
                let fitting: Vec<_> =
                    rules.codes().filter(|&it| rules.fits(it, round.rows())).collect();
                round
                    .guess(fitting[rng.random_range(0..fitting.len())])
                    .expect("the round goes on");
            }
            let question = RateTurns { transcript: round.transcript(), from: 0, rival: None };
            self.add(format!("Devious' review, {name}"), round.rows(), vec![encode(question)]);
        }
    }

    fn add_dodges(&mut self, name: &str, start: &Position, rng: &mut Generator) {
        let rules = start.rules();
        let claimed = rules.random_code(rng);
        let rows = casual_game(start, claimed, 0.5, rng);
        for (turn, row) in rows.iter().enumerate() {
            let question =
                Dodge { transcript: transcript(rules, &rows[..turn]), guess: row.guess(), claimed };
            self.add(format!("dodge, {name}"), &rows[..turn], vec![encode(question)]);
        }
    }

    /// Making each task, and then working out its choices and its explanation.
    fn add_tasks(&mut self, kind: TaskKind) -> Result<(), TooLarge> {
        for (rating, seed) in RATINGS.step_by(10).map(|it| kind.nearest(it)).zip(0..) {
            let task = TaskOrder::of_any_size(kind, rating, seed)?.task;
            let questions = vec![encode(Deal::Fresh { kind, rating, seed }), encode(task)];
            let cases = self.0.entry(format!("task, {}", kind.key())).or_default();
            cases.push((format!("rating {rating}, seed {seed}"), questions));
        }
        Ok(())
    }

    fn add_coaching(&mut self, name: &str, start: &Position, rng: &mut Generator) {
        let rules = start.rules();
        for index in 0..20 {
            let secret = rules.random_code(rng);
            let rows = casual_game(start, secret, if index % 5 == 0 { 1.0 } else { 0.3 }, rng);
            let pegs = RowEditor::new(rules).pegs();
            for turn in 1..=rows.len() {
                let (transcript, notes) = (transcript(rules, &rows[..turn]), Notes::default());
                let question = NextHint { transcript, notes, told: notes, pegs, is_own: true };
                self.add(format!("hint, {name}"), &rows[..turn], vec![encode(question)]);
            }
            self.add_review(format!("review, {name}"), rules, secret, &rows);

            // The first few codes in order, each twice: bbbb, bbbb, bbbw, bbbw, ...
            let mut plodding = rules.codes().flat_map(|code| [code, code]);
            let rows = game(start, secret, |_| plodding.next());
            self.add_review(format!("review of a poor game, {name}"), rules, secret, &rows);
        }
    }
}

fn transcript(rules: Rules, rows: &[Row]) -> Transcript {
    Transcript { rules, difficulty: Difficulty::default(), rows: rows.to_vec() }
}

fn encode(question: impl Ask) -> Vec<u8> {
    question.encode().expect("a question can be encoded")
}

fn describe(rows: &[Row]) -> String {
    rows.iter().map(Row::to_string).collect::<Vec<_>>().join(" ")
}

fn game(
    start: &Position,
    secret: Code,
    mut choose: impl FnMut(&Position) -> Option<Code>,
) -> Vec<Row> {
    let (rules, mut position) = (start.rules(), start.clone());
    while position.rows().len() < rules.guesses()
        && position.rows().last().is_none_or(|row| !row.clue().is_win())
    {
        let Some(guess) = choose(&position) else { break };
        position = position.after(&[rules.row(secret, guess)]);
    }
    position.rows().to_vec()
}

/// A player who guesses a code that fits, except that they sometimes guess anything at all.
fn casual_game(start: &Position, secret: Code, carelessness: f64, rng: &mut Generator) -> Vec<Row> {
    game(start, secret, |position| {
        let codes = if rng.random_bool(carelessness) { start.codes() } else { position.codes() };
        Some(codes[rng.random_range(0..codes.len())])
    })
}

fn main() -> Result<(), Box<dyn Error>> {
    let (mut jobs, rng) = (Jobs::default(), &mut Generator::seed_from_u64(1296));
    for preset in Preset::ALL {
        let start = Position::start(preset.rules)?;
        jobs.add_moves(preset.key, &start, 60, &mut rng.clone());
        jobs.add_pars(preset.key, preset.rules, &mut rng.clone());
        jobs.add_coaching(preset.key, &start, rng);
    }
    for clues in ["counts", "places"] {
        let rules = Query::parse(&format!("pegs=6&colors=10&clues={clues}")).rules()?;
        let (name, start) = (format!("6 pegs, 10 colors, {clues}"), Position::start(rules)?);
        jobs.add_moves(&name, &start, 3, rng);
        jobs.add_dodges(&name, &start, &mut rng.clone());
    }
    for (size, grade) in Size::ALL
        .into_iter()
        .flat_map(|size| Grade::all_under(size.rules()).iter().map(move |&it| (size, it)))
    {
        let order = |seed| {
            (format!("seed {seed}"), vec![encode(Order { rules: size.rules(), grade, seed })])
        };
        jobs.0.insert(format!("puzzle, {size:?}, {}", grade.key()), (0..200).map(order).collect());
    }
    TaskKind::ALL.into_iter().try_for_each(|kind| jobs.add_tasks(kind))?;
    Ok(serde_json::to_writer(std::io::stdout(), &jobs.0)?)
}
