//! Sets of codes that differ only by a relabeling have one total, so they are remembered as one.

use super::bounds::Limit;
use crate::rules::{Code, MAX_PEGS, Rules};

/// A number for each symbol, with room to spare for whole vectors.
type BySymbol = [u32; 16];

/// The turns that are left, then some relabeling of a set, in order.
///
/// Places and symbols are sorted by hashes of how they occur, so relabelings of one set mostly come
/// out the same. When they do not, only time is lost.
pub fn shape_key(
    rules: Rules,
    codes: impl Iterator<Item = Code> + Clone,
    limit: Limit,
) -> Vec<u32> {
    let pegs = rules.pegs().min(MAX_PEGS);
    let weights = &weights(pegs, codes.clone())[..pegs];
    let of_symbols = sum_over_places(weights, |_, weight| mix(weight));
    let of_place = |weights: &BySymbol| {
        let terms =
            weights.iter().zip(of_symbols).map(|(&weight, it)| mix(weight).wrapping_mul(it | 1));
        terms.fold(0, u32::wrapping_add)
    };
    let places = ranks(weights.iter().map(of_place));
    // With the places in order, symbols that were alike may differ.
    let of_symbols =
        sum_over_places(weights, |place, weight| weight.wrapping_mul(mix(places[place] + 1) | 1));
    let names = ranks(of_symbols.into_iter().take(rules.colors()));

    let relabeled = |code: Code| {
        (0..pegs).fold(0, |bits, it| bits | names[code.index_at(it)] << (4 * places[it]))
    };
    let mut key: Vec<_> = [limit.turns].into_iter().chain(codes.map(relabeled)).collect();
    key[1..].sort_unstable();
    key
}

/// For each symbol in each place, a hash of how often it is there, and in what company.
fn weights(pegs: usize, codes: impl Iterator<Item = Code> + Clone) -> [BySymbol; MAX_PEGS] {
    let (mut counts, mut weights) = ([[0; 16]; MAX_PEGS], [[0_u32; 16]; MAX_PEGS]);
    for code in codes.clone() {
        (0..pegs).for_each(|place| counts[place][code.index_at(place)] += 1);
    }
    for code in codes {
        let weight =
            mix((0..pegs).map(|it| mix(counts[it][code.index_at(it)])).fold(0, u32::wrapping_add));
        for (place, weights) in weights[..pegs].iter_mut().enumerate() {
            let cell = &mut weights[code.index_at(place)];
            *cell = cell.wrapping_add(weight);
        }
    }
    weights
}

#[inline]
fn sum_over_places(weights: &[BySymbol], term: impl Fn(usize, u32) -> u32) -> BySymbol {
    let mut sums = [0_u32; 16];
    for (place, weights) in weights.iter().enumerate() {
        (0..16).for_each(|it| sums[it] = sums[it].wrapping_add(term(place, weights[it])));
    }
    sums
}

#[inline]
fn mix(number: u32) -> u32 {
    let number = number.wrapping_mul(0x9e37_79b1);
    (number ^ number >> 15).wrapping_mul(0x85eb_ca6b) ^ number >> 7
}

/// Where each value would come if they were sorted.
#[inline]
fn ranks(values: impl Iterator<Item = u32>) -> [u32; 16] {
    // The index settles ties.
    let mut keys = [u32::MAX; 16];
    values.enumerate().for_each(|(index, value)| keys[index] = value << 4 | index as u32);
    let mut ranks = [0; 16];
    for key in keys {
        (0..16).for_each(|it| ranks[it] += u32::from(key < keys[it]));
    }
    ranks
}
