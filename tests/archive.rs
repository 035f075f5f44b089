//! Export and import, and the sample of every stored format.

mod support;

use mastermind::{
    Rules,
    game::{
        Answered, Game, Match, Mistake, Moment, Pad, Playable, PracticeSet, Sent, Settings, Solo,
    },
    puzzle::course::Progress,
    round::Difficulty,
    storage::{
        Import, ImportReport, Refused, Save, Saves, Store, check_archive_size, read_archive, slots,
        write_archive,
    },
};
use proptest::prelude::*;
use support::*;

/// Released: it must open, whole, in every later version.
const SAMPLE: &str = include_str!("data/export-v1.json");

/// Imports a few saves at a time, as the page does.
fn import(store: &mut Store, saves: Saves) -> Result<ImportReport, Refused> {
    let mut import = Import::new(saves);
    loop {
        if let Some(report) = import.step(store, 3)? {
            return Ok(report);
        }
    }
}

fn sample() -> Saves {
    let file: serde_json::Value = serde_json::from_str(SAMPLE).unwrap();
    let saves = file["saves"].as_object().unwrap().iter();
    saves.map(|(slot, text)| (slot.clone(), text.as_str().unwrap().to_owned())).collect()
}

/// Each save is read, and written again in the newest version with no field changed.
fn expect_to_write_the_same(saves: Saves) {
    fn rewritten<T: Save>(text: &str) -> String {
        T::from_text(text).unwrap().to_text()
    }
    for (slot, text) in saves.into_iter().filter(|(slot, _)| !slot.starts_with("aside")) {
        let rewrite = match slot.as_str() {
            "settings" => rewritten::<Settings>,
            "course" => rewritten::<Progress>,
            _ if slot.starts_with("sheet") => rewritten::<Match>,
            _ if slot.starts_with("sent") => rewritten::<Sent>,
            "practice" => rewritten::<PracticeSet>,
            _ if slot.starts_with("answer") => rewritten::<Answered>,
            _ if slot.starts_with("mistake") => rewritten::<Mistake>,
            "judged" => continue,
            "solver" => rewritten::<Pad>,
            _ => rewritten::<Game>,
        };
        assert_eq!(fields(&rewrite(&text)), fields(&in_newest_version(&text)));
    }
}

fn in_newest_version(text: &str) -> String {
    format!("{}v=8", text.rsplit_once("v=").unwrap().0).replace("&warn&", "&fit=check&")
}

fn fields(text: &str) -> std::collections::BTreeSet<&str> {
    text.split('&').collect()
}

#[test]
fn version_2_saves_open_whole() {
    let saves = read_archive(include_str!("data/export-v1-saves-v2.json")).unwrap();
    let mut store = Memory::new().store();
    import(&mut store, saves.clone()).unwrap();
    expect_to_write_the_same(saves);
    assert_eq!(
        english().say(&history(&store)[0].category().unwrap()),
        "4 pegs · 6 colors (KBYWRE) · 10 guesses"
    );
}

#[test]
fn version_3_saves_open_whole() {
    let saves = read_archive(include_str!("data/export-v1-saves-v3.json")).unwrap();
    let mut store = Memory::new().store();
    let report = import(&mut store, saves.clone()).unwrap();
    assert_eq!(write_archive(store.export()), include_str!("data/export-v1-saves-v3.json"));
    expect_to_write_the_same(saves);
    assert_eq!(
        english().say(&report),
        "Imported 2 new games. Also added: the lessons done, a round of a match, a puzzle in progress, sent links and matches."
    );
}

#[test]
fn version_4_to_8_saves_open_whole() {
    for file in [
        include_str!("data/export-v1-saves-v4.json"),
        include_str!("data/export-v1-saves-v5.json"),
        include_str!("data/export-v1-saves-v6.json"),
        include_str!("data/export-v1-saves-v7.json"),
        include_str!("data/export-v1-saves-v8.json"),
    ] {
        let (saves, mut store) = (read_archive(file).unwrap(), Memory::new().store());
        import(&mut store, saves.clone()).unwrap();
        assert_eq!(write_archive(store.export()), file);
        expect_to_write_the_same(saves);
    }
}

#[test]
fn version_1_opens_whole() {
    let mut store = Memory::new().store();
    assert_eq!(read_archive(SAMPLE), Ok(sample()));
    assert_eq!(import(&mut store, sample()).map(|it| it.new_games), Ok(5));
    assert_eq!(write_archive(store.export()), SAMPLE);
    expect_to_write_the_same(sample());
    let endings: Vec<_> = history(&store)
        .iter()
        .map(|game| {
            format!("{}: {}", english().say(&game.category().unwrap()), english().headline(&**game))
        })
        .collect();
    assert_eq!(
        endings,
        [
            "Classic · Challenge: You won in 2 guesses",
            "Digits · Duel: You won in 2 guesses",
            "Classic: You won in 4 guesses",
            "3 pegs · 6 colors · 10 guesses · a mark per peg · devious: You gave up",
            "Classic · Daily: You won in 2 guesses",
        ]
    );
}

