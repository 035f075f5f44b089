mod support;

use mastermind::internal::*;
use proptest::prelude::*;
use support::*;

fn is_true_of(fact: Fact, code: Code) -> bool {
    let copies = |symbol| code.symbols().filter(|&it| it == symbol).count();
    match fact {
        Fact::Absent(symbol) => copies(symbol) == 0,
        Fact::At(symbol, place) => code.symbols().nth(place) == Some(symbol),
        Fact::Exactly(symbol, number) => copies(symbol) == usize::from(number),
        Fact::Present(symbol) => copies(symbol) > 0,
        Fact::NotAt(symbol, place) => code.symbols().nth(place) != Some(symbol),
    }
}

fn position(rules: Rules, rows: &[Row]) -> Position {
    Position::start(rules).unwrap().after(rows)
}

fn subset(rows: &[Row], indexes: impl IntoIterator<Item = usize>) -> Vec<Row> {
    indexes.into_iter().map(|index| rows[index]).collect()
}

/// Every choice of fewer than `size` of the rows.
fn smaller_subsets(rows: &[Row], size: usize) -> impl Iterator<Item = Vec<Row>> {
    let masks = (0..1usize << rows.len()).filter(move |mask| (mask.count_ones() as usize) < size);
    masks.map(|mask| subset(rows, (0..rows.len()).filter(|index| mask >> index & 1 == 1)))
}

fn review(rules: Rules, rows: &[Row]) -> (Vec<Turn>, Balance) {
    let mut review = Review::new(position(rules, &[]));
    let turns = rows.iter().map(|&row| review.rate(row).unwrap()).collect();
    (turns, review.balance().unwrap())
}

#[test]
fn the_review_reproduces_known_games() {
    let rules = Rules::CLASSIC;
    for game in include_str!("data/reviews.txt").lines().filter(|line| !line.starts_with('#')) {
        let (secret, expected) = game.split_once(' ').unwrap();
        let code = |text: &str| rules.parse_code(&text[..4]).unwrap();
        let rows: Vec<_> =
            expected.split(' ').map(|turn| rules.row(code(secret), code(turn))).collect();
        let (turns, balance) = review(rules, &rows);
        let written = turns
            .iter()
            .map(|t| format!("{},{},{},{},{}", t.row, t.before, t.after, t.total, t.best_total));
        assert_eq!(written.collect::<Vec<_>>().join(" "), expected);
        assert!(balance.exact);
    }
}

#[test]
fn classic_is_exact_however_poor_the_guesses() {
    let (turns, balance) = review(Rules::CLASSIC, &rows(Rules::CLASSIC, "bbbb=- bbbb=- wwww=c"));
    assert!(balance.exact);
    assert_eq!((turns[1].cost(), turns[1].verdict()), (100, Verdict::Blunder));
    assert_eq!(turns[1].remark, "This repeats row 1, so it could tell you nothing new.");
    assert_eq!(
        review(Rules::CLASSIC, &rows(Rules::CLASSIC, "rorw=c")).0[0].verdict(),
        Verdict::Best
    );
    assert_eq!(review(Rules::CLASSIC, &rows(Rules::CLASSIC, "bbww=c")).0[0].total, 5702);
}

#[test]
fn super_is_marked_as_an_estimate_until_few_codes_are_left() {
    let (turns, balance) = review(Rules::SUPER, &rows(Rules::SUPER, "bbwwg=m yyoor=mm ppsgy=ccm"));
    assert!(!turns[0].exact && !balance.exact);
    assert!(turns.iter().all(|turn| turn.total >= turn.best_total));
}

#[test]
fn hints_go_from_wrong_notes_to_new_facts_to_advice() {
    let rules = Rules::CLASSIC;
    let position = position(rules, &rows(rules, "bbww=cc bbgg=cc oooo=-"));
    let (mut notes, mut told) = (Notes::default(), Notes::default());
    assert_eq!(
        Hint::new(&position, &notes, &told).sentence,
        "Row 3 proves that there is no orange."
    );
    notes.set(rules.symbols().nth(1).unwrap(), 0, Note::Certain);
    let hint = Hint::new(&position, &notes, &told);
    assert_eq!(
        hint.sentence,
        "One of your notes is wrong. Rows 1 and 2 together prove that place 1 is not white."
    );
    hint.fact.unwrap().note(rules, &mut notes);

    let mut said = vec![hint.fact];
    while said.last().unwrap().is_some() {
        let fact = Hint::new(&position, &notes, &told).fact;
        assert!(!said.contains(&fact));
        fact.iter().for_each(|fact| fact.note(rules, &mut told));
        said.push(fact);
    }
    assert!(
        Hint::new(&position, &notes, &told)
            .sentence
            .starts_with("You have not tried yellow or red")
    );
}

#[test]
fn a_contradiction_names_its_row_and_reason() {
    let rules = Rules::CLASSIC;
    let code = |text| rules.parse_code(text).unwrap();
    let mut round =
        Round::new(rules, code("bbyr")).with_difficulty(Difficulty { hard: true, devious: false });
    round.guess(code("bbww")).unwrap();
    assert_eq!(
        round.guess(code("bggg")).unwrap_err().to_string(),
        "hard mode: this guess does not fit row 1. If it were the secret, that row would show \
         1 correct, 0 misplaced, instead of 2 correct, 0 misplaced"
    );
    assert_eq!(round.rows().len(), 1);
}

