//! A code to crack, packed into a link. See docs/stored-data.md for the layout.

use crate::{
    game::Challenge,
    rules::{Alphabet, ClueKind, Rules, options::Options},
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

impl Challenge {
    pub fn token(self) -> String {
        let plain = (self.rules.rank_of(self.secret) as u64) << 21
            | u64::from(self.to_beat.unwrap_or(0)) << 16
            | u64::from(self.hard) << 15
            | rules_to_bits(self.rules);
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
        let rules = rules_from_bits(plain)?;
        let (rank, to_beat) = ((plain >> 21) as usize, (plain >> 16 & 31) as u8);
        (rank < rules.code_count() && usize::from(to_beat) <= rules.guesses()).then(|| Self {
            rules,
            hard: plain >> 15 & 1 == 1,
            secret: rules.code_at(rank),
            to_beat: (to_beat > 0).then_some(to_beat),
        })
    }
}

/// The rules in 15 bits.
fn rules_to_bits(rules: Rules) -> u64 {
    (rules.pegs() - 2) as u64
        | (rules.colors() as u64) << 3
        | (rules.guesses() as u64) << 7
        | u64::from(rules.repeats()) << 12
        | u64::from(rules.clues() == ClueKind::Places) << 13
        | u64::from(rules.alphabet() == Alphabet::Digits) << 14
}

fn rules_from_bits(bits: u64) -> Option<Rules> {
    let field = |shift: u32, width: u32| (bits >> shift & ((1 << width) - 1)) as usize;
    let options = Options {
        pegs: field(0, 3) + 2,
        colors: field(3, 4),
        guesses: field(7, 5),
        repeats: field(12, 1) == 1,
        clues: if field(13, 1) == 1 { ClueKind::Places } else { ClueKind::Counts },
        alphabet: if field(14, 1) == 1 { Alphabet::Digits } else { Alphabet::Colors },
    };
    options.rules().ok()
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
