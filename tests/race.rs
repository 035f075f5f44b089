//! Playing a duel for points, and what the opponents say of it.

mod support;

use std::collections::{BTreeSet, HashMap};

use mastermind::{
    Code, Rules,
    rules::Row,
    solver::{BuiltIn, Motive, Position, Race, Strategy},
};
use proptest::prelude::*;
use support::{brute_force::BruteForce, *};

/// The most half points, by trying every guess against every way that the duel can go on.
struct BruteRace {
    rules: Rules,
    moves_first: bool,
    known: HashMap<(Vec<Code>, Vec<Row>), u32>,
    plans: HashMap<Vec<Row>, Vec<Position>>,
}

impl BruteRace {
    fn points(&mut self, codes: &[Code], rival: &Position, guess: Code) -> u32 {
        let theirs = rival.codes().len() as u32;
        // One who moves second still has a guess, and so one code with which to spoil the round.
        let unspoiled = theirs - u32::from(self.moves_first);
        let hit = if rival.is_cracked() { 1 } else { theirs + unspoiled };
        let mut points = if codes.contains(&guess) { hit } else { 0 };
        let round = rival.rows().len() + usize::from(self.moves_first);
        for class in BruteForce::new(self.rules, false).classes(codes, guess) {
            points += match () {
                () if rival.is_cracked() => 0,
                () if round == self.rules.guesses() => unspoiled * class.len() as u32,
                () => self.after_their_guess(rival).iter().map(|it| self.best(&class, it)).sum(),
            };
        }
        points
    }

    fn after_their_guess(&mut self, rival: &Position) -> Vec<Position> {
        if let Some(next) = self.plans.get(rival.rows()) {
            return next.clone();
        }
        let guess = BuiltIn::Master.guess(rival).unwrap();
        let rows: BTreeSet<_> = rival.codes().iter().map(|&it| self.rules.row(it, guess)).collect();
        let goes_on = rows.into_iter().filter(|row| !(row.clue().is_win() && self.moves_first));
        let next = goes_on.map(|row| rival.after(&[row])).collect();
        self.plans.entry(rival.rows().to_vec()).or_insert(next).clone()
    }

    fn best(&mut self, codes: &[Code], rival: &Position) -> u32 {
        let key = (codes.to_vec(), rival.rows().to_vec());
        if let Some(&points) = self.known.get(&key) {
            return points;
        }
        let best = self.rules.codes().map(|guess| self.points(codes, rival, guess)).max().unwrap();
        self.known.insert(key, best);
        best
    }
}

fn race(rules: Rules, own: &[Row], rival: &[Row]) -> Race {
    let start = position(rules, &[]).with_guess_limit();
    Race { own: start.after(own), rival: start.after(rival) }
}

fn classic(own: &str, rival: &str) -> Race {
    race(Rules::CLASSIC, &rows(Rules::CLASSIC, own), &rows(Rules::CLASSIC, rival))
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn the_search_agrees_with_brute_force(
        rules in tiny_rules(36), limit in 2..6_usize, played in 0..2_usize, moves_first: bool, seed: u64,
    ) {
        let rules = rules.to_builder().guesses(limit).build().unwrap();
        let own = random_rows(rules, played, seed).1;
        let rival = random_rows(rules, own.len() + usize::from(!moves_first), !seed).1;
        prop_assume!(rival.len() == own.len() + usize::from(!moves_first));
        let (race, guess) = (race(rules, &own, &rival), rules.random_code(&mut rng(seed)));
        let (codes, mut brute) = (race.own.codes(), BruteRace { rules, moves_first, known: HashMap::new(), plans: HashMap::new() });
        let (odds, best) = (race.odds(guess).unwrap(), brute.best(codes, &race.rival));
        prop_assert_eq!((odds.best, odds.is_exact), (best, true));
        prop_assert_eq!(odds.own, brute.points(codes, &race.rival, guess));
        let reply = race.reply_disguised(BuiltIn::Master, seed as u32).unwrap();
        for guess in [odds.best_guess, reply.guess] {
            prop_assert_eq!(brute.points(codes, &race.rival, guess), best);
        }
    }
}

/// Each turn of seeded duels between a casual player and every opponent: the race, and the code.
fn turns() -> impl Iterator<Item = (BuiltIn, Race, Code)> {
    let games = ["", "rules=digits", "rules=lock", "pegs=3&guesses=3", "rules=easy"].map(rules);
    let duels = games.into_iter().flat_map(|rules| (0..24).map(move |seed| (rules, seed)));
    duels.flat_map(|(rules, seed)| {
        let (code, players) = (rules.random_code(&mut rng(!seed)), casual_game(rules, 0.9, seed));
        opponents().into_iter().flat_map(move |strategy| {
            let (mut own, mut turns) = (Vec::<Row>::new(), Vec::new());
            while own.len() < players.len() && own.last().is_none_or(|it| !it.clue().is_win()) {
                let race = race(rules, &own, &players[..=own.len()]);
                own.push(rules.row(code, race.reply_disguised(strategy, 7).unwrap().guess));
                turns.push((strategy, race, code));
            }
            turns
        })
    })
}

