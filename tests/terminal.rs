#![cfg(feature = "cli")]

#[path = "support/terminal.rs"]
mod terminal;

use std::io::Write;

use serde_json::json;
use terminal::*;

#[test]
fn the_transcripts_in_the_docs_are_true() {
    let blocks = include_str!("../docs/terminal.md").split("```console\n").skip(1);
    let sessions: Vec<_> = blocks
        .flat_map(|block| block.split("```").next().unwrap().split("$ mastermind").skip(1))
        .collect();
    assert!(sessions.len() >= 2);
    for session in sessions {
        let (arguments, transcript) = session.split_once('\n').unwrap();
        let (mut typed, mut printed, mut is_prompted) = (String::new(), String::new(), false);
        for line in transcript.split_inclusive('\n') {
            if is_prompted { &mut typed } else { &mut printed }.push_str(line);
            is_prompted =
                line.ends_with("(y/n)\n") || (line.starts_with("Guess ") && line.ends_with(":\n"));
        }
        let (_, out, errors) = run(arguments, typed);
        assert_eq!(out + &errors, printed, "mastermind{arguments}");
    }
}

#[test]
fn a_bad_line_costs_no_guess() {
    let input =
        [b"bbx\n\xff\xfe\n\n".as_slice(), &[b'b'; 10_000], b"\nBlue Blue Yellow Red\r\n"].concat();
    let (status, out, errors) = run("--secret bbyr", input);
    assert_eq!((status, errors.lines().count()), (0, 4));
    assert!(errors.contains("\"x\" is not a color"));
    assert!(out.contains("\ncccc\nYou won in 1 guess.\n"));
}

#[test]
fn a_loss_shows_the_secret_and_offers_another_game() {
    let (status, out, _) = run("play --secret 0395 --rules digits --guesses 1", "3097\ny\n");
    assert_eq!(status, 0);
    assert!(out.contains("\nmmc-\nYou lost: no guesses are left.\nSecret: 0395\nType review"));
    assert_eq!((out.matches("Guess 1 of 1").count(), out.matches("Secret").count()), (2, 1));
}

#[test]
fn the_game_gives_hints_help_and_a_review_and_reads_lone_carriage_returns() {
    let (status, out, errors) =
        run("--secret bbyr", "help\rwwgg\rhint\r\nHint\rbbyr\rreview\ry\rquit\rbbbb\r");
    assert_eq!((status, errors.as_str()), (0, ""));
    for part in [
        "such as bwgy",
        "So there is no white or green.\n256 codes",
        "Try ",
        "You won in 2",
        "1. wwgg=-  1296 -> 256",
    ] {
        assert!(out.contains(part), "{part} is not in {out}");
    }
    assert!(out.ends_with("Guess 1 of 10:\n"));
}

#[test]
fn other_symbols_and_a_guess_limit() {
    let out = |arguments: &str| run(arguments, "").1;
    assert!(out("next --json --rules bulls --symbols 123456789 4271=1,2").contains("\"left\":180"));
    assert_eq!(out("next --symbols 123456 --strategy knuth"), "1122\n");
    let rows = "bbbb=c wwww=cc bwww=ccc bwwb=ccc";
    assert!(!out(&format!("next {rows}")).starts_with("bww"));
    assert_eq!(
        out(&format!("next {rows} --guesses 5 --json")),
        "{\"guess\":\"bwwg\",\"left\":4,\"wins\":1,\"wins_exact\":true}\n"
    );
}

#[test]
fn next_minds_the_limit_until_it_is_past() {
    let rows = "bbbb=ccc wwww=- bbbw=ccc bbww=cc bwww=c wbww=c wwbw=c bwbw=cc wbbw=cc";
    assert_eq!(run(&format!("next {rows}"), ""), (0, "bbbg\n".into(), String::new()));
    assert_eq!(run(&format!("next {rows} --guesses 20"), "").1, "bbgy\n");
    let (status, out, errors) = run(&format!("next {rows} --guesses 9"), "");
    assert_eq!((status, out.as_str()), (0, "bbgy\n"));
    assert!(errors.starts_with("No guess is left"), "{errors}");
}

