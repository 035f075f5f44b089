//! One true sentence on why a guess was as good as it was.

use super::{
    Turn, Verdict,
    split::{Split, dead_symbols, holds, names, untried_symbols},
};
use crate::{
    solver::Position,
    words::{self, grouped, spelled},
};

pub fn remark(position: &Position, turn: &Turn, is_devious: bool) -> String {
    let guess = turn.row.guess;
    let own = Split::new(position, guess);
    let misfit = position.rules().first_misfit(guess, position.rows()).map(|index| index + 1);
    let repeated = position.rows().iter().position(|row| row.guess == guess).map(|index| index + 1);
    match (repeated, misfit) {
        (Some(row), _) => format!("This repeats row {row}, so it could tell you nothing new."),
        (_, None) if turn.before == 1 => {
            "Only one code fit all the clues, and you found it.".into()
        }
        (_, Some(row)) if turn.before == 1 => {
            format!(
                "The clues already pointed to just one code, \
                 and this guess does not fit row {row}."
            )
        }
        _ if own.clues == 1 => "Every code still possible gives this guess the same clue, \
                                so it could tell you nothing new."
            .into(),
        _ if is_devious => against_devious(position, turn, &own),
        _ if turn.verdict() == Verdict::Best => praise(position, turn, &own),
        _ => fault(position, turn, &own, misfit),
    }
}

/// A devious codemaker always picks the largest class, so there is no chance to speak of.
fn against_devious(position: &Position, turn: &Turn, own: &Split) -> String {
    let (kept, best) =
        (words::count(own.largest, "code"), Split::new(position, turn.best_guess).largest);
    match turn.verdict() {
        Verdict::Best => {
            format!("The computer keeps as many codes as it can, and this held it to {kept}.")
        }
        _ if own.largest > best => {
            format!(
                "This let the computer keep {kept}; the best guess holds it to {}.",
                grouped(best)
            )
        }
        _ => format!("It held the computer to {kept}, but would do worse against a fixed secret."),
    }
}

fn praise(position: &Position, turn: &Turn, own: &Split) -> String {
    let spread = format!(
        "whatever its clue, at most {} of the {} codes would remain",
        grouped(own.largest),
        grouped(turn.before)
    );
    match (own.can_win, own.largest) {
        _ if position.rows().is_empty() && !position.rules().repeats() => {
            "With no clues yet and no repeats, every first guess is as good as any other.".into()
        }
        _ if position.rows().is_empty() => {
            format!(
                "This mix of {}s is a strong opening: {spread}.",
                position.rules().alphabet().noun()
            )
        }
        (true, 1) if turn.before > 2 => {
            "It could win at once, and any other clue would single out the secret.".into()
        }
        (true, _) if turn.before <= 3 => {
            format!(
                "Just {} codes fit the clues, \
                 and trying one of them was the best you could do.",
                spelled(turn.before)
            )
        }
        (true, _) => {
            format!("It could win at once, and it tells the other codes apart well: {spread}.")
        }
        (false, 1) => "It could not be the secret, but it was a perfect probe: \
                       its clue was sure to single out the secret."
            .into(),
        (false, _) => format!("It could not be the secret, but it was a sharp probe: {spread}."),
    }
}

/// Names the plainest way in which the best guess differs.
fn fault(position: &Position, turn: &Turn, own: &Split, misfit: Option<usize>) -> String {
    let best = Split::new(position, turn.best_guess);
    let is_slight = turn.verdict() == Verdict::Good;
    match misfit.filter(|_| !is_slight && best.can_win && own.largest <= best.largest) {
        Some(row) => {
            format!("Row {row} had ruled this code out, so it could not win; the best guess could.")
        }
        None => misspent_pegs(position, turn, own, &best)
            .unwrap_or_else(|| poorer_split(turn, own, &best)),
    }
}

/// Something to see in the pegs themselves, which a player can watch for next time.
fn misspent_pegs(position: &Position, turn: &Turn, own: &Split, best: &Split) -> Option<String> {
    let noun = position.rules().alphabet().noun();
    let (is_slight, is_opening) = (turn.verdict() == Verdict::Good, position.rows().is_empty());
    let (untried, learns_less) = (untried_symbols(position).len(), own.largest > best.largest);
    let those = |pegs: usize| if pegs == 1 { "that peg" } else { "those pegs" };
    Some(if !is_slight && own.dead_pegs > best.dead_pegs {
        let dead =
            names(dead_symbols(position).into_iter().filter(|&it| holds(turn.row.guess, it)));
        format!(
            "The clues had already ruled out {}, so {} could not match anything.",
            words::list(&dead),
            those(own.dead_pegs)
        )
    } else if learns_less && own.settled.len() > best.settled.len() {
        let places = words::numbered("place", &own.settled);
        format!(
            "The clues had already settled {places}, so {} only confirmed what was known.",
            those(own.settled.len())
        )
    } else if let Some(row) = own.near_row.filter(|_| learns_less && best.near_row.is_none()) {
        format!(
            "It changes just one peg of row {}, which tests little; \
             the best guess changes more at once.",
            row + 1
        )
    } else if own.fresh < best.fresh && (is_opening || (untried > 1 && learns_less)) {
        let tried =
            if own.fresh == 0 { "none".into() } else { format!("only {}", spelled(own.fresh)) };
        let (untried, better) = (words::capitalized(&spelled(untried)), spelled(best.fresh));
        format!(
            "{untried} {noun}s were untested, and this guess tried {tried} of them; \
             the best guess tries {better}."
        )
    } else if is_opening && learns_less && own.fresh > best.fresh {
        format!(
            "With so many different {noun}s, many codes give the same clue; \
             the best opening repeats one, and tells them apart better."
        )
    } else {
        return None;
    })
}

fn poorer_split(turn: &Turn, own: &Split, best: &Split) -> String {
    let rival = if own.can_win && !best.can_win {
        "the best guess gives up the chance to win now, and"
    } else {
        "the best guess"
    };
    if best.largest == 1 && own.largest > 1 {
        format!(
            "It could leave you choosing among {} codes; {rival} is sure to single out the secret.",
            spelled(own.largest)
        )
    } else if own.largest > best.largest {
        let (own, best) = (grouped(own.largest), grouped(best.largest));
        format!(
            "As many as {own} of the possible codes give it the very same clue; \
             {rival} never leaves more than {best}."
        )
    } else if own.clues < best.clues {
        format!(
            "It can get {} different clues; {rival} can get {}, so it tells more codes apart.",
            own.clues, best.clues
        )
    } else if !own.can_win && best.can_win {
        "It was a good probe, but the best guess also has a chance to win at once.".into()
    } else {
        let verb = if turn.exact { "take" } else { "seem to take" };
        format!(
            "It narrows things down well, \
             but the codes it tends to leave {verb} longer to tell apart."
        )
    }
}
