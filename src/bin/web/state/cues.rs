use mastermind::game::Cue;

use super::use_settings;
use crate::{browser::senses, prelude::*};

/// Lets a moment be heard and felt, by a player who has asked for that.
pub fn cue(cue: Cue) {
    let (pitches, pattern): (&[f32], &[u8]) = match cue {
        Cue::Peg => (&[392.0], &[10]),
        Cue::Clue => (&[523.3, 659.3], &[20, 60, 20]),
        Cue::Win => (&[523.3, 659.3, 784.0, 1046.5], &[40, 50, 40, 50, 120]),
    };
    let settings = use_settings().get_untracked();
    if settings.sounds {
        senses::chime(pitches);
    }
    if settings.vibrates {
        senses::vibrate(pattern);
    }
}
