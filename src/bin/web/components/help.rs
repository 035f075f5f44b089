use leptos::prelude::*;
use mastermind::internal::{ClueKind, Mark, Rules};

use super::{Sheet, SheetId, pegs, plate, scored};
use crate::views::each;

/// How to read a clue, in two lines.
#[component]
pub fn Legend(rules: Rules) -> impl IntoView {
    let noun = rules.alphabet().noun();
    let line = |picture: AnyView, meaning: String| {
        view! { <p class="legend">{picture}<span>{meaning}</span></p> }.into_any()
    };
    let meaning = |mark| match mark {
        Mark::Correct => format!("Right {noun}, right place"),
        Mark::Misplaced => format!("Right {noun}, wrong place"),
        Mark::Absent => "No match".to_owned(),
    };
    match rules.clues() {
        ClueKind::Counts => each([Mark::Correct, Mark::Misplaced], |mark| {
            let color = if mark == Mark::Correct { "Black" } else { "White" };
            line(plate(&[mark]), format!("{color}: {}", meaning(mark).to_ascii_lowercase()))
        }),
        ClueKind::Places => {
            let marks = [Mark::Correct, Mark::Misplaced, Mark::Absent];
            each(rules.symbols().cycle().zip(marks), |(symbol, mark)| {
                line(super::peg(symbol, Some(mark)), meaning(mark))
            })
        }
    }
}

#[component]
pub fn Help() -> impl IntoView {
    view! {
        <Sheet id=SheetId::Help title="How to play">
            <p>
                "Find the hidden code. After each guess you get a black marker for every peg that is \
                 the right color in the right place, and a white one for every other peg that is a \
                 right color in the wrong place. The markers do not say which pegs they are for."
            </p>
            {example(Rules::CLASSIC, "bbyr", "ybrg")}
            <p>
                "The second peg is blue in both: one black. Yellow and red are in the secret, but \
                 elsewhere: two whites. Green earns nothing. Each secret peg counts only once."
            </p>
            <p>
                "In Digits, each place gets its own mark: \
                 a green square is correct, a yellow circle is misplaced."
            </p>
            {example(Rules::DIGITS, "0395", "3097")}
            <h2 class="eyebrow">"By touch or mouse"</h2>
            <p>
                "Tap a color to fill the next place, or drag it there. Tap a place to choose it. Tap \
                 an earlier row to copy it. The lock holds the chosen peg for the next row."
            </p>
            <h2 class="eyebrow">"By keys"</h2>
            <p>
                "A color's letter or number, or a digit, places a peg. The left and right arrows \
                 move, Backspace deletes, H holds, and Enter checks."
            </p>
        </Sheet>
    }
}

/// A secret and a guess, scored by the game itself.
fn example(rules: Rules, secret: &str, guess: &str) -> Option<AnyView> {
    let (secret, guess) = (rules.parse_code(secret).ok()?, rules.parse_code(guess).ok()?);
    let row = rules.row(secret, guess);
    let label =
        format!("Example. If the code is {}, and you guess {}", secret.spoken(), row.spoken());
    let example = view! {
        <div class="example" role="img" aria-label=label>
            <span>"Secret"</span>
            <span class="scored">{pegs(secret)}</span>
            <span>"Guess"</span>
            <span class="scored">{scored(row)}</span>
        </div>
    };
    Some(example.into_any())
}