#[test]
fn every_line_that_an_opponent_says_is_true() {
    let mut said = BTreeSet::new();
    for (strategy, race, code) in turns() {
        let (reply, rules) = (race.reply_disguised(strategy, 7).unwrap(), race.own.rules());
        let (codes, theirs) = (race.own.codes(), race.rival.codes().len());
        let (does_fit, is_last) =
            (codes.contains(&reply.guess), race.rival.rows().len() == rules.guesses());
        let largest = |guess| race.own.split(guess).iter().map(|it| it.codes().len()).max();
        assert!(
            does_fit || !(is_last || race.rival.is_cracked()),
            "only a hit could help: {race:?}"
        );
        let is_true = match reply.motive {
            Motive::OnlyCode => codes == [reply.guess],
            Motive::LastChance => race.rival.is_cracked(),
            Motive::LastGuess => is_last,
            Motive::Gamble => does_fit && codes.len() > 1 && theirs == 1,
            Motive::Settle => !does_fit && theirs == 1,
            Motive::Race { rival, fits } => {
                (rival, fits, strategy) == (theirs, does_fit, BuiltIn::Master)
            }
            Motive::Habit { fits } if strategy == BuiltIn::Knuth => {
                fits == does_fit
                    && largest(reply.guess) == largest(strategy.next_move(&race.own).unwrap().guess)
            }
            Motive::Habit { fits } => fits == does_fit && (fits || strategy != BuiltIn::Tracker),
        };
        assert!(is_true, "{strategy:?}, {reply:?} in {race:?}");

        let rows = [race.own.rows(), &[rules.row(code, reply.guess)]].concat();
        let left = if reply.guess == code { 0 } else { fitting(rules, &rows).len() };
        assert_eq!(reply.left_after(rules.score(code, reply.guess)), left);
        let line = english().mind(rules, strategy, &rows, &reply).unwrap();
        assert_eq!(line.contains("probing"), !does_fit && strategy != BuiltIn::Novice, "{line}");
        if said.insert(format!("{:?}", reply.motive).split(' ').next().unwrap().to_owned()) {
            assert_said_everywhere(|text| text.mind(rules, strategy, &rows, &reply).unwrap());
        }
    }
    assert_eq!(said.len(), 7, "{said:?}");
}

#[test]
fn master_weighs_a_hit_against_a_draw_where_alone_it_would_probe() {
    let (cracked, close) = ("bbww=- ggyy=- oorr=cccc", "bbww=- ggyy=- oorr=mmmm");
    for (own, rival, fits, line) in [
        ("bbwg=ccc bbwy=ccc", cracked, true, "You cracked my code, so only a hit could save me."),
        ("bbwg=cc gwyy=mm", close, true, "You are one guess from my code, so I have to gamble."),
        // Four sure draws are worth more than one win and one draw.
        ("bbwg=ccc bbwy=ccc", close, false, "You are one guess from my code, so I am probing"),
    ] {
        let race = classic(own, rival);
        let (reply, alone) =
            (race.reply(BuiltIn::Master).unwrap(), BuiltIn::Master.guess(&race.own));
        assert_eq!([alone.unwrap(), reply.guess].map(|it| race.own.is_possible(it)), [false, fits]);
        let played =
            [race.own.rows(), &[Rules::CLASSIC.row(race.own.codes()[1], reply.guess)]].concat();
        assert!(
            english()
                .mind(Rules::CLASSIC, BuiltIn::Master, &played, &reply)
                .unwrap()
                .starts_with(line)
        );
    }
}

#[test]
fn a_guess_that_was_not_the_reply_gets_no_reason() {
    let reply = classic("", "bbww=-").reply(BuiltIn::Master).unwrap();
    let other = rows(Rules::CLASSIC, "rrrr=c");
    assert_eq!(english().mind(Rules::CLASSIC, BuiltIn::Master, &other, &reply), None);
}

#[test]
fn where_the_race_is_too_large_master_plays_as_alone() {
    let race = race(Rules::SUPER, &[], &rows(Rules::SUPER, "bbwwg=m"));
    let reply = race.reply(BuiltIn::Master).unwrap();
    assert_eq!((Some(reply.guess), reply.is_proven), (BuiltIn::Master.guess(&race.own), false));
}
