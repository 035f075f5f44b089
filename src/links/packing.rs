//! Packs values into a token of any length: a version, the length, check digits and the body. See
//! docs/stored-data.md for the layout.

use super::rule_bits::{
    EXTRA_BITS, RULE_BITS, extras_to_bits, rules_from_bits, rules_to_bits, with_extras,
};
use crate::{
    game::Score,
    rules::{Code, MAX_GUESSES, Rules},
    split_mix::SplitMix,
};

/// Crockford's base 32, which leaves out the letters that are mistaken for others.
pub const DIGITS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
/// A prime, so that any slip within three neighboring characters changes the remainder.
pub const CHECK_PRIME: u64 = 1_048_573;
const LENGTH_DIGITS: usize = 2;
const CHECK_DIGITS: usize = 4;

/// Why a link holds nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenError {
    Cut,
    Mistyped,
    Newer,
}

#[derive(Default)]
pub struct Packer(Vec<bool>);

impl Packer {
    pub fn flag(&mut self, is_on: bool) {
        self.0.push(is_on);
    }

    /// Writes a number in just as many bits as any below `bound` needs.
    pub fn number(&mut self, number: usize, bound: usize) {
        self.bits(number as u64, width(bound));
    }

    pub fn bits(&mut self, number: u64, width: u32) {
        self.0.extend((0..width).rev().map(|bit| number >> bit & 1 == 1));
    }

    pub fn rules(&mut self, rules: Rules) {
        let extras = extras_to_bits(rules);
        self.bits(rules_to_bits(rules), RULE_BITS);
        self.flag(extras.is_some());
        extras.into_iter().for_each(|extras| self.bits(extras, EXTRA_BITS));
    }

    pub fn code(&mut self, rules: Rules, code: Code) {
        self.number(rules.rank_of(code), rules.code_count());
    }

    pub fn score(&mut self, score: Score) {
        self.number(score.guesses.unwrap_or(0).into(), MAX_GUESSES + 1);
        self.flag(score.hinted);
    }

    pub fn finish(mut self, version: char) -> String {
        self.0.resize(self.0.len().next_multiple_of(5), false);
        let digit = |bits: &[bool]| bits.iter().fold(0, |digit, &bit| digit << 1 | u8::from(bit));
        let body: Vec<_> = self.0.chunks(5).map(digit).collect();
        let check = check_of(&body);
        let head =
            digits_of(body.len() as u64, LENGTH_DIGITS).chain(digits_of(check, CHECK_DIGITS));
        let letters =
            head.chain(veiled(&body, check)).map(|it| char::from(DIGITS[usize::from(it)]));
        [version].into_iter().chain(letters).collect()
    }
}

/// Each reading gives `None` if the bits have run out, or make no such value.
pub struct Unpacker(std::vec::IntoIter<bool>);

impl Unpacker {
    /// Checks a token of one version, and has `read` take all of it apart.
    pub fn read<T>(
        token: &str,
        version: char,
        read: impl FnOnce(&mut Self) -> Option<T>,
    ) -> Result<T, TokenError> {
        let mut letters = token.chars().map(|letter| letter.to_ascii_lowercase());
        match letters.next().ok_or(TokenError::Cut)? {
            own if own == version => {}
            later if later > version && later.is_ascii_digit() => return Err(TokenError::Newer),
            _ => return Err(TokenError::Mistyped),
        }
        let value =
            |letter| DIGITS.iter().position(|&it| char::from(it) == letter).map(|it| it as u8);
        let digits: Vec<_> =
            letters.map(value).collect::<Option<_>>().ok_or(TokenError::Mistyped)?;
        let (head, body) =
            digits.split_at_checked(LENGTH_DIGITS + CHECK_DIGITS).ok_or(TokenError::Cut)?;
        let number =
            |digits: &[u8]| digits.iter().fold(0, |number, &it| number << 5 | u64::from(it));
        let (length, check) = (number(&head[..LENGTH_DIGITS]), number(&head[LENGTH_DIGITS..]));
        let body: Vec<_> = veiled(body, check).collect();
        match (length.cmp(&(body.len() as u64)), check_of(&body) == check) {
            (std::cmp::Ordering::Equal, true) => {}
            (std::cmp::Ordering::Greater, false) => return Err(TokenError::Cut),
            _ => return Err(TokenError::Mistyped),
        }
        let bits = body.iter().flat_map(|digit| (0..5).rev().map(move |bit| digit >> bit & 1 == 1));
        let mut unpacker = Self(bits.collect::<Vec<_>>().into_iter());
        let value = read(&mut unpacker);
        let is_spent = unpacker.0.len() < 5 && unpacker.0.all(|bit| !bit);
        value.filter(|_| is_spent).ok_or(TokenError::Mistyped)
    }

    pub fn flag(&mut self) -> Option<bool> {
        self.0.next()
    }

    pub fn number(&mut self, bound: usize) -> Option<usize> {
        Some(self.bits(width(bound))? as usize).filter(|&number| number < bound)
    }

    pub fn bits(&mut self, width: u32) -> Option<u64> {
        (0..width).try_fold(0, |number, _| Some(number << 1 | u64::from(self.flag()?)))
    }

    pub fn rules(&mut self) -> Option<Rules> {
        let rules = rules_from_bits(self.bits(RULE_BITS)?)?;
        if self.flag()? { with_extras(rules, self.bits(EXTRA_BITS)?) } else { Some(rules) }
    }

    pub fn code(&mut self, rules: Rules) -> Option<Code> {
        Some(rules.code_at(self.number(rules.code_count())?))
    }

    pub fn score(&mut self, rules: Rules) -> Option<Score> {
        let guesses = Some(self.number(MAX_GUESSES + 1)? as u8).filter(|&guesses| guesses > 0);
        Some(Score { guesses, hinted: self.flag()? }).filter(|score| score.is_possible(rules))
    }
}

fn width(bound: usize) -> u32 {
    bound.next_power_of_two().ilog2()
}

fn digits_of(number: u64, count: usize) -> impl Iterator<Item = u8> {
    (0..count).rev().map(move |at| (number >> (5 * at) & 31) as u8)
}

fn check_of(body: &[u8]) -> u64 {
    body.iter().fold(1, |check, &digit| (check << 5 | u64::from(digit)) % CHECK_PRIME)
}

/// Hides a body from the eye. Doing it twice undoes it.
fn veiled(body: &[u8], check: u64) -> impl Iterator<Item = u8> {
    let mut veil = SplitMix(check);
    body.iter().map(move |digit| digit ^ veil.below(32) as u8)
}
