//! Sound and vibration. A device that lacks either simply stays still.

use js_sys::Array;
use leptos::prelude::window;
use wasm_bindgen::JsValue;
use web_sys::AudioContext;

use super::share::navigator_has;

/// In seconds: from one note to the next, and how long each takes to die away.
const BEAT: f64 = 0.09;
const RING: f64 = 0.16;

thread_local! {
    /// Made for the first sound, since a browser allows one only after a tap or a key.
    static AUDIO: Option<AudioContext> = AudioContext::new().ok();
}

/// Plays notes in turn, by their pitches in hertz.
pub fn chime(pitches: &[f32]) {
    AUDIO.with(|audio| audio.as_ref().map(|audio| play(audio, pitches)));
}

fn play(audio: &AudioContext, pitches: &[f32]) -> Result<(), JsValue> {
    // A phone suspends it whenever the page is put away.
    let _ = audio.resume()?;
    for (beat, &pitch) in (0_u8..).zip(pitches) {
        let start = audio.current_time() + BEAT * f64::from(beat);
        let (tone, volume) = (audio.create_oscillator()?, audio.create_gain()?);
        tone.frequency().set_value(pitch);
        volume.gain().set_value_at_time(0.2, start)?;
        volume.gain().exponential_ramp_to_value_at_time(0.001, start + RING)?;
        tone.connect_with_audio_node(&volume)?.connect_with_audio_node(&audio.destination())?;
        tone.start_with_when(start)?;
        tone.stop_with_when(start + RING)?;
    }
    Ok(())
}

/// No browser on an iPhone can.
pub fn can_vibrate() -> bool {
    navigator_has("vibrate")
}

/// Milliseconds of buzzing and of rest, by turns.
pub fn vibrate(pattern: &[u8]) {
    if can_vibrate() {
        let pattern: Array = pattern.iter().map(|&it| JsValue::from(it)).collect();
        window().navigator().vibrate_with_pattern(&pattern);
    }
}
