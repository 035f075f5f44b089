//! The Solver's rows, and typing them.

mod support;

use mastermind::{
    Rules,
    coach::Conflict,
    game::{Moment, PasteError, Playable, Scoring, Typing, Worksheet},
    round::editor::Edit,
    storage::Save,
};
use support::*;

/// Types keys, where `<` is Backspace, and returns whether any was refused.
fn type_keys(sheet: &mut Worksheet, keys: &str) -> bool {
    let mut typing = Typing::default();
    let edits = keys.chars().map(|key| if key == '<' { Edit::Delete } else { Edit::Key(key) });
    edits.filter(|&edit| sheet.edit_row(&mut typing, edit).is_refusal()).count() > 0
}

fn with_proposal(rules: Rules, guess: &str) -> Worksheet {
    let mut sheet = Worksheet::new(rules);
    sheet.propose(rules.parse_code(guess).unwrap());
    sheet
}

#[test]
fn a_clue_can_be_typed_after_a_guess_or_onto_the_proposed_one() {
    for (rules, proposed, keys, row) in [
        (Rules::CLASSIC, "bbwg", "cmm", "bbwg=cmm"),
        (Rules::CLASSIC, "bbwg", "1,2", "bbwg=cmm"),
        (Rules::CLASSIC, "bbwg", "1-2", "bbwg=cmm"),
        (Rules::CLASSIC, "bbwg", "=12", "bbwg=cmm"),
        (Rules::CLASSIC, "bbwg", "-", "bbwg=-"),
        (Rules::CLASSIC, "bbwg", "ryyo=mc", "ryyo=cm"),
        (Rules::CLASSIC, "bbwg", "r-y-y-o21", "ryyo=ccm"),
        (Rules::CLASSIC, "bbwg", "1146cc<m", "bbyr=cm"),
        (Rules::BULLS, "0123", "5930=1,2", "5930=cmm"),
        (Rules::BULLS, "0123", "5930=1a2b", "5930=cmm"),
        (Rules::CLASSIC, "bbwg", "bwgy=bww", "bwgy=cmm"),
        (Rules::BULLS, "0123", "0,1", "0123=m"),
        (Rules::DIGITS, "0123", "-mc", "0123=-mc-"),
    ] {
        let mut sheet = with_proposal(rules, proposed);
        assert!(!type_keys(&mut sheet, keys), "{keys}");
        assert_eq!(sheet.enter().unwrap().1.to_string(), row, "{keys}");
    }
}

#[test]
fn an_unknown_key_is_refused_and_shifts_nothing() {
    for mut sheet in [Worksheet::new(Rules::CLASSIC), with_proposal(Rules::CLASSIC, "bbwg")] {
        assert!(type_keys(&mut sheet, "kbyw"));
        assert_eq!(english().say(&sheet.enter().unwrap_err()), "fill place 1 first");
        assert!(type_keys(&mut sheet, "r=cx"));
        assert_eq!(sheet.enter().unwrap().1.to_string(), "rbyw=c");
    }
}

#[test]
fn the_row_being_entered_waits_while_another_is_edited() {
    let mut sheet = with_proposal(Rules::CLASSIC, "bbwg");
    sheet.enter().unwrap();
    type_keys(&mut sheet, "ry=c");
    let before = sheet.clone();
    sheet.edit(0);
    let mut reloaded = Worksheet::from_text(&sheet.to_text()).unwrap();
    reloaded.stop_editing();
    assert_eq!(reloaded, before);
}

#[test]
fn a_cracked_code_ends_the_asking() {
    let mut sheet = with_proposal(Rules::CLASSIC, "bbwg");
    type_keys(&mut sheet, "cccc");
    sheet.enter().unwrap();
    assert_eq!((sheet.open_row(), sheet.is_blank()), (None, false));
    sheet.edit(0);
    assert_eq!(sheet.open_row(), Some(0));
}

#[test]
fn a_winning_row_is_doubted_last() {
    let rows = rows(Rules::CLASSIC, "bbww=- bbyr=cccc");
    let conflict = Conflict::find(&position(Rules::CLASSIC, &rows)).unwrap();
    assert_eq!(conflict.corrections()[0].row().to_string(), "bbww=cc");
}

#[test]
fn pasted_rows_go_in_all_or_none_and_can_be_reviewed() {
    let mut sheet = with_proposal(Rules::BULLS, "0123");
    assert_eq!(
        sheet.paste("1. 5930 0A0B\r\n\r\n12x4=1,1", Rules::parse_row),
        Err(PasteError::Unreadable(3))
    );
    assert_eq!(
        sheet.paste(&"5930=-\n".repeat(21), Rules::parse_row),
        Err(PasteError::NoRoom { rows: 21, room: 20 })
    );
    assert_eq!(sheet.paste(&"0".repeat(10_001), Rules::parse_row), Err(PasteError::TooLong));
    assert_eq!(sheet.paste("1. 5930 0A0B\r1234: 1 bull 2 cows\n", Rules::parse_row), Ok(2));
    assert_eq!(sheet.as_game(Moment::new(0, 0)), None);
    sheet.paste("4271=4A0B", Rules::parse_row).unwrap();
    assert_eq!(sheet.as_game(Moment::new(0, 0)).unwrap().rows(), sheet.rows());
}

#[test]
fn the_computers_guess_fills_a_blank_row_and_never_the_players_or_a_later_one() {
    let (rules, mut scoring) = (Rules::CLASSIC, Scoring::default());
    let [first, second] = ["bbwg", "yyor"].map(|it| rules.parse_code(it).unwrap());
    let sheet = &mut Worksheet::new(rules);
    scoring.hear(sheet, Vec::new(), first);
    assert_eq!(sheet.editor().code(), Ok(first));

    scoring.change(sheet, Worksheet::enter).unwrap();
    scoring.hear(sheet, Vec::new(), first);
    assert!(sheet.is_blank(), "an answer about other rows");
    let rows = sheet.rows().to_vec();
    scoring.hear(sheet, rows.clone(), second);
    scoring.change(sheet, |it| it.edit(0));
    scoring.change(sheet, Worksheet::stop_editing);
    assert_eq!(sheet.editor().code(), Ok(second), "it is back after an edit of row 1");

    scoring.edit_row(sheet, Edit::Key('r'));
    scoring.hear(sheet, rows, second);
    assert_eq!(sheet.editor().code().unwrap().to_string(), "ryor");
}
