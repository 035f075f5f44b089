//! What a proof has found out about large sets, as bytes. Small ones are quickly worked out again.
//!
//! After the signature come 32-bit little-endian words: the game, then for each set the length of its
//! key, its total, whether that is exact, and the key; and last a checksum of two words.

use super::{Proof, bounds::Known};
use crate::split_mix::SplitMix;

const SIGNATURE: &[u8] = b"mastermind checkpoint 1\n";
const SMALLEST_KEPT: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CheckpointError {
    Foreign,
    Damaged,
    /// It is of other rules, or another limit.
    OtherProof,
}

impl Proof {
    pub fn checkpoint(&self) -> Vec<u8> {
        let mut bytes = SIGNATURE.to_vec();
        let mut put =
            |words: &[u32]| bytes.extend(words.iter().flat_map(|word| word.to_le_bytes()));
        put(&self.game());
        self.memory.for_each(SMALLEST_KEPT, |key, known| {
            put(&[key.len() as u32, known.total, known.is_exact.into()]);
            put(key);
        });
        bytes.extend(checksum(&bytes).to_le_bytes());
        bytes
    }

    pub fn resume(&self, checkpoint: &[u8]) -> Result<(), CheckpointError> {
        let is_ours = |_: &_| checkpoint.starts_with(SIGNATURE);
        let (body, sum) =
            checkpoint.split_last_chunk().filter(is_ours).ok_or(CheckpointError::Foreign)?;
        let words = body.get(SIGNATURE.len()..).filter(|_| checksum(body).to_le_bytes() == *sum);
        let mut words = words
            .ok_or(CheckpointError::Damaged)?
            .as_chunks()
            .0
            .iter()
            .map(|&it| u32::from_le_bytes(it));
        if !words.by_ref().take(self.game().len()).eq(self.game()) {
            return Err(CheckpointError::OtherProof);
        }
        while let (Some(length), Some(total), Some(exact)) =
            (words.next(), words.next(), words.next())
        {
            let key: Vec<_> = words.by_ref().take(length as usize).collect();
            self.memory.put(&key, Known { total, is_exact: exact == 1 });
        }
        Ok(())
    }

    /// All that a set's total depends on.
    fn game(&self) -> [u32; 6] {
        let rules = self.start.rules();
        let (repeats, hard) = (rules.repeats().into(), self.start.is_hard().into());
        [
            rules.pegs() as u32,
            rules.colors() as u32,
            repeats,
            rules.clues() as u32,
            hard,
            self.limit.penalty,
        ]
    }
}

fn checksum(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0, |sum, &byte| SplitMix(sum ^ u64::from(byte)).next())
}
