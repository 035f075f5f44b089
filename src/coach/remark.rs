//! One true sentence on why a guess was as good as it was.

use super::{
    Turn, Verdict,
    split::{Split, dead_symbols, holds, names, untried_symbols},
};
use crate::{
    solver::Position,
    words::{self, count, grouped, spelled},
};

pub fn remark(position: &Position, turn: &Turn) -> String {
    let guess = turn.row.guess;
    let own = Split::new(position, guess);
    let misfit = position.rules().first_misfit(guess, position.rows()).map(|index| index + 1);
    let repeated = position.rows().iter().position(|row| row.guess == guess).map(|index| index + 1);
    match (repeated, misfit) {
        (Some(row), _) => format!("This repeats row {row}, so it could tell you nothing new."),
        (_, None) if turn.before == 1 => "Only one code fit all the clues, and you found it.".into(),
        (_, Some(row)) if turn.before == 1 => {
            format!("The clues already pointed to just one code, and this guess does not fit row {row}.")
        }
        _ if own.clues == 1 => "Every code still possible gives this guess the same clue, so it could tell you nothing new.".into(),
        _ if turn.verdict() == Verdict::Best => praise(position, turn, &own),
        _ => fault(position, turn, &own, misfit),
    }
}

fn praise(position: &Position, turn: &Turn, own: &Split) -> String {
    let (codes, largest) = (grouped(turn.before), grouped(own.largest));
    match (own.can_win, own.largest) {
        _ if position.rows().is_empty() && !position.rules().repeats() => {
            "With no clues yet and no repeats, every first guess is as good as any other.".into()
        }
        _ if position.rows().is_empty() => {
            let kinds = count(own.fresh, position.rules().alphabet().noun());
            format!("Opening with {kinds} in this pattern is a strong start: no clue can leave more than {largest} of the {codes} codes.")
        }
        (true, _) if turn.before == 2 => "Two codes fit the clues, and trying one of them was the best you could do.".into(),
        (true, 1) => "It had a chance to win, and any other clue would single out the secret.".into(),
        (true, _) => format!("It fit every clue, so it had a chance to win, and no clue could leave more than {largest} of the {codes} codes."),
        (false, 1) => "It could not be the secret, but it was a perfect probe: its clue was sure to single out the secret.".into(),
        (false, _) => format!("It could not be the secret, but it was a sharp probe: no clue could leave more than {largest} of the {codes} codes."),
    }
}

/// Names the plainest way in which the best guess differs.
fn fault(position: &Position, turn: &Turn, own: &Split, misfit: Option<usize>) -> String {
    let best = Split::new(position, turn.best_guess);
    let noun = position.rules().alphabet().noun();
    let is_slight = turn.verdict() == Verdict::Good;
    let rival =
        if best.can_win { "the best guess" } else { "the best guess, a probe that cannot win," };
    let untried = untried_symbols(position).len();

    if let Some(row) = misfit.filter(|_| !is_slight && best.can_win && own.largest <= best.largest)
    {
        format!("Row {row} had ruled this code out, so it could not win; the best guess could.")
    } else if !is_slight && own.dead_pegs > best.dead_pegs {
        let wasted =
            names(dead_symbols(position).into_iter().filter(|&it| holds(turn.row.guess, it)));
        let pegs = if own.dead_pegs == 1 { "that peg" } else { "those pegs" };
        format!(
            "The clues had already ruled out {}, so {pegs} could not match anything.",
            words::list(&wasted)
        )
    } else if own.fresh < best.fresh
        && (position.rows().is_empty() || (untried > 1 && own.largest > best.largest))
    {
        let tried =
            if own.fresh == 0 { "none".into() } else { format!("only {}", spelled(own.fresh)) };
        let (untried, better) = (words::capitalized(&spelled(untried)), spelled(best.fresh));
        format!(
            "{untried} {noun}s were untested, and this guess tried {tried} of them; the best guess tries {better}."
        )
    } else if best.largest == 1 && own.largest > 1 {
        format!(
            "Its clue could leave {} codes to choose from, where {rival} is sure to single out the secret.",
            own.largest
        )
    } else if own.largest > best.largest {
        let (own, best) = (grouped(own.largest), grouped(best.largest));
        format!(
            "An unlucky clue could have left {own} codes, where {rival} never leaves more than {best}."
        )
    } else if own.clues < best.clues {
        format!(
            "It could get {} different clues, where {rival} can get {} and so tells more codes apart.",
            own.clues, best.clues
        )
    } else if !own.can_win && best.can_win {
        "It was a good probe, but the best guess also has a chance to win at once.".into()
    } else if own.can_win && !best.can_win {
        "It had a chance to win, but a probe that cannot win leaves codes that are quicker to tell apart.".into()
    } else {
        let verb = if turn.exact { "take" } else { "seem to take" };
        format!(
            "It narrows things down well, but the codes it tends to leave {verb} longer to tell apart."
        )
    }
}
