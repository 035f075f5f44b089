//! A match's scoresheet, packed into a link. See docs/stored-data.md for the layout.

use super::packing::{Packer, TokenError, Unpacker};
use crate::{
    game::{LONGEST_NAME, MOST_ROUNDS, MatchId, Name, Scoresheet, Terms},
    round::Round,
    rules::{MAX_GUESSES, Rules},
};

const VERSION: char = '1';
/// For the sheet of a rematch that waits for its first code.
const CODELESS_VERSION: char = '2';
/// Any length in bytes that a name can have is below this.
const NAME_BYTES: usize = 4 * LONGEST_NAME + 1;

impl Scoresheet {
    pub fn token(&self) -> String {
        let (Terms { id, rules, names, rounds }, mut packer) = (&self.terms, Packer::default());
        packer.bits(id.0.into(), u32::BITS);
        packer.rules(*rules);
        for name in names.iter().map(Name::as_str) {
            packer.number(name.len(), NAME_BYTES);
            name.bytes().for_each(|byte| packer.bits(byte.into(), u8::BITS));
        }
        packer.number(*rounds, MOST_ROUNDS + 1);
        packer.number(self.scores.len(), MOST_ROUNDS + 1);
        self.scores.iter().for_each(|&score| packer.score(score));
        if let Some(last) = &self.last {
            packer.code(*rules, last.secret());
            packer.number(last.rows().len(), MAX_GUESSES + 1);
            last.rows().iter().for_each(|row| packer.code(*rules, row.guess));
        }
        self.code.into_iter().for_each(|code| packer.code(*rules, code));
        packer.finish(if self.code.is_some() || self.is_over() {
            VERSION
        } else {
            CODELESS_VERSION
        })
    }

    pub fn from_token(token: &str) -> Result<Self, TokenError> {
        let has_code = token.starts_with(VERSION);
        Unpacker::read(token, if has_code { VERSION } else { CODELESS_VERSION }, |bits| {
            let (id, rules) = (MatchId(bits.bits(u32::BITS)? as u32), bits.rules()?);
            let names = Name::pair([&read_text(bits)?, &read_text(bits)?]).ok()?;
            let (rounds, played) = (bits.number(MOST_ROUNDS + 1)?, bits.number(MOST_ROUNDS + 1)?);
            let sheet = Self {
                terms: Terms { id, rules, names, rounds },
                scores: (0..played).map(|_| bits.score(rules)).collect::<Option<_>>()?,
                last: if played > 0 { Some(read_round(bits, rules)?) } else { None },
                code: if has_code && played < rounds { Some(bits.code(rules)?) } else { None },
            };
            Some(sheet).filter(|it| it.is_sound() && (has_code || played == 0))
        })
    }
}

fn read_text(bits: &mut Unpacker) -> Option<String> {
    let bytes = (0..bits.number(NAME_BYTES)?).map(|_| Some(bits.bits(u8::BITS)? as u8));
    String::from_utf8(bytes.collect::<Option<_>>()?).ok()
}

fn read_round(bits: &mut Unpacker, rules: Rules) -> Option<Round> {
    let mut round = Round::new(rules, bits.code(rules)?);
    for _ in 0..bits.number(MAX_GUESSES + 1)? {
        round.guess(bits.code(rules)?).ok()?;
    }
    Some(round)
}
