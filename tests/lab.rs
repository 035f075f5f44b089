//! The terminal as a lab: other people's solvers, whole strategies, threads and checkpoints.

#![cfg(all(feature = "cli", unix))]

use std::{
    io::{BufRead, BufReader, Read},
    path::Path,
    process::{Child, Command, Stdio},
};

use serde_json::{Value, json};

fn spawn(arguments: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mastermind"));
    command.args(arguments).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// A child's standard error is ours, so this returns only once no child is left running.
fn run(arguments: &[&str]) -> (i32, String, String) {
    let output = spawn(arguments).wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn json(arguments: &str) -> Value {
    serde_json::from_str(&run(&arguments.split(' ').collect::<Vec<_>>()).1).unwrap()
}

fn signal(name: &str, child: &Child) {
    let kill = Command::new("sh").args(["-c", &format!("kill -{name} {}", child.id())]).status();
    assert!(kill.unwrap().success());
}

#[test]
fn the_example_solver_plays_as_tracker_does_and_is_told_where_it_loses() {
    let audit = |rules: &[&str]| -> Value {
        let (status, out, errors) =
            run(&[&["evaluate", "--json", "--command", "python3 examples/solver.py"], rules]
                .concat());
        assert_eq!((status, errors.as_str()), (0, ""));
        serde_json::from_str(&out).unwrap()
    };
    let classic = audit(&[]);
    assert_eq!(["total", "worst", "optimum"].map(|it| &classic[it]), [7471, 9, 5625]);
    let worst = &classic["losses"][0];
    assert_eq!(
        [&worst["rows"], &worst["guess"], &worst["better"]],
        [&json!([]), &json!("bbbb"), &json!("bbwg")]
    );
    for rules in
        ["--rules easy", "--pegs 3 --symbols 1234 --clues correct", "--colors 5 --repeats no"]
    {
        let own = audit(&rules.split(' ').collect::<Vec<_>>());
        assert_eq!(
            own["histogram"],
            json(&format!("evaluate --json --strategy tracker {rules}"))["histogram"]
        );
        assert_eq!(own["optimum"], json(&format!("evaluate --json --search {rules}"))["total"]);
    }
}

#[test]
fn a_program_that_fails_is_told_how_and_leaves_no_child() {
    let failures = [
        ("echo wwww; read clue", "stopped. The secret was bbbb, and the rows were wwww=-"),
        ("sleep 600 & echo pink; wait", "sent \"pink\", which is no code"),
        ("yes bbbb", "1,000 guesses in one game without a win. The secret was bbbw"),
        ("sleep 600", "nothing for 10 seconds"),
        ("printf bbww; sleep 600", "began a line and did not end it"),
        ("cat /dev/zero", "began a line and did not end it"),
        ("no-such-solver", "there were no rows yet"),
    ];
    // Side by side, since some take the whole ten seconds.
    std::thread::scope(|scope| {
        for (command, cause) in failures {
            scope.spawn(move || {
                let (status, out, errors) = run(&["evaluate", "--command", command]);
                assert!(
                    status == 3 && out.is_empty() && errors.contains(cause),
                    "{command}: {errors}"
                );
            });
        }
    });
}

#[test]
fn an_interrupt_ends_the_program_too() {
    let mut child = spawn(&["evaluate", "--command", "echo begun >&2; sleep 600 & wait"]);
    let mut errors = BufReader::new(child.stderr.take().unwrap());
    errors.read_line(&mut String::new()).unwrap();
    signal("TERM", &child);
    errors.read_to_end(&mut Vec::new()).unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(130));
}

#[test]
fn a_hang_up_is_an_interrupt_unless_it_is_ignored() {
    for (trap, program, status) in [
        ("", "kill -HUP $PPID; sleep 600", 130),
        ("trap '' HUP;", "kill -HUP $PPID; python3 examples/solver.py", 0),
    ] {
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("{trap} exec \"$@\""), "sh", env!("CARGO_BIN_EXE_mastermind")]);
        let output = shell.args(["evaluate", "--command", program]).output().unwrap();
        assert_eq!(output.status.code(), Some(status), "{trap}");
    }
}

/// Written afresh, so that the replay owes nothing to the library.
fn score(secret: &str, guess: &str) -> String {
    let copies = |code: &str, color| code.matches(color).count();
    let matched: usize =
        "bwgyor".chars().map(|it: char| copies(secret, it).min(copies(guess, it))).sum();
    let correct = secret.chars().zip(guess.chars()).filter(|(one, other)| one == other).count();
    if matched == 0 { "-".into() } else { "c".repeat(correct) + &"m".repeat(matched - correct) }
}

#[test]
fn a_tree_replays_to_its_total_with_another_scorer() {
    for (source, total) in
        [("", 5625), (" --strategy entropy", 5722), (" --search --worst 5", 5626)]
    {
        let (tree, mut guesses) = (json(&format!("tree{source}")), 0);
        for rank in 0..1296 {
            let secret: String = [216, 36, 6, 1].map(|it| &"bwgyor"[rank / it % 6..][..1]).concat();
            let mut node = &tree;
            guesses += 1;
            while node["guess"] != secret.as_str() {
                node = &node["then"][score(&secret, node["guess"].as_str().unwrap())];
                guesses += 1;
            }
            assert!(node["then"].get("cccc").is_none());
        }
        assert_eq!(guesses, total);
    }
    assert_eq!(json("tree --search --worst 4"), Value::Null);
    assert_eq!(json("evaluate --json --search --worst 4")["total"], Value::Null);
}

#[test]
fn any_number_of_threads_gives_the_same_tree() {
    for source in ["--search --colors 7", "--search --worst 5", "--rules bulls --pegs 3"] {
        let [one, many] = [1, 7].map(|threads| json(&format!("tree {source} --threads {threads}")));
        assert!(one == many && one["guess"].is_string(), "{source}");
    }
}

#[test]
fn an_interrupted_proof_leaves_a_checkpoint_that_only_it_takes_up() {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("proof-{}", std::process::id()));
    let proof = |rules| {
        [
            "evaluate",
            "--json",
            "--search",
            "--rules",
            rules,
            "--memory",
            "100",
            "--checkpoint",
            path.to_str().unwrap(),
        ]
    };
    let mut child = spawn(&proof("super"));
    while !path.exists() && child.try_wait().unwrap().is_none() {
        std::thread::yield_now();
    }
    signal("TERM", &child);
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(130));
    assert!(String::from_utf8(output.stderr).unwrap().contains("Run the same command again"));
    assert!(run(&proof("classic")).2.contains("it is of other rules"));

    std::fs::remove_file(&path).unwrap();
    let [first, second] = [(); 2].map(|()| run(&proof("classic")));
    assert!(first == second && first.1.contains("\"total\":5625"));
    std::fs::remove_file(&path).unwrap();
}
