//! A code to crack, packed into a link. See docs/stored-data.md for the layout.

use crate::{
    game::Challenge,
    rules::{Alphabet, ClueKind, Rules, SymbolOrder, options::Options},
};

/// Crockford's base 32, which leaves out the letters that are mistaken for others.
const DIGITS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
const BODY_BITS: u32 = 50;
/// Version 2 adds these: four bits for each symbol, and one for `correct` clues.
const EXTRA_BITS: u32 = 45;
const CHECK_BITS: u32 = 20;
/// A prime, so that any slip within three neighboring characters changes the remainder.
const CHECK_PRIME: u128 = 1_048_573;
/// Multiplying by this hides the secret from the eye, and by the next brings it back.
const VEIL: u64 = 0x2_5d1c_93a7_6e4b;
const UNVEIL: u64 = inverse(VEIL);

impl Challenge {
    pub fn token(self) -> String {
        let plain = (self.rules.rank_of(self.secret) as u64) << 21
            | u64::from(self.to_beat.unwrap_or(0)) << 16
            | u64::from(self.hard) << 15
            | rules_to_bits(self.rules);
        let body = u128::from(scramble(scramble(plain)));
        let (version, number, bits) = match extras_to_bits(self.rules) {
            None => ('1', body, BODY_BITS),
            Some(extras) => ('2', body << EXTRA_BITS | u128::from(extras), BODY_BITS + EXTRA_BITS),
        };
        let digits = |number: u128, bits: u32| {
            (0..bits / 5)
                .rev()
                .map(move |at| char::from(DIGITS[(number >> (5 * at) & 31) as usize]))
        };
        [version]
            .into_iter()
            .chain(digits(number, bits))
            .chain(digits(number % CHECK_PRIME, CHECK_BITS))
            .collect()
    }

    pub fn from_token(token: &str) -> Result<Self, TokenError> {
        let (extra_bits, digits) = match token.as_bytes() {
            [] => return Err(TokenError::Cut),
            [b'1', digits @ ..] => (0, digits),
            [b'2', digits @ ..] => (EXTRA_BITS, digits),
            [b'3'..=b'9', ..] => return Err(TokenError::Newer),
            _ => return Err(TokenError::Mistyped),
        };
        if digits.len() < (BODY_BITS + extra_bits + CHECK_BITS) as usize / 5 {
            return Err(TokenError::Cut);
        }
        // Writing the challenge back checks the length, the check digits and the unused bits at once.
        let (body, rest) = digits.split_at(BODY_BITS as usize / 5);
        let challenge = Self::from_digits(body, &rest[..extra_bits as usize / 5]);
        challenge.filter(|it| it.token().eq_ignore_ascii_case(token)).ok_or(TokenError::Mistyped)
    }

    fn from_digits(body: &[u8], extras: &[u8]) -> Option<Self> {
        let number = |digits: &[u8]| {
            digits.iter().try_fold(0, |number, digit| {
                Some(
                    number << 5
                        | DIGITS.iter().position(|it| it.eq_ignore_ascii_case(digit))? as u64,
                )
            })
        };
        let plain = unscramble(unscramble(number(body)?));
        let mut rules = rules_from_bits(plain)?;
        if !extras.is_empty() {
            rules = with_extras(rules, number(extras)?)?;
        }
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
        order: SymbolOrder::usual(if field(14, 1) == 1 {
            Alphabet::Digits
        } else {
            Alphabet::Colors
        }),
    };
    options.rules().ok()
}

/// `None` for rules that version 1 can hold.
fn extras_to_bits(rules: Rules) -> Option<u64> {
    let is_correct = rules.clues() == ClueKind::Correct;
    let symbols = rules.symbols().map(|it| (it.id() as u64) << (4 * it.index() + 1));
    (is_correct || rules.has_own_symbols()).then(|| symbols.sum::<u64>() | u64::from(is_correct))
}

fn with_extras(rules: Rules, bits: u64) -> Option<Rules> {
    let letter = |index: usize| {
        let id = (bits >> (4 * index + 1) & 0xf) as usize;
        Some(format!("{} ", rules.alphabet().symbols().nth(id)?.letter()))
    };
    let symbols: String = (0..rules.colors()).map(letter).collect::<Option<_>>()?;
    let clues = if bits & 1 == 1 { ClueKind::Correct } else { rules.clues() };
    rules.to_builder().clues(clues).symbols(&symbols).ok()?.build().ok()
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
