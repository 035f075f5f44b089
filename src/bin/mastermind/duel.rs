//! Duels as text, five to a contest.

use std::io::{BufRead, Write};

use mastermind::{
    Round,
    game::{Contest, Decider, Headline, Rung},
    say,
    solver::{BuiltIn, Position, Race},
};

use crate::{
    args::DuelOptions, coach, failure::Failure, paint, session::Session, text_game::TextGame,
};

pub fn run(
    session: Session,
    options: &DuelOptions,
    input: impl BufRead,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let (Session { rules, text }, strategy) = (session, options.opponent.strategy);
    strategy.check(rules).map_err(|error| session.refuse(&error))?;
    let given = |flag, typed: &Option<String>| {
        let code = typed.as_deref().map(|it| session.secret(it)).transpose();
        code.map_err(|failure| Failure::Of(flag, Box::new(failure)))
    };
    let mut secret = given("--secret", &options.play.secret)?;
    let mut code = given("--code", &options.code)?;
    let (start, mut contest) = (session.position(&[])?.with_guess_limit(), Contest::default());
    let mut game = TextGame::new(session, input, out);
    game.introduce()?;
    game.tell(&say!(text, "duel-detail"))?;
    loop {
        let mut own = game.deal(secret.take(), options.play.cheat)?;
        if code.is_none() {
            let prompt = say!(text, "cli-own-code", name = strategy);
            code = game.ask_code(&prompt, |game| Ok(game.help()?))?;
        }
        let Some(mut theirs) = code.take().map(|it| Round::new(rules, it)) else { return Ok(()) };
        let headline = loop {
            if let Some(headline) = Headline::of_duel(&own, theirs.rows(), strategy) {
                break headline;
            }
            if !game.take_turn(&mut own, Some(theirs.rows()))? {
                return Ok(());
            }
            let race = Race { own: start.after(theirs.rows()), rival: start.after(own.rows()) };
            reply(&mut game, strategy, &race, &mut theirs)?;
        };
        game.tell(&text.say(&headline))?;
        game.tell(&say!(text, "secret-spoken", code = paint::code(own.secret())))?;
        contest = contest.after(headline.ending());
        game.tell(&text.contest_score(&contest, Rung::Rival(strategy)))?;
        if let Some(ending) = contest.ending() {
            game.tell(&text.contest_ending(ending, Rung::Rival(strategy)))?;
            contest = Contest::default();
        }
        if !game.wants_another(|out| review(session, &start, strategy, [&own, &theirs], out))? {
            return Ok(());
        }
    }
}

/// Plays the opponent's guess, and has it say why.
fn reply(
    game: &mut TextGame<impl BufRead, impl Write>,
    strategy: BuiltIn,
    race: &Race,
    round: &mut Round,
) -> Result<(), Failure> {
    let Session { rules, text } = game.session;
    let reply = race.reply(strategy).expect("the player's code fits the clues that it gave");
    let clue = round.guess(reply.guess).map_err(|error| game.session.refuse(&error))?;
    let (number, row) = (round.rows().len(), format!("{}={clue}", paint::code(reply.guess)));
    game.tell(&say!(text, "guess-of-spoken", name = strategy, number = number, row = row))?;
    let mind = text.mind(rules, strategy, round.rows(), &reply);
    Ok(mind.iter().try_for_each(|line| game.tell(&format!("  {line}")))?)
}

fn review(
    session: Session,
    start: &Position,
    strategy: BuiltIn,
    rounds: [&Round; 2],
    out: &mut impl Write,
) -> Result<(), Failure> {
    let [own, theirs] = rounds.map(Round::rows);
    if let Some(decider) = Decider::of(start, [own, theirs]) {
        writeln!(out, "{}\n", session.text.decider(decider, strategy).join("\n"))?;
    }
    coach::review_rows(session, own, Some(theirs), false, out)
}
