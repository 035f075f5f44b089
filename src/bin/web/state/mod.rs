//! Signals and contexts. None of them draws anything.

mod address;
mod consultation;
mod cues;
mod detour;
mod dialogs;
mod entry;
mod gestures;
mod journal;
mod language;
mod lasting;
mod lessons;
mod messages;
mod saved;
mod saves;
mod sharing;
mod speech;
mod table;
mod viewport;

use mastermind::{
    Rules,
    game::{FitCheck, Settings},
    links::Link,
    storage::{lookups, slots},
};

use crate::prelude::*;

pub use address::Address;
pub use consultation::{Consultation, Progress, Status};
pub use cues::cue;
pub use detour::Detour;
pub use dialogs::{DialogId, Dialogs};
pub use entry::Entry;
pub use gestures::Gestures;
pub use journal::{MistakeSearch, use_journal};
pub use language::{chosen_language, first_speech, follow_language};
pub use lasting::lasting;
pub use lessons::Lessons;
pub use messages::Messages;
pub use saved::Saved;
pub use saves::Saves;
pub use sharing::Sharing;
pub(crate) use speech::t;
pub use speech::{Speech, text};
pub use table::{Seat, Table};
pub use viewport::Viewport;

/// Provides what every screen shares. Each context may use those before it.
pub fn provide_contexts() {
    provide_context(lasting::Belongings::default());
    provide_context(Gestures::new());
    provide_context(Messages::new());
    provide_context(Dialogs::new());
    provide_context(Sharing::new());
    provide_context(Viewport::new());
    provide_context(Saves::new());
    provide_context(Saved::open(slots::settings(), Settings::default));
    provide_context(Address::new());
    provide_context(Lessons::new());
}

pub fn use_settings() -> Saved<Settings> {
    expect_context()
}

/// The rules that a screen with no game of its own starts from.
pub fn chosen_rules() -> Rules {
    let (saves, link) = (expect_context::<Saves>(), expect_context::<Address>().link());
    untrack(|| saves.read(|store| lookups::chosen_rules(store, &link.read())))
}

/// The fit check in force: the link's, or else the player's own.
pub fn fit_check(link: &Link, settings: &Settings) -> FitCheck {
    link.fit_check.unwrap_or(settings.fit_check)
}

pub fn choose_fit_check(address: Address, settings: Saved<Settings>, chosen: FitCheck) {
    settings.update(|it| (it.fit_check, it.knows_fit_check) = (chosen, true));
    address.change_link(|link| Link { fit_check: None, ..link });
}