#[test]
fn advice_stays_truthful_in_the_harder_modes() {
    let rules = Rules::CLASSIC;
    for seed in 0..8 {
        let difficulty = Difficulty { hard: seed % 2 == 0, devious: true };
        let mut game = Game::random(rules, difficulty, Moment::new(0, 0), &mut rng(seed));
        let mut sentences = Vec::new();
        while !game.is_over() {
            game.question(Topic::Solve).answer(&mut |answer| {
                if let Answer::Suggestion(Suggestion { guess, why }) = answer {
                    play(&mut game, guess).expect("a hint is always allowed");
                    sentences.push(why);
                }
            });
        }
        game.question(Topic::Review { from: 0 }).answer(&mut |answer| {
            if let Answer::Turn(turn) = answer {
                assert_eq!((turn.verdict(), turn.exact), (Verdict::Best, true));
                sentences.push(turn.remark);
            }
        });
        assert_eq!(sentences.len(), 2 * game.rows().len());
        let promises = ["optimal", "could win", "could be the secret", "chance"];
        assert!(
            !promises.iter().any(|promise| sentences.concat().contains(promise)),
            "{sentences:?}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn deductions_are_true_and_cite_the_fewest_rows(rules in any_rules(1300), played in 1..6usize, seed: u64) {
        let (_, rows) = random_rows(rules, played, seed);
        let subsets: Vec<_> = smaller_subsets(&rows, 9).map(|some| (fitting(rules, &some), some)).collect();
        for Deduction { fact, rows: cited } in deductions(&position(rules, &rows)) {
            let proves = |codes: &[Code]| codes.iter().all(|&code| is_true_of(fact, code));
            prop_assert!(proves(&fitting(rules, &subset(&rows, cited.clone()))));
            prop_assert!(!subsets.iter().any(|(codes, some)| some.len() < cited.len() && proves(codes)));
        }
    }

    #[test]
    fn secrets_with_the_same_clues_get_the_same_hints(rules in any_rules(300), seed: u64) {
        let (_, rows) = random_rows(rules, 2, seed);
        let codes = fitting(rules, &rows);
        let [first, last] = [codes[0], codes[codes.len() - 1]].map(|secret| {
            let mut game = Game::practice(rules, secret, Moment::new(0, 0));
            rows.iter().for_each(|row| drop(play(&mut game, row.guess)));
            let mut answers = Vec::new();
            for topic in [Topic::Hint(Box::default()), Topic::Solve] {
                game.question(topic).answer(&mut |answer| answers.push(answer));
            }
            answers
        });
        prop_assert_eq!(first.len(), 4);
        prop_assert_eq!(first, last);
    }

    #[test]
    fn a_conflict_is_smallest_and_its_corrections_are_all_there(rules in any_rules(700), seed: u64) {
        let rows = [random_rows(rules, 4, seed).1, random_rows(rules, 1, !seed).1].concat();
        let Some(conflict) = Conflict::find(&position(rules, &rows)) else {
            prop_assert!(!fitting(rules, &rows).is_empty());
            return Ok(());
        };
        prop_assert!(fitting(rules, &subset(&rows, conflict.rows.clone())).is_empty());
        prop_assert!(smaller_subsets(&rows, conflict.rows.len()).all(|some| !fitting(rules, &some).is_empty()));
        for Correction { index, row, left } in conflict.corrections.iter().copied() {
            prop_assert_eq!(fitting(rules, &[&rows[..index], &[row], &rows[index + 1..]].concat()).len(), left);
        }
        let one_off = |&code: &Code| rows.iter().filter(|row| !rules.fits(code, &[**row])).count() == 1;
        prop_assert_eq!(conflict.corrections.iter().map(|it| it.left).sum::<usize>(), rules.codes().filter(one_off).count());
    }

    #[test]
    fn skill_and_luck_add_up(rules in any_rules(260), played in 1..6usize, is_won: bool, seed: u64) {
        let (secret, mut rows) = random_rows(rules, played, seed);
        if is_won || rows.is_empty() {
            rows.push(rules.row(secret, secret));
        }
        let (turns, Balance { taken, owed, par, cost, luck, .. }) = review(rules, &rows);
        prop_assert_eq!(taken + owed, par + cost - luck);
        prop_assert!(turns.iter().all(|turn| turn.total >= turn.best_total && turn.cost() <= 100));
    }

    #[test]
    fn luck_evens_out_over_all_secrets(rules in any_rules(64), seed: u64) {
        let guess = rules.random_code(&mut rng(seed));
        let luck: i32 = rules.codes().map(|secret| review(rules, &[rules.row(secret, guess)]).1.luck).sum();
        // Each game's luck is rounded to hundredths, three times over.
        prop_assert!(luck.unsigned_abs() as usize <= 2 * rules.code_count(), "{}", luck);
    }

    #[test]
    fn a_devious_clue_is_truthful_and_leaves_the_most(rules in any_rules(700), seed: u64) {
        let rng = &mut rng(seed);
        let mut round = Round::new(rules, rules.random_code(rng)).with_difficulty(Difficulty { hard: false, devious: true });
        while round.outcome().is_none() {
            let (before, guess) = (fitting(rules, round.rows()), rules.random_code(rng));
            let class = |clue| before.iter().filter(|&&code| rules.score(code, guess) == clue).count();
            let most = before.iter().map(|&code| class(rules.score(code, guess))).max().unwrap();
            let clue = round.guess(guess).unwrap();
            prop_assert_eq!((class(clue), clue.is_win()), (most, before == [guess]));
            prop_assert!(rules.fits(round.secret(), round.rows()));
        }
    }
}
