//! A code to crack, packed into a link. See docs/stored-data.md for the layout.

use super::{
    packing::{
        CHECK_DIGITS, Packer, TokenError, Unpacker, check_of, digits_of, read_digits, spell,
    },
    rule_bits::{EXTRA_BITS, extras_to_bits, rules_from_bits, rules_to_bits, with_extras},
};
use crate::game::{Challenge, Claim, Score, Signature};

const BODY_BITS: u32 = 50;
/// Multiplying by this hides the secret from the eye, and by the next brings it back.
const VEIL: u64 = 0x2_5d1c_93a7_6e4b;
const UNVEIL: u64 = inverse(VEIL);

impl Challenge {
    /// In the shortest version that can hold it. Slots are named by it, so that must not change.
    pub fn token(self) -> String {
        let by = self.to_beat.map(|it| it.by).unwrap_or_default();
        let is_signed = [self.origin, by] != [Signature::NONE; 2];
        if !is_signed && self.to_beat.is_none_or(|it| !self.is_reply && it.score.is_plain()) {
            return self.short_token();
        }
        let mut packer = Packer::default();
        packer.rules(self.rules);
        packer.flag(self.hard);
        packer.code(self.rules, self.secret);
        if is_signed {
            packer.signature(self.origin);
            packer.flag(self.to_beat.is_some());
        }
        if let Some(Claim { score, by }) = self.to_beat {
            packer.score(score);
            packer.flag(self.is_reply);
            is_signed.then(|| packer.signature(by));
        }
        packer.finish(if is_signed { '4' } else { '3' })
    }

    pub fn from_token(token: &str) -> Result<Self, TokenError> {
        if token.starts_with(['1', '2']) {
            return Self::from_short_token(token);
        }
        let is_signed = !token.starts_with('3');
        Unpacker::read(token, if is_signed { '4' } else { '3' }, |bits| {
            let signature = |bits: &mut Unpacker| {
                if is_signed { bits.signature() } else { Some(Signature::NONE) }
            };
            let rules = bits.rules()?;
            let mut challenge = Self::new(rules, bits.flag()?, bits.code(rules)?, signature(bits)?);
            if !is_signed || bits.flag()? {
                let score = bits.score(rules)?;
                challenge.is_reply = bits.flag()?;
                challenge.to_beat = Some(Claim { score, by: signature(bits)? });
            }
            Some(challenge)
        })
    }

    /// Version 1 or 2.
    fn short_token(self) -> String {
        let plain = (self.rules.rank_of(self.secret) as u64) << 21
            | u64::from(self.to_beat.and_then(|it| it.score.guesses).unwrap_or(0)) << 16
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
        let (score, by) = (Score { guesses: Some(to_beat), hinted: false }, Signature::NONE);
        (rank < rules.code_count() && score.is_possible(rules)).then(|| Self {
            to_beat: (to_beat > 0).then_some(Claim { score, by }),
            ..Self::new(rules, plain >> 15 & 1 == 1, rules.code_at(rank), by)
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
