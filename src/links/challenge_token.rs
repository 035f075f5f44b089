//! A code to crack, packed into a link. See docs/stored-data.md for the layout.

use super::{
    packing::{
        CHECK_DIGITS, Packer, TokenError, Unpacker, check_of, digits_of, read_digits, spell,
    },
    rule_bits::{EXTRA_BITS, extras_to_bits, rules_from_bits, rules_to_bits, with_extras},
};
use crate::game::{Challenge, Score};

const BODY_BITS: u32 = 50;
/// Multiplying by this hides the secret from the eye, and by the next brings it back.
const VEIL: u64 = 0x2_5d1c_93a7_6e4b;
const UNVEIL: u64 = inverse(VEIL);

impl Challenge {
    /// In the shortest version that can hold it. Slots are named by it, so that must not change.
    pub fn token(self) -> String {
        let Some(score) = self.to_beat.filter(|score| self.is_reply || !score.is_plain()) else {
            return self.short_token();
        };
        let mut packer = Packer::default();
        packer.rules(self.rules);
        packer.flag(self.hard);
        packer.code(self.rules, self.secret);
        packer.score(score);
        packer.flag(self.is_reply);
        packer.finish('3')
    }

    pub fn from_token(token: &str) -> Result<Self, TokenError> {
        if token.starts_with(['1', '2']) {
            return Self::from_short_token(token);
        }
        Unpacker::read(token, '3', |bits| {
            let rules = bits.rules()?;
            Some(Self {
                rules,
                hard: bits.flag()?,
                secret: bits.code(rules)?,
                to_beat: Some(bits.score(rules)?),
                is_reply: bits.flag()?,
            })
        })
    }

    /// Version 1 or 2.
    fn short_token(self) -> String {
        let plain = (self.rules.rank_of(self.secret) as u64) << 21
            | u64::from(self.to_beat.and_then(|score| score.guesses).unwrap_or(0)) << 16
            | u64::from(self.hard) << 15
            | rules_to_bits(self.rules);
        let (mut packer, extras) = (Packer::default(), extras_to_bits(self.rules));
        packer.bits(scramble(scramble(plain)), BODY_BITS);
        extras.into_iter().for_each(|extras| packer.bits(extras, EXTRA_BITS));
        let body = packer.digits();
        let check = digits_of(check_of(0, &body), CHECK_DIGITS);
        spell(if extras.is_some() { '2' } else { '1' }, body.into_iter().chain(check))
    }

    fn from_short_token(token: &str) -> Result<Self, TokenError> {
        let (has_extras, letters) = (token.starts_with('2'), &token[1..]);
        let bits = BODY_BITS + if has_extras { EXTRA_BITS } else { 0 };
        if letters.len() < bits as usize / 5 + CHECK_DIGITS {
            return Err(TokenError::Cut);
        }
        // Writing the challenge back checks the length, the check digits and the unused bits at once.
        let challenge = Self::from_bits(Unpacker::of_digits(&read_digits(letters)?), has_extras);
        challenge.filter(|it| it.token().eq_ignore_ascii_case(token)).ok_or(TokenError::Mistyped)
    }

    fn from_bits(mut bits: Unpacker, has_extras: bool) -> Option<Self> {
        let plain = unscramble(unscramble(bits.bits(BODY_BITS)?));
        let mut rules = rules_from_bits(plain)?;
        if has_extras {
            rules = with_extras(rules, bits.bits(EXTRA_BITS)?)?;
        }
        let (rank, to_beat) = ((plain >> 21) as usize, (plain >> 16 & 31) as u8);
        (rank < rules.code_count() && usize::from(to_beat) <= rules.guesses()).then(|| Self {
            rules,
            hard: plain >> 15 & 1 == 1,
            secret: rules.code_at(rank),
            to_beat: (to_beat > 0).then_some(Score { guesses: Some(to_beat), hinted: false }),
            is_reply: false,
        })
    }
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
