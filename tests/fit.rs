//! The fit check: each row against brute force, and what each setting shows, says and counts.

mod support;

use mastermind::{
    game::{Aids, CheckError, FitCheck, HintIntent, Intent, News, Playable, Settings, Solo},
    links::Link,
    round::{Difficulty, Fit, editor::Edit},
    rules::Rules,
    storage::Save,
};
use proptest::prelude::*;
use support::{player::*, *};

fn with(fit_check: FitCheck) -> Player<Solo> {
    classic(Aids { fit_check, ..Aids::default() })
}

fn fits<G: Playable>(player: &Player<G>) -> Option<Vec<bool>> {
    player.sitting.fits(&player.game, player.aids)
}

fn explained<G: Playable>(player: &Player<G>) -> Option<String> {
    player.sitting.explanation(&player.game, player.aids).map(|it| english().say(&it))
}

fn fit(query: &str, pegs: &str, row: &str) -> Fit {
    let rules = rules(query);
    Fit::new(rules, rules.parse_partial_code(pegs).unwrap(), 1, rules.parse_row(row).unwrap())
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_row_fits_just_if_some_filling_gives_it_its_clue(rules in any_rules(4100), open: u8, seed: u64) {
        let rng = &mut rng(seed);
        let [secret, guess, code] = [(); 3].map(|()| rules.random_code(rng));
        let (row, pegs) = (rules.row(secret, guess), opened(rules, code, open));
        let fillings = rules.codes().filter(|&it| opened(rules, it, open) == pegs);
        let clues: Vec<_> = fillings.map(|it| rules.score(it, guess)).collect();
        let fit = Fit::new(rules, pegs, 0, row);
        prop_assert_eq!([fit.holds(), Fit::is_possible(rules, pegs, row)], [clues.contains(&row.clue()); 2]);
        prop_assert!(clues.contains(&fit.would) && !fit.lights(1)[0].places.is_empty());
        assert_said_everywhere(|text| text.fit(fit, seed.is_multiple_of(2)));
    }
}

#[test]
fn the_largest_games_are_checked_too() {
    for clues in ["counts", "places", "correct"] {
        for (repeats, seed) in
            ["yes", "no"].into_iter().flat_map(|it| (0..20).map(move |seed| (it, seed)))
        {
            let (rules, rng) = (
                rules(&format!("pegs=8&colors=10&clues={clues}&repeats={repeats}")),
                &mut rng(seed),
            );
            let [secret, guess, other] = [(); 3].map(|()| rules.random_code(rng));
            let row = rules.row(secret, guess);
            assert!(Fit::is_possible(rules, opened(rules, secret, 0b0111_1110), row));
            let fit = Fit::new(rules, opened(rules, other, 0b0111_1110), 0, row);
            assert_eq!(fit.holds(), Fit::is_possible(rules, fit.pegs, row));
        }
    }
    assert!(!fit("pegs=8&colors=10", "????????", "bwgyorps=cccccccm").holds());
}

#[test]
fn a_broken_row_shows_both_clues_and_the_pegs_to_blame() {
    let broken = fit("", "bgyr", "wyyo=m");
    assert_eq!(
        english().fit(broken, false),
        "If this were the secret, row 2 would have got one black marker. It got one white marker."
    );
    assert!(
        broken.lights(2).iter().map(|it| (it.row, &it.places[..])).eq([(1, &[2][..]), (2, &[2])])
    );
    assert_eq!(
        english().fit(fit("", "b _ ? ？", "wwgy=ccmm"), false),
        "However you fill the rest, row 2 cannot get its clue. At best it would get two black and one \
         white marker. It got two black and two white markers."
    );
    assert_eq!(
        english().fit(fit("rules=easy", "yyw", "bbw=--m"), true),
        "Had this been the secret, row 2 would have got \"right place\" for the white in place 3. It got \"wrong place\"."
    );
}

#[test]
fn live_it_judges_each_row_alone_and_speaks_only_of_a_change() {
    let mut player = with(FitCheck::Live);
    player.type_keys("bbww.");
    assert_eq!(player.type_keys("bbgg"), [News::Breaks(vec![])], "a whole row is worth a word");
    assert_eq!(player.act(Intent::Edit(Edit::Left)).len(), 1, "but only once");
    player.type_keys(".");
    // No code that begins so fits both rows, but one does for each.
    assert_eq!((player.type_keys("yy"), fits(&player)), (vec![], Some(vec![true, true])));
    assert!(!player.game.desk().is_hinted());
    assert_eq!(player.type_keys("bb"), [News::Breaks(vec![0, 1])]);
    assert!(player.game.desk().is_hinted() && explained(&player).is_none());
    player.act(Intent::Explain(Some(1)));
    assert!(explained(&player).unwrap().starts_with("If this were the secret, row 2"));
    assert!(matches!(player.type_keys(".")[..], [News::Scored(2, _)]));
    assert_eq!(explained(&player), None);
}

