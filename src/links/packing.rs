//! Packs values into a token of any length: a version, the length, check digits and the body. See
//! docs/stored-data.md for the layout.

use super::rule_bits::{
    EXTRA_BITS, RULE_BITS, extras_to_bits, rules_from_bits, rules_to_bits, with_extras,
};
use crate::{
    game::{Score, Signature},
    rules::{Code, MAX_GUESSES, Rules},
    split_mix::SplitMix,
};

/// Crockford's base 32, which leaves out the letters that are mistaken for others.
const DIGITS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
/// A prime, so that any slip within three neighboring characters changes the remainder.
const CHECK_PRIME: u64 = 1_048_573;
const LENGTH_DIGITS: usize = 2;
pub const CHECK_DIGITS: usize = 4;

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

    pub fn signature(&mut self, Signature(number): Signature) {
        self.bits(number.into(), u16::BITS);
    }

    /// The bits in fives, with zeros to fill the last.
    pub fn digits(mut self) -> Vec<u8> {
        self.0.resize(self.0.len().next_multiple_of(5), false);
        let digit = |bits: &[bool]| bits.iter().fold(0, |digit, &bit| digit << 1 | u8::from(bit));
        self.0.chunks(5).map(digit).collect()
    }

    pub fn finish(self, version: char) -> String {
        let body = self.digits();
        let check = check_of(1, &body);
        let head =
            digits_of(body.len() as u64, LENGTH_DIGITS).chain(digits_of(check, CHECK_DIGITS));
        spell(version, head.chain(veiled(&body, check)))
    }
}

/// Each reading gives `None` if the bits have run out, or make no such value.
pub struct Unpacker(std::vec::IntoIter<bool>);

impl Unpacker {
    pub fn of_digits(digits: &[u8]) -> Self {
        let mut packer = Packer::default();
        digits.iter().for_each(|&digit| packer.bits(digit.into(), 5));
        Self(packer.0.into_iter())
    }

    /// Checks a token of one version, and has `read` take all of it apart.
    pub fn read<T>(
        token: &str,
        version: char,
        read: impl FnOnce(&mut Self) -> Option<T>,
    ) -> Result<T, TokenError> {
        let mut letters = token.chars();
        match letters.next().ok_or(TokenError::Cut)? {
            own if own == version => {}
            later if later > version && later.is_ascii_digit() => return Err(TokenError::Newer),
            _ => return Err(TokenError::Mistyped),
        }
        let digits = read_digits(letters.as_str())?;
        let (head, body) =
            digits.split_at_checked(LENGTH_DIGITS + CHECK_DIGITS).ok_or(TokenError::Cut)?;
        let number =
            |digits: &[u8]| digits.iter().fold(0, |number, &it| number << 5 | u64::from(it));
        let (length, check) = (number(&head[..LENGTH_DIGITS]), number(&head[LENGTH_DIGITS..]));
        let body: Vec<_> = veiled(body, check).collect();
        match (length.cmp(&(body.len() as u64)), check_of(1, &body) == check) {
            (std::cmp::Ordering::Equal, true) => {}
            (std::cmp::Ordering::Greater, false) => return Err(TokenError::Cut),
            _ => return Err(TokenError::Mistyped),
        }
        let mut unpacker = Self::of_digits(&body);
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

    pub fn signature(&mut self) -> Option<Signature> {
        Some(Signature(self.bits(u16::BITS)? as u16))
    }

    pub fn score(&mut self, rules: Rules) -> Option<Score> {
        let guesses = Some(self.number(MAX_GUESSES + 1)? as u8).filter(|&guesses| guesses > 0);
        Some(Score { guesses, hinted: self.flag()? }).filter(|score| score.is_possible(rules))
    }
}

fn width(bound: usize) -> u32 {
    bound.next_power_of_two().ilog2()
}

pub fn spell(version: char, digits: impl Iterator<Item = u8>) -> String {
    [version].into_iter().chain(digits.map(|it| char::from(DIGITS[usize::from(it)]))).collect()
}

/// In any letter case.
pub fn read_digits(letters: &str) -> Result<Vec<u8>, TokenError> {
    let value = |letter: u8| DIGITS.iter().position(|it| it.eq_ignore_ascii_case(&letter));
    letters.bytes().map(|it| value(it).map(|it| it as u8).ok_or(TokenError::Mistyped)).collect()
}

pub fn digits_of(number: u64, count: usize) -> impl Iterator<Item = u8> {
    (0..count).rev().map(move |at| (number >> (5 * at) & 31) as u8)
}

/// The remainder of the number that a leading digit and a body make.
pub fn check_of(lead: u64, body: &[u8]) -> u64 {
    body.iter().fold(lead, |check, &digit| (check << 5 | u64::from(digit)) % CHECK_PRIME)
}

/// Hides a body from the eye. Doing it twice undoes it.
fn veiled(body: &[u8], check: u64) -> impl Iterator<Item = u8> {
    let mut veil = SplitMix(check);
    body.iter().map(move |digit| digit ^ veil.below(32) as u8)
}
