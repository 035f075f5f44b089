//! A code to crack, packed into a link. See docs/stored-data.md for the layout.

use std::fmt;

use super::{Ending, Game, Kind, Moment};
use crate::{
    game::{Difficulty, Round},
    rules::{Code, Rules},
};

const VERSION: char = '1';
/// Crockford's base 32, which leaves out the letters that are mistaken for others.
const DIGITS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
const BODY_BITS: u32 = 50;
const CHECK_BITS: u32 = 20;
/// A prime, so that any slip within three neighboring characters changes the remainder.
const CHECK_PRIME: u64 = 1_048_573;
/// Multiplying by this hides the secret from the eye, and by the next brings it back.
const VEIL: u64 = 0x2_5d1c_93a7_6e4b;
const UNVEIL: u64 = inverse(VEIL);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub rules: Rules,
    pub hard: bool,
    pub secret: Code,
    /// How many guesses the sender took.
    pub to_beat: Option<u8>,
}

impl Challenge {
    /// Passes on the code of a finished game, with the score to beat if it was fairly won.
    pub fn of(game: &Game) -> Self {
        let Difficulty { hard, devious } = game.round.difficulty();
        let is_fair = game.ending() == Some(Ending::Won) && !game.practice && !devious;
        let to_beat = is_fair.then_some(game.rows().len() as u8);
        Self { rules: game.rules(), hard, secret: game.round.secret(), to_beat }
    }

    pub fn start(self, now: Moment) -> Game {
        let round = Round::new(self.rules, self.secret)
            .with_difficulty(Difficulty { hard: self.hard, devious: false });
        Game { kind: Kind::Challenge { to_beat: self.to_beat }, ..Game::new(round, now, 0) }
    }

    /// Each challenge is saved by itself, and leaves other games as they were.
    pub fn slot(self) -> String {
        format!("challenge:{}", self.token())
    }

    pub fn token(self) -> String {
        let plain = (self.rules.rank_of(self.secret) as u64) << 21
            | u64::from(self.to_beat.unwrap_or(0)) << 16
            | u64::from(self.hard) << 15
            | u64::from(self.rules.to_bits());
        let body = scramble(scramble(plain));
        let digits = |number: u64, bits: u32| {
            (0..bits / 5)
                .rev()
                .map(move |index| char::from(DIGITS[(number >> (5 * index) & 31) as usize]))
        };
        [VERSION]
            .into_iter()
            .chain(digits(body, BODY_BITS))
            .chain(digits(check(body), CHECK_BITS))
            .collect()
    }

    pub fn from_token(token: &str) -> Result<Self, TokenError> {
        let digits = match token.strip_prefix(VERSION) {
            Some(digits) => digits.as_bytes(),
            None if token.starts_with(|c| ('2'..='9').contains(&c)) => {
                return Err(TokenError::Newer);
            }
            None if token.is_empty() => &[],
            None => return Err(TokenError::Mistyped),
        };
        if digits.len() < (BODY_BITS + CHECK_BITS) as usize / 5 {
            return Err(TokenError::Cut);
        }
        // Writing the challenge back checks the length, the check digits and the unused bits at once.
        let challenge = Self::from_body(&digits[..BODY_BITS as usize / 5]);
        challenge.filter(|it| it.token().eq_ignore_ascii_case(token)).ok_or(TokenError::Mistyped)
    }

    fn from_body(digits: &[u8]) -> Option<Self> {
        let body = digits.iter().try_fold(0, |number, digit| {
            Some(number << 5 | DIGITS.iter().position(|it| it.eq_ignore_ascii_case(digit))? as u64)
        })?;
        let plain = unscramble(unscramble(body));
        let rules = Rules::from_bits(plain as u16 & 0x7fff)?;
        let (rank, to_beat) = ((plain >> 21) as usize, (plain >> 16 & 31) as u8);
        (rank < rules.code_count() && usize::from(to_beat) <= rules.guesses()).then(|| Self {
            rules,
            hard: plain >> 15 & 1 == 1,
            secret: rules.code_at(rank),
            to_beat: (to_beat > 0).then_some(to_beat),
        })
    }
}

fn check(body: u64) -> u64 {
    body % CHECK_PRIME
}

fn scramble(number: u64) -> u64 {
    fold(number).wrapping_mul(VEIL) % (1 << BODY_BITS)
}

fn unscramble(number: u64) -> u64 {
    fold(number.wrapping_mul(UNVEIL) % (1 << BODY_BITS))
}

/// Mixes the high half into the low. Doing it twice undoes it.
fn fold(number: u64) -> u64 {
    number ^ number >> (BODY_BITS / 2)
}

/// The inverse of an odd number modulo 2^64, by Newton's method.
const fn inverse(odd: u64) -> u64 {
    let mut inverse = odd;
    while odd.wrapping_mul(inverse) != 1 {
        inverse = inverse.wrapping_mul(2u64.wrapping_sub(odd.wrapping_mul(inverse)));
    }
    inverse
}

/// Why a link holds no challenge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenError {
    Cut,
    Mistyped,
    Newer,
}

impl fmt::Display for TokenError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Cut => "This challenge link was cut short. Ask for it again, and copy all of it.",
            Self::Mistyped => {
                "This challenge link is mistyped or damaged. Check it, or ask for it again."
            }
            Self::Newer => {
                "This challenge link is mistyped, or needs a newer version of the game. \
                 Check it, or reload."
            }
        })
    }
}
