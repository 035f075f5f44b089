//! Shared by the tests, each of which uses only a part.
#![allow(dead_code)]

pub mod brute_force;
pub mod models;
pub mod player;
pub mod posts;

use std::{
    cell::RefCell,
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
    sync::LazyLock,
};

use mastermind::{
    coach::Fact,
    game::{Aids, CheckError, Game, HintIntent, Intent, Moment, News, Playable, Sitting, Solo},
    links::{Link, Query},
    posts::Given,
    protocol::Question,
    round::{Difficulty, Transcript, editor::Edit},
    rules::{ClueKind, Code, PartialCode, Row, Rules, Symbol},
    solver::Position,
    storage::{Refused, Slot, Storage, Store, slots},
    text::Catalog,
};
use proptest::{prelude::*, test_runner::RngSeed};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1296),
        failure_persistence: None,
        ..Default::default()
    }
}

pub fn rng(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

const CHRISTMAS_2026: i32 = 20_812;

/// A moment by the local clock, some days after Christmas 2026.
pub fn at(days: i32, hour: i64, zone_hours: i16) -> Moment {
    let hours = i64::from(CHRISTMAS_2026 + days) * 24 + hour - i64::from(zone_hours);
    Moment::new(hours * 3_600_000, zone_hours * 60)
}

pub fn rules(query: &str) -> Rules {
    Query::parse(query).rules().unwrap()
}

pub fn rows(rules: Rules, text: &str) -> Vec<Row> {
    text.split_whitespace().map(|row| rules.parse_row(row).unwrap()).collect()
}

/// The row of a pasted line, if it has one under some rules.
pub fn pasted_row(text: &Catalog, rules: Rules, line: &str) -> Option<Row> {
    text.reader().read(line, &Given::all_of(rules)).ok()?.rows().ok()?[0].usual()
}

pub fn english() -> &'static Catalog {
    Catalog::english()
}

pub fn catalogs() -> &'static [Catalog] {
    static ALL: LazyLock<Vec<Catalog>> =
        LazyLock::new(|| Catalog::languages().map(|tag| Catalog::load(tag).unwrap()).collect());
    &ALL
}

/// Each language says it in whole sentences of its own.
pub fn assert_said_everywhere(say: impl Fn(&Catalog) -> String) {
    let said: BTreeSet<_> = catalogs().iter().map(say).collect();
    assert_eq!(said.len(), catalogs().len(), "{said:?}");
    for it in said {
        assert!(
            it.ends_with(['.', '。', '!', '！']) && !it.contains(['{', '}']) && !it.contains("  "),
            "{it}"
        );
    }
}

pub fn position(rules: Rules, rows: &[Row]) -> Position {
    Position::start(rules).unwrap().after(rows)
}

pub fn hard_position(rules: Rules, rows: &[Row], hard: bool) -> Position {
    let difficulty = Difficulty { hard, devious: false };
    Position::of(&Transcript { rules, difficulty, rows: rows.to_vec() }).unwrap()
}

/// Rule sets of every kind with at most `most_codes` codes.
pub fn any_rules(most_codes: usize) -> impl proptest::strategy::Strategy<Value = Rules> {
    let mut all = Vec::new();
    for (pegs, colors) in (2..=8).flat_map(|pegs| (2..=10).map(move |colors| (pegs, colors))) {
        let kinds = ["counts", "places", "correct"].into_iter();
        for (repeats, clues) in kinds.flat_map(|clues| [("yes", clues), ("no", clues)]) {
            let preset = if (pegs + colors) % 3 == 0 { "bulls" } else { "classic" };
            let query = format!(
                "rules={preset}&pegs={pegs}&colors={colors}&repeats={repeats}&clues={clues}"
            );
            // Some of the games have symbols of their own.
            let symbols =
                [&"eaknirgbsw"[..colors], &"1234567890"[..colors], &"CABDEFGHIJ"[..colors]];
            let query = match symbols.get((pegs + 2 * colors) % 5) {
                Some(symbols) => format!("{query}&symbols={symbols}"),
                None => query,
            };
            all.extend(Query::parse(&query).rules().ok().filter(|r| r.code_count() <= most_codes));
        }
    }
    proptest::sample::select(all)
}

/// The same for a brute force, which `correct` clues make far deeper.
pub fn tiny_rules(most_codes: usize) -> impl proptest::strategy::Strategy<Value = Rules> {
    any_rules(most_codes)
        .prop_filter("too deep", |it| it.clues() != ClueKind::Correct || it.code_count() <= 16)
}

/// A secret, and the rows that up to `count` random guesses make against it, short of a win.
pub fn random_rows(rules: Rules, count: usize, seed: u64) -> (Code, Vec<Row>) {
    let rng = &mut rng(seed);
    let secret = rules.random_code(rng);
    let rows = (0..count).map(|_| rules.row(secret, rules.random_code(rng)));
    (secret, rows.filter(|row| !row.clue().is_win()).collect())
}

