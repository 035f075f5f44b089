//! `mastermind duel` and `mastermind next --rival`.

#![cfg(feature = "cli")]

#[path = "support/terminal.rs"]
mod terminal;

use serde_json::{Value, json};
use terminal::run;

#[test]
fn a_mistyped_line_costs_no_turn() {
    let input =
        [b"bbx\nOrange orange red white\r\n\n\xff\nbby\nhint\n".as_slice(), b"bbyr\n"].concat();
    let (status, out, errors) = run("duel --secret bbyr", input);
    assert_eq!((status, errors.lines().count()), (0, 4), "{errors}");
    assert!(out.contains("\ncccc\nMaster's guess 1: bbbb=-\n"), "{out}");
    assert!(out.contains("You won in 1 guess\nSecret: bbyr\nBest of five: you 1, Master 0.\n"));
}

#[test]
fn the_end_of_input_ends_it_quietly_and_keeps_the_secret() {
    for input in ["", "oorw\n", "oorw\nbbww", "oorw\nquit\nbbyr\n"] {
        let (status, out, errors) = run("duel --secret bbyr", input);
        assert_eq!((status, errors.as_str(), out.contains("bbyr")), (0, "", false), "{input}");
    }
    assert!(run("--cheat duel --secret bbyr", "").1.contains("bbyr"));
}

#[test]
fn a_contest_goes_on_until_it_is_decided() {
    // Tracker always hits at once, so the player draws or loses.
    let arguments =
        "duel --pegs 2 --colors 2 --repeats no --guesses 1 --strategy tracker --code bw";
    let (status, out, _) = run(arguments, format!("bw\n{}", "y\nbw\nbw\n".repeat(5)));
    let scores: Vec<_> = out.lines().filter(|it| it.starts_with("Best of five")).collect();
    assert_eq!((status, scores.len()), (0, 6));
    assert!(scores.iter().all(|it| it.contains("you 0")));
    assert!(out.contains("Tracker wins this time.") || out.contains("finish level"), "{out}");
}

#[test]
fn a_bad_argument_is_named_before_the_duel_begins() {
    for (arguments, reason) in [
        ("duel --code bbx", "--code: "),
        ("duel --secret bb", "--secret: "),
        ("duel --strategy knuth --pegs 6", "up to 32,768 codes"),
        ("duel --pegs 8 --colors 10", "up to 1,000,000 codes"),
    ] {
        let (status, out, errors) = run(arguments, "");
        assert!(status == 2 && out.is_empty() && errors.contains(reason), "{arguments}: {errors}");
    }
}

#[test]
fn next_minds_the_rival() {
    let next = |more: &str| {
        let (_, out, _) = run(&format!("next bbwg=cc bbyo=cc --json {more}"), "");
        serde_json::from_str::<Value>(&out).unwrap()
    };
    let fits = |guess: &Value| {
        let arguments = format!("fit bbwg=cc bbyo=cc --json --guess {}", guess.as_str().unwrap());
        !run(&arguments, "").1.contains("false")
    };
    assert!(!fits(&next("")["guess"]));
    for strategy in ["master", "knuth", "novice", "entropy"] {
        let json =
            next(&format!("--rival bbww=- --rival ggyy=- --rival oorr=cccc --strategy {strategy}"));
        assert!(fits(&json["guess"]), "{strategy}");
        assert_eq!([&json["left"], &json["rival_left"]], [&next("")["left"], &json!(1)]);
    }
    assert_eq!(run("next --rival bbww=cm", "").1, "bbwg\n");
}

#[test]
fn next_refuses_rows_that_no_duel_could_have() {
    for (arguments, expected, reason) in [
        ("bbwg=c --rival bbww=-", 2, "--rival: the other side moves first"),
        ("--rival bbww=- --rival ggyy=-", 2, "must be 1, not 2"),
        ("--rival bbxw=-", 2, "--rival: row 1"),
        ("bbwg=c --rival bbww=- --rival bbbb=c", 1, "--rival: no code fits"),
        ("bbwg=c --rival bbww=cccc --rival bbww=cccc", 2, "over after round 1"),
        ("bbwg=cccc --rival bbww=- --rival ggyy=-", 2, "over after round 1"),
    ] {
        let (status, out, errors) = run(&format!("next {arguments}"), "");
        assert!(
            status == expected && out.is_empty() && errors.contains(reason),
            "{arguments}: {errors}"
        );
    }
}
