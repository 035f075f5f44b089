use mastermind::{game::FitCheck, protocol::RateTurns, round::Transcript};

use crate::{
    prelude::*,
    state::{Address, Consultation, Messages, choose_fit_check, t, use_settings},
    ui::Offer,
};

/// Offers the fit check, if a finished game shows a need for it. It is offered only once.
#[component]
pub fn FitOffer(transcript: Transcript) -> impl IntoView {
    let (address, messages, settings) =
        (expect_context::<Address>(), expect_context::<Messages>(), use_settings());
    let rated = Consultation::new(move || {
        Some(RateTurns { transcript: transcript.clone(), from: 0, rival: None })
    });
    let offered_for = RwSignal::new(None);
    rated.on_answer(move |_, rated| {
        let count = rated.turns.iter().filter(|it| it.remark().broken_row().is_some()).count();
        offered_for.set(settings.update(|it| it.offer_fit_check(count)).then_some(count));
    });
    let accept = move || {
        offered_for.set(None);
        choose_fit_check(address, settings, FitCheck::Live);
        messages.tell(t!("fit-turned-on"));
    };
    view! {
        <ShowLet some=offered_for let(count)>
            <Offer text=t!("fit-offer", count = count) action=t!("fit-turn-on") on_press=accept />
        </ShowLet>
    }
}
