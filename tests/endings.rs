//! How an ending looks, and what is heard and felt on the way to it.

mod support;

use mastermind::{
    Rules,
    game::{Aids, Cue, Ending, Finale, Headline, Settings},
    round::editor::{Edit, RowEditor},
    storage::Save,
};
use support::player::*;

#[test]
fn a_win_a_loss_a_streak_and_a_solved_puzzle_differ() {
    let won = Headline::Won { guesses: 4 };
    assert_eq!([0, 1].map(|streak| won.finale(streak)), [Finale::Game(Ending::Won); 2]);
    assert_eq!(won.finale(2), Finale::Streak(2));
    assert_eq!(Headline::GaveUp.finale(2), Finale::Game(Ending::Lost));
    assert_eq!(Headline::NeitherCracked.finale(0), Finale::Game(Ending::Drawn));
    assert_eq!(Headline::Solved.finale(0), Finale::Solved);
    assert_eq!([5, 6].map(|it| Finale::of_tasks(it, 10).key()), ["drawn", "solved"]);
}

#[test]
fn only_a_peg_that_lands_is_a_cue() {
    let mut editor = RowEditor::new(Rules::CLASSIC);
    for (edit, is_cue) in [
        (Edit::Key('b'), true),
        (Edit::Hold, false),
        (Edit::Key('z'), false),
        (Edit::Fill, true),
        (Edit::Key('r'), false),
        (Edit::Choose(1), false),
        (Edit::Delete, false),
    ] {
        let before = editor;
        editor.apply(edit);
        assert_eq!(Cue::of_edit(&before, &editor), is_cue.then_some(Cue::Peg), "{edit:?}");
    }
}

#[test]
fn a_checked_row_is_a_clue_or_else_a_win() {
    let mut player = classic(Aids::default());
    let cues = ["yb.", "rg.", "bbyr.", "."].map(|keys| {
        let news = player.type_keys(keys);
        Cue::of_move(&news, &player.game)
    });
    assert_eq!(cues, [None, Some(Cue::Clue), Some(Cue::Win), None]);
}

#[test]
fn sound_and_vibration_are_off_until_chosen_and_then_saved() {
    let older = Settings::from_text("theme=dark&v=8").unwrap();
    assert!([older, Settings::default()].iter().all(|it| !it.sounds && !it.vibrates));
    for (sounds, vibrates) in [(true, false), (false, true)] {
        let chosen = Settings { sounds, vibrates, ..Settings::default() };
        assert_eq!(Settings::from_text(&chosen.to_text()), Ok(chosen));
    }
}
