use mastermind::links::Route;

use crate::{
    prelude::*,
    state::{Address, t},
    ui::{Button, Look, Menu, Title},
};

/// In place of the screen of a link that holds nothing.
#[component]
pub fn BrokenLink(cause: String) -> impl IntoView {
    let address = expect_context::<Address>();
    view! {
        <div class="page">
            <div class="card" role="alert">
                <Title heading=t!("challenge-broken") detail=cause />
            </div>
            <Button
                label=t!("challenge-play-random")
                look=Look::Primary
                on_press=move || address.go(&Route::Play)
            />
        </div>
        <Menu />
    }
}