pub fn is_true_of(fact: Fact, code: Code) -> bool {
    let copies = |symbol| code.symbols().filter(|&it| it == symbol).count();
    match fact {
        Fact::Absent(symbol) => copies(symbol) == 0,
        Fact::At(symbol, place) => code.symbols().nth(place) == Some(symbol),
        Fact::Exactly(symbol, number) => copies(symbol) == usize::from(number),
        Fact::Present(symbol) => copies(symbol) > 0,
        Fact::AtLeast(symbol, number) => copies(symbol) >= number.into(),
        Fact::AtMost(symbol, number) => copies(symbol) <= number.into(),
        Fact::NotAt(symbol, place) => code.symbols().nth(place) != Some(symbol),
    }
}

pub fn fitting(rules: Rules, rows: &[Row]) -> Vec<Code> {
    rules.codes().filter(|&code| rules.fits(code, rows)).collect()
}

/// A game of someone who guesses a code that fits with the given chance, and otherwise anything.
pub fn casual_game(rules: Rules, care: f64, seed: u64) -> Vec<Row> {
    let rng = &mut rng(seed);
    let (secret, mut position) = (rules.random_code(rng), position(rules, &[]));
    let is_won = |rows: &[Row]| rows.last().is_some_and(|row| row.clue().is_win());
    while position.rows().len() < rules.guesses() && !is_won(position.rows()) {
        let guess = match rng.random_bool(care) {
            true => *position.codes().choose(rng).unwrap(),
            false => rules.random_code(rng),
        };
        position = position.after(&[rules.row(secret, guess)]);
    }
    position.rows().to_vec()
}

/// A code with some of its places opened: those whose bits are set.
pub fn opened(rules: Rules, code: Code, open: u8) -> PartialCode {
    let letter =
        |(place, it): (usize, Symbol)| if open >> place & 1 == 1 { '?' } else { it.letter() };
    rules.parse_partial_code(&code.symbols().enumerate().map(letter).collect::<String>()).unwrap()
}

pub fn variety(code: Code) -> usize {
    code.symbols().collect::<BTreeSet<_>>().len()
}

pub fn play(game: &mut dyn Playable, guess: Code) -> Result<(), CheckError> {
    game.desk_mut().editor.apply(Edit::Replace(guess));
    game.check()
}

/// Does what the page does: sends an intent, and has the worker answer what a hint then asks.
pub fn ask_hint(sitting: &mut Sitting, game: &mut dyn Playable, intent: HintIntent) -> Vec<News> {
    let mut news = sitting.act(game, Intent::Hint(intent), Aids::default());
    if let Some(asked) = sitting.hints(game).question() {
        let hinted = answer(&asked);
        news.extend(ask_hint(sitting, game, HintIntent::Reasoned(Box::new((asked, hinted)))));
    }
    if let Some(asked) = sitting.hints(game).wanted_guess(game) {
        let best = answer(&asked).unwrap();
        news.extend(ask_hint(sitting, game, HintIntent::Suggested(asked.transcript, best)));
    }
    news
}

pub fn take_hint(game: &mut dyn Playable) {
    ask_hint(&mut Sitting::new(game), game, HintIntent::Ask);
}

pub fn answer<Q: Question>(question: &Q) -> Q::Answer {
    question.answer(&mut |_| ()).unwrap()
}

pub fn link(query: &str) -> Link {
    Link::parse(query).0
}

/// The slot of Play under a query.
pub fn play_slot(query: &str) -> Slot<Solo> {
    slots::play(&link(query))
}

/// The finished games, the oldest first.
pub fn history(store: &Store) -> Vec<Game> {
    let mut games = store.all(&slots::RECORDS);
    games.sort_by_key(Game::place_in_history);
    games
}

/// A storage that several stores can share, as tabs do, with room for a set number of bytes.
#[derive(Clone)]
pub struct Memory {
    pub entries: Rc<RefCell<BTreeMap<String, String>>>,
    pub room: Rc<RefCell<usize>>,
}

impl Memory {
    pub fn new() -> Self {
        Self { entries: Rc::default(), room: Rc::new(RefCell::new(usize::MAX)) }
    }

    pub fn store(&self) -> Store {
        Store::new(Box::new(self.clone()))
    }

    pub fn snapshot(&self) -> BTreeMap<String, String> {
        self.entries.borrow().clone()
    }

    pub fn used(&self) -> usize {
        self.entries.borrow().iter().map(|(key, value)| key.len() + value.len()).sum()
    }
}

impl Storage for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.entries.borrow().get(key).cloned()
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), Refused> {
        let room = *self.room.borrow();
        let freed = self.get(key).map_or(0, |old| key.len() + old.len());
        if room != usize::MAX && self.used() - freed + key.len() + value.len() > room {
            return Err(Refused);
        }
        self.entries.borrow_mut().insert(key.into(), value.into());
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        self.entries.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.entries.borrow().keys().cloned().collect()
    }
}

/// The strategies that Duel offers.
pub fn opponents() -> Vec<mastermind::solver::BuiltIn> {
    mastermind::game::Rung::ALL.iter().filter_map(|it| it.strategy()).collect()
}