#[test]
fn a_file_saved_again_by_an_editor_reads_the_same() {
    let windows = format!("\u{feff}{}", SAMPLE.replace("  ", "\t").replace('\n', "\r\n"));
    let escaped = SAMPLE.replace('&', "\\u0026").replace("1,\n", "1.0,").replace('\n', "");
    for text in [windows, escaped] {
        assert_eq!(read_archive(&text), Ok(sample()));
    }
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    for (file, cause) in [
        (String::new(), "is empty"),
        ("[1]".into(), "not a Mastermind export"),
        ("{\"version\": 1}".into(), "not a Mastermind export"),
        (SAMPLE[..200].into(), "cut short"),
        (SAMPLE.replace("1,\n", "1\n"), "line 4 is not valid JSON"),
        (SAMPLE.replace("\"version\": 1", "\"version\": 2"), "newer version"),
        (SAMPLE.replace("warn&v=1", "warn&v=99"), "newer version"),
        (SAMPLE.replace("secret=gory", "secret=gor"), "entry \"play\""),
        (
            SAMPLE.replace("game:daily-2026-12-25", "game:daily-2026-12-24"),
            "entry \"game:daily-2026-12-24\"",
        ),
        (format!("{{\"a\":{}", "[".repeat(100_000)), "not valid JSON"),
    ] {
        let error = english().say(&read_archive(&file).unwrap_err());
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_file_over_ten_megabytes_is_refused() {
    assert_eq!(check_archive_size(10_000_000), Ok(()));
    let error = english().say(&check_archive_size(10_000_001).unwrap_err());
    assert!(error.contains("over 10 MB"), "{error}");
}

#[test]
fn a_damaged_save_does_not_spoil_the_export() {
    let file = write_archive(vec![("play".into(), "\"<oops>\n".into())]);
    assert_eq!(read_archive(&file), Ok(vec![("aside:0:play".into(), "\"<oops>\n".into())]));
}

#[test]
fn an_import_replaces_an_untouched_game_but_not_one_under_way() {
    for is_under_way in [false, true] {
        let mut store = Memory::new().store();
        let mut ours =
            Solo::random(Rules::SUPER, Difficulty::default(), Moment::new(1, 0), &mut rng(1));
        if is_under_way {
            play(&mut ours, Rules::SUPER.parse_code("bbbbb").unwrap()).unwrap();
        }
        store.put(&play_slot(""), &ours);
        import(&mut store, sample()).unwrap();
        assert_eq!(store.get(&play_slot("")) == Some(ours), is_under_way);
    }
}

#[test]
fn an_import_says_what_it_added_kept_and_left_out() {
    let mut store = Memory::new().store();
    let mut ours =
        Solo::random(Rules::SUPER, Difficulty::default(), Moment::new(1, 0), &mut rng(1));
    play(&mut ours, Rules::SUPER.parse_code("bbbbb").unwrap()).unwrap();
    store.put(&play_slot(""), &ours);
    store.put(&slots::settings(), &Settings::default());
    assert_eq!(
        english().say(&import(&mut store, sample()).unwrap()),
        "Imported 5 new games. Also added: a challenge in progress, the duel in progress and the \
         Solver's rows. Left out, to keep your own: the game in progress and the settings."
    );
    // A finished game stands in nobody's way.
    ours.give_up();
    store.put(&play_slot(""), &ours);
    assert_eq!(
        english().say(&import(&mut store, sample()).unwrap()),
        "Imported 0 new games. 5 games were here already. Also added: the game in progress. \
         Left out, to keep your own: the settings."
    );
}

#[test]
fn the_same_save_in_an_older_version_is_no_news() {
    let mut store = Memory::new().store();
    let live = sample().into_iter().filter(|(slot, _)| !slot.starts_with("aside"));
    import(&mut store, live.map(|(slot, text)| (slot, in_newest_version(&text))).collect())
        .unwrap();
    assert_eq!(
        import(&mut store, sample()),
        Ok(ImportReport { known_games: 5, ..Default::default() })
    );
}

#[test]
fn a_game_given_up_elsewhere_ends_here_too() {
    for has_moved_on in [false, true] {
        let (mut here, mut there) = (Memory::new().store(), Memory::new().store());
        let fresh = |seed| {
            Solo::random(Rules::SUPER, Difficulty::default(), Moment::new(1, 0), &mut rng(seed))
        };
        let mut game = fresh(1);
        play(&mut game, Rules::SUPER.parse_code("bbbbb").unwrap()).unwrap();
        here.put(&play_slot(""), &game);
        game.give_up();
        there.put(&play_slot(""), &game);
        if has_moved_on {
            there.put(&play_slot(""), &fresh(2));
        }
        assert_eq!(
            english().say(&import(&mut here, there.export()).unwrap()),
            "Imported 1 new game. Ended, as on the other device: the game in progress."
        );
        assert_eq!(here.get(&play_slot("")), Some(game));
    }
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn an_import_is_all_or_nothing_and_safe_to_repeat(here in prop::sample::subsequence(sample(), 0..8), room in 0..2200usize) {
        let memory = Memory::new();
        let mut store = memory.store();
        import(&mut store, here).unwrap();
        memory.room.replace(room.max(memory.used()));
        let before = memory.snapshot();
        if import(&mut store, sample()).is_ok() {
            prop_assert_eq!(import(&mut store, sample()), Ok(ImportReport { known_games: 5, ..Default::default() }));
            prop_assert_eq!(store.export(), sample());
        } else {
            prop_assert_eq!(memory.snapshot(), before);
        }
    }

    #[test]
    fn a_garbled_file_is_refused_or_holds_only_readable_saves(at in 0..SAMPLE.len(), junk: Option<u8>) {
        let mut bytes = SAMPLE.as_bytes().to_vec();
        bytes.splice(at..=at, junk);
        if let Ok(saves) = read_archive(&String::from_utf8_lossy(&bytes)) {
            let mut store = Memory::new().store();
            let games = import(&mut store, saves).unwrap().new_games;
            prop_assert_eq!((history(&store).len(), store.next_trouble()), (games, None));
        }
    }
}
