//! Opening books. Each line is `PATH GUESS TOTAL`, where the path is `/` followed by the clues
//! that the book's earlier guesses got, each with a `/` after it.

use super::{Position, relabeling::Relabeling};
use crate::rules::{Code, Rules};

pub struct Book {
    rules: Rules,
    text: &'static str,
    /// Whether an exact search wrote it.
    pub is_proven: bool,
}

static BOOKS: [Book; 6] = [
    Book { rules: Rules::CLASSIC, text: include_str!("books/classic.txt"), is_proven: true },
    Book { rules: Rules::classic_with(7), text: include_str!("books/4x7.txt"), is_proven: true },
    Book { rules: Rules::classic_with(8), text: include_str!("books/4x8.txt"), is_proven: true },
    Book { rules: Rules::SUPER, text: include_str!("books/super.txt"), is_proven: false },
    Book { rules: Rules::BULLS, text: include_str!("books/bulls.txt"), is_proven: true },
    Book { rules: Rules::DIGITS, text: include_str!("books/digits.txt"), is_proven: true },
];

impl Book {
    /// The book for a game, whatever its symbols look like and however many guesses it allows.
    pub fn of(rules: Rules) -> Option<&'static Self> {
        let essence = |rules: Rules| (rules.pegs(), rules.colors(), rules.repeats(), rules.clues());
        BOOKS.iter().find(|book| essence(book.rules) == essence(rules))
    }

    /// The book's guess and total, if some relabeling of the position is in the book.
    pub fn look_up(&self, position: &Position) -> Option<(Code, u32)> {
        let (relabeling, guess, total) = self.matches(position).next()?;
        Some((relabeling.undo(position.rules(), guess), total))
    }

    /// Whether a guess is the book's own, but for a relabeling.
    pub fn plays(&self, position: &Position, played: Code) -> bool {
        self.matches(position)
            .any(|(relabeling, guess, _)| relabeling.bind(played, guess).is_some())
    }

    fn matches(&self, position: &Position) -> impl Iterator<Item = (Relabeling, Code, u32)> {
        let places =
            if position.is_hard() { Vec::new() } else { Relabeling::of_places(self.rules.pegs()) };
        places.into_iter().filter_map(move |mut relabeling| {
            let mut path = "/".to_owned();
            for &row in position.rows() {
                relabeling = relabeling.bind(row.guess, self.line(&path)?.0)?;
                path = format!("{path}{}/", relabeling.row(self.rules, row).clue);
            }
            let (guess, total) = self.line(&path)?;
            Some((relabeling, guess, total))
        })
    }

    fn line(&self, path: &str) -> Option<(Code, u32)> {
        let line = self.text.lines().find_map(|line| line.strip_prefix(path)?.strip_prefix(' '))?;
        let (guess, total) = line.split_once(' ')?;
        Some((self.rules.parse_code(guess).ok()?, total.parse().ok()?))
    }
}
