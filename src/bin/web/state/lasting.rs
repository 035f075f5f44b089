//! State that outlasts a change of language or markers, for which the whole page is drawn afresh.

use std::{any::Any, sync::Arc};

use super::speech::Speech;
use crate::prelude::*;

/// The lasting signals, each after the edition of the page in which it was last used.
#[derive(Clone, Copy, Default)]
pub struct Belongings(StoredValue<Vec<(usize, Arc<dyn Any + Send + Sync>)>>);

/// A signal that the calling component finds again when it is drawn in other words. Signals of one
/// type are told apart by their order.
pub fn lasting<T: Send + Sync + 'static>(first: impl FnOnce() -> T) -> RwSignal<T> {
    let left = take_over(|it| it.is::<ArcRwSignal<T>>()).and_then(|it| it.downcast().ok());
    let signal: Arc<ArcRwSignal<T>> = left.unwrap_or_else(|| Arc::new(ArcRwSignal::new(first())));
    keep(signal.clone());
    ArcRwSignal::clone(&signal).into()
}

fn take_over(is_wanted: fn(&dyn Any) -> bool) -> Option<Arc<dyn Any + Send + Sync>> {
    let (Belongings(all), edition) = (expect_context(), expect_context::<Speech>().edition());
    let mut all = all.write_value();
    let index = all.iter().position(|(used, it)| *used + 1 == edition && is_wanted(&**it))?;
    Some(all.remove(index).1)
}

fn keep(signal: Arc<dyn Any + Send + Sync>) {
    let (Belongings(all), speech) = (expect_context(), expect_context::<Speech>());
    let edition = speech.edition();
    all.write_value().push((edition, Arc::clone(&signal)));
    on_cleanup(move || {
        if speech.edition() == edition {
            all.write_value().retain(|(_, it)| !Arc::ptr_eq(it, &signal));
        }
    });
}
