use crate::rules::{Code, Rules};

/// The secret that a devious codemaker claims, given the codes that fit its clues so far: one that
/// gives the guess the clue which leaves the most codes. It concedes a win only when it must.
pub fn dodge(
    rules: Rules,
    fitting: impl Iterator<Item = Code>,
    claimed: Code,
    guess: Code,
) -> Code {
    // Each class is represented by its first code from the last claim on, so that games vary.
    let mut classes = vec![(0_usize, guess); rules.clue_ids()];
    for code in fitting.filter(|&code| code != guess) {
        let (size, member) = &mut classes[rules.score(code, guess).id()];
        if *size == 0 || (*member < claimed && code >= claimed) {
            *member = code;
        }
        *size += 1;
    }
    classes.into_iter().rev().max_by_key(|&(size, _)| size).map_or(guess, |(_, member)| member)
}