#[test]
fn on_check_a_guess_that_does_not_fit_waits_for_a_second_word() {
    for second in [Intent::Check, Intent::CheckAnyway] {
        let mut player = with(FitCheck::OnCheck);
        player.type_keys("wwgg.wbbb");
        assert_eq!((fits(&player), player.game.desk().is_hinted()), (None, false));
        assert!(matches!(player.type_keys(".")[..], [News::Doubted(it)] if it.fit.index == 0));
        assert_eq!((fits(&player), player.game.desk().is_hinted()), (Some(vec![false]), true));
        player.act(Intent::Edit(Edit::Delete));
        assert_eq!((fits(&player), explained(&player)), (None, None));
        assert!(matches!(player.type_keys("b.")[..], [News::Doubted(_)]));
        assert!(matches!(player.act(second)[..], [News::Scored(1, _)]));
    }
}

#[test]
fn a_guess_that_was_played_gets_a_word_under_every_setting() {
    for setting in FitCheck::ALL {
        let mut player = with(setting);
        player.type_keys("wwgg.wwgg");
        assert!(matches!(player.type_keys(".")[..], [News::Doubted(it)] if it.is_repeat));
        assert_eq!(
            explained(&player).unwrap(),
            "This is the same as row 1, so it will get the same clue."
        );
        assert_eq!(player.game.desk().is_hinted(), setting == FitCheck::Live);
        assert!(matches!(player.type_keys(".")[..], [News::Scored(1, _)]));
    }
    let mut player = with(FitCheck::Off);
    assert_eq!((player.type_keys("wwgg.wbbb.").len(), player.game.rows().len()), (2, 2));
}

#[test]
fn turning_it_on_over_a_broken_row_counts_too() {
    let mut player = with(FitCheck::Off);
    player.type_keys("wwgg.w");
    player.aids.fit_check = FitCheck::Live;
    player.act(Intent::CatchUp);
    assert!(player.game.desk().is_hinted());
}

#[test]
fn hard_mode_and_a_puzzle_show_what_they_refuse_and_that_is_no_hint() {
    let hard = Solo::random(
        Rules::CLASSIC,
        Difficulty { hard: true, devious: false },
        at(0, 9, 0),
        &mut rng(1),
    );
    let mut player = Player::at(hard, Aids { fit_check: FitCheck::OnCheck, ..Aids::default() });
    assert!(matches!(player.type_keys("bwgy.bwgy..")[1..], [News::Refused(_), News::Refused(_)]));
    assert_eq!((fits(&player), player.game.desk().is_hinted()), (Some(vec![false]), false));

    let mut player = lock(Aids { fit_check: FitCheck::Live, ..Aids::default() });
    assert_eq!((player.type_keys("062"), fits(&player)), (vec![], None));
    player.act(Intent::Hint(HintIntent::Ask));
    assert!(matches!(player.type_keys(".")[..], [News::Refused(CheckError::WrongAnswer(_))]));
    assert_eq!(fits(&player), Some(vec![false, true, false, true, true]));
    assert!(!player.sitting.hints(&player.game).is_open() && !player.game.desk().is_hinted());
    player.act(Intent::Edit(Edit::Delete));
    assert_eq!((fits(&player), explained(&player)), (None, None));
}

#[test]
fn the_old_warning_becomes_the_check_and_a_link_can_choose_it() {
    let read = |text| Settings::from_text(text).map(|it| (it.fit_check, it.knows_fit_check));
    assert_eq!(read("theme=dark&warn&v=1"), Ok((FitCheck::OnCheck, true)));
    assert_eq!(read("theme=dark&v=4"), Ok((FitCheck::Off, false)));
    assert_eq!(
        Settings::from_text("theme=dark&warn&v=4").unwrap().to_text(),
        "theme=dark&fit=check&v=8"
    );
    assert_eq!(link("fit=LIVE&lang=de").query().to_string(), "lang=de&fit=live");
    let (link, problems) = Link::parse("fit=always&rules=easy");
    assert_eq!((link.fit_check, link.rules), (None, Some(Rules::EASY)));
    assert!(english().say(&problems[0]).contains("fit must be off, check or live, not \"always\""));
}

#[test]
fn it_is_offered_once_after_two_costly_guesses_that_did_not_fit() {
    let (mut player, mut settings) = (with(FitCheck::Off), Settings::default());
    player.type_keys("wwgg.wwoo.");
    assert!(!settings.may_offer_fit_check(&player.game));
    player.type_keys("ggoo.");
    assert!(settings.may_offer_fit_check(&player.game));
    assert_eq!([1, 2, 2].map(|it| settings.offer_fit_check(it)), [false, true, false]);
    assert!(!Settings::from_text(&settings.to_text()).unwrap().may_offer_fit_check(&player.game));
}