#[test]
fn the_costs_of_a_review_add_up_and_only_a_whole_game_has_a_skill() {
    let lost = run("review rowr bbbb wwww gggg yyyy bbww ggyy owbb wogg oowy worr", "").1;
    let after = |words| {
        let figure = |rest: &str| rest[..4].replace('.', "").parse::<u32>().ok();
        lost.split(words).skip(1).filter_map(figure).sum::<u32>()
    };
    assert_eq!([after(": cost "), after("your choices ")], [655, 655]);
    assert!(lost.contains("Skill") && !run("review rowr bbwg", "").1.contains("Skill"));
}

#[test]
fn up_to_the_limit_on_rows_single_rows_are_cited() {
    let many = "bbww=cc ".repeat(127);
    assert!(
        run(&format!("next {many} bbww=-"), "").2.contains("Rows 1 and 128 cannot both be right.")
    );
    let (status, _, errors) = run(&format!("hint {many} oooo=- oooo=-"), "");
    assert_eq!(
        (status, errors.as_str()),
        (2, "error: there can be up to 128 rows, and these are 129\n")
    );
}

#[test]
fn a_closed_pipe_ends_the_game_quietly() {
    let mut child = spawn("play");
    drop(child.stdout.take());
    let _ = child.stdin.take().unwrap().write_all(b"bbbb\nwwww\n");
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn a_bad_argument_is_named_with_status_2() {
    for (arguments, cause) in [
        ("score bbyr bby", "guess \"bby\": a code has 4 pegs"),
        ("--pegs 9", "pegs must be 2 to 8"),
        ("play --rules bulls --colors 3", "4 pegs need at least 4 digits"),
        ("--secret zzzz", "secret \"zzzz\""),
        ("--cheat score bbyr bbyr", "only with play"),
        ("next bbww", "row 1, \"bbww\""),
        ("next --pegs 8 --colors 10", "up to 1,000,000 codes"),
        ("evaluate --pegs 6 --strategy knuth", "up to 32,768 codes"),
        ("evaluate --search --pegs 7 --colors 8", "up to 1,000,000 codes"),
        ("evaluate --worst 5", "--search"),
        ("evaluate --search --checkpoint Cargo.toml", "no checkpoint"),
        ("puzzle --rules easy --grade medium", "no medium puzzle"),
        ("fit --guess b?? bbww=c", "guess \"b??\": a code has 4 pegs, and this has 3"),
        ("fit --rules bulls --guess 11__", "1 is repeated"),
        ("review bbyr bbyr bbww", "guess 1 is the secret"),
    ] {
        let (status, out, errors) = run(arguments, "");
        assert_eq!((status, out.as_str()), (2, ""), "{arguments}");
        assert!(errors.contains(cause), "{errors}");
    }
}

#[test]
fn json_has_the_promised_fields() {
    let json =
        |arguments| serde_json::from_str::<serde_json::Value>(&run(arguments, "").1).unwrap();
    assert_eq!(
        json("next bbww=1,1 --strategy knuth --json"),
        serde_json::json!({"guess": "bbgy", "left": 208})
    );
    assert_eq!(
        json("evaluate --json --strategy knuth"),
        serde_json::json!({"codes": 1296, "total": 5801, "worst": 5, "histogram": [1, 6, 62, 533, 694]})
    );
    assert_eq!(
        json("fit bbwg=cm wyyo=m --guess bgyr --json"),
        serde_json::json!({"rows": [{"fits": true, "would": "cm"}, {"fits": false, "would": "c"}]})
    );
    assert_eq!(
        json("fit --pegs 8 --colors 10 bbbbwwww=- gggggggg=c --guess blue,_,_,_,????  --json"),
        serde_json::json!({"rows": [{"fits": false}, {"fits": true}]})
    );
    let built = json("fit bbwg=cm wyyo=m --json");
    assert!(
        built["guess"] == "orbg"
            && built["steps"][0]["chosen"] == true
            && built["steps"][4]["technique"] == "rest"
    );
    let poor = &json("review ygww bbbb rboy --json")["turns"][1];
    assert!(poor["breaks"] == serde_json::json!([1]) && poor["better_guess"].is_string());
    let step = &json("hint bbww=c bbwg=cc --json")["steps"][0];
    assert_eq!(
        (&step["level"], &step["rows"], &step["uses"]),
        (&2.into(), &[1, 2].into(), &serde_json::json!([]))
    );
    assert_eq!(step["facts"], serde_json::json!([{"symbol": "g", "place": 4, "is": true}]));
    let all = json("hint bbww=c wwgg=cm ggyy=m --all --json");
    let supposed = all["steps"].as_array().unwrap().iter().find(|step| step["level"] == 3).unwrap();
    assert!(all["left"] == 8 && supposed["suppose"].is_object() && supposed["because"].is_array());
    assert_eq!(json("evaluate --search --json --pegs 3")["total"], 854);
    assert_eq!(
        json("review bbyr bbww --json --guesses 1"),
        serde_json::json!({"turns": [{
            "guess": "bbww", "clue": "cc", "before": 1296, "after": 114,
            "total": 5702, "best_total": 5625, "best_guess": "bbwg", "exact": true,
            "verdict": "best", "breaks": [], "remark": "A good first guess.",
            "limit": {"guesses_left": 1, "wins": 1, "best_wins": 1, "best_guess": "bbww", "exact": true},
        }]})
    );
}

#[test]
fn a_drill_has_every_right_answer_and_takes_the_rules_that_are_given() {
    let drill = |flags: &str| -> serde_json::Value {
        serde_json::from_str(&run(&format!("drill --seed 3 --json {flags}"), "").1).unwrap()
    };
    for kind in ["score", "breaks", "fit", "solve"] {
        let task = drill(&format!("--kind {kind} --rating 1100"));
        let text = |value: &serde_json::Value| value.as_str().unwrap().to_owned();
        let builder =
            mastermind::Rules::CLASSIC.to_builder().symbols(&text(&task["symbols"])).unwrap();
        let rules = builder
            .pegs(task["pegs"].as_u64().unwrap() as usize)
            .repeats(task["repeats"] == true)
            .build()
            .unwrap();
        let code = |name: &str| rules.parse_code(&text(&task[name])).unwrap();
        let rows: Vec<_> = task["rows"]
            .as_array()
            .unwrap()
            .iter()
            .map(|it| rules.parse_row(&text(it)).unwrap())
            .collect();
        let expected: serde_json::Value = match kind {
            "score" => vec![rules.score(code("code"), code("guess")).to_string()].into(),
            "breaks" => (1..=rows.len())
                .filter(|it| !rules.fits(code("code"), &rows[it - 1..*it]))
                .collect(),
            _ => {
                rules.codes().filter(|&it| rules.fits(it, &rows)).map(|it| it.to_string()).collect()
            }
        };
        assert_eq!((&task["kind"], &task["answers"]), (&kind.into(), &expected));
    }
    let digits = drill("--kind prove --rules bulls");
    assert_eq!((&digits["symbols"], digits["goal"].is_string()), (&"0123456789".into(), true));
    for (flags, cause) in [
        ("--rating 399", "400..=2400"),
        ("--kind quiz", "score, breaks"),
        ("--pegs 8 --colors 10", "1,000,000"),
    ] {
        let (status, _, error) = run(&format!("drill {flags}"), "");
        assert!(status == 2 && error.contains(cause), "{error}");
    }
}

#[test]
fn clues_that_no_code_fits_give_status_1() {
    for command in ["next", "hint", "fit", "fit --guess bbyr"] {
        let (status, out, errors) = run(&format!("{command} bbww=cc ooyy=c bbww=-"), "");
        assert_eq!((status, out.as_str()), (1, ""));
        assert!(errors.contains("Rows 1 and 3 cannot both be right."), "{errors}");
    }
}

#[test]
fn a_game_is_played_in_another_language() {
    let typed = "blau blau weiß weiß\ntipp\nbbyr\nanalyse\nnein\n";
    let (status, out, _) = run("play --secret bbyr --lang de-AT", typed);
    assert_eq!(status, 0);
    for line in
        ["Versuch 1 von 10:\ncc\n", "Codes sind übrig.", "Geknackt in 2 Versuchen.", "Können: "]
    {
        assert!(out.contains(line), "{line} is not in {out}");
    }
    let (status, _, error) = run("score bbyr bbyr --lang xx", "");
    assert!(status == 2 && error.contains("de, en, es, fr, ja or zh"), "{error}");
}

#[test]
fn json_is_the_same_in_every_language() {
    for command in
        ["next bbww=cc", "hint --all bbww=c bbwg=cc", "review bbyr bbww bbyr", "puzzle --seed 1"]
    {
        assert_eq!(
            run(&format!("{command} --json --lang ja"), ""),
            run(&format!("{command} --json"), "")
        );
    }
}

fn solved(flags: &str, input: impl AsRef<[u8]>) -> (i32, serde_json::Value) {
    let (status, out, _) = run(&format!("solve --json {flags}"), input);
    (status, serde_json::from_str(&out).unwrap())
}

#[test]
fn solve_reads_a_post_in_utf_8_or_16_and_gives_the_answer_with_its_reasons() {
    let post = "Lock\r\n682 one is right and in its place\r\n614 0A1B\r\n206 ⚪⚪\r\n738 nichts stimmt\r\n780 0,1\r\n";
    let wide: Vec<_> =
        "\u{feff}".encode_utf16().chain(post.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    let (status, json) = solved("", post);
    assert_eq!((status, &json["left"], &json["codes"]), (0, &json!(1), &json!(["042"])));
    assert_eq!(json["rows"], json!(["682=c", "614=m", "206=mm", "738=-", "780=m"]));
    assert_eq!(solved("", wide), (0, json));
    let (_, out, errors) = run("solve", post);
    assert!(out.contains("Just one code fits.\n042\n\nRow 4 has no markers"), "{out}");
    assert_eq!(errors, "Skipped: \"Lock\"\n");
}

#[test]
fn solve_lists_twenty_codes_and_the_other_ways_to_read_a_post() {
    let (status, open) = solved("--pegs 4 --repeats no", "1234 1A0B");
    assert_eq!(
        (status, &open["left"], open["codes"].as_array().unwrap().len()),
        (0, &json!(480), 20)
    );
    assert_eq!(open["otherwise"]["repeats"], true);
    let (status, none) = solved("", "5190=4,1");
    assert_eq!(
        (status, &none["left"], &none["conventions"][0]["name"]),
        (1, &json!(0), &json!("total-first"))
    );
    let (status, none) = solved("--rules lock", "123 1,0\n456 0,0\n789 0,0\n023 0,0");
    assert_eq!((status, &none["otherwise"]["codes"]), (1, &json!(["111"])));
}

#[test]
fn solve_refuses_what_it_cannot_read_with_its_cause() {
    for (arguments, input, cause) in [
        (
            "solve",
            b"682 1,0\n614 one is right".as_slice(),
            "Line 2: \"one is right\" does not settle",
        ),
        ("solve", b"", "There is no row here"),
        ("solve", b"614 un chiffre mal plac\xe9", "not text in UTF-8"),
        ("solve", &[b'0'; 10_001], "over 10,000 characters"),
        ("solve", b"12345678 1,0", "up to 1,000,000 codes"),
        ("solve no-such-file", b"", "\"no-such-file\": "),
        ("solve --pegs 9", b"", "pegs must be 2 to 8"),
    ] {
        let (status, out, errors) = run(arguments, input);
        assert!((status, out.as_str()) == (2, "") && errors.contains(cause), "{errors}");
    }
}
