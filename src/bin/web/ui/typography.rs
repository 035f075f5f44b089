use crate::prelude::*;

/// A heading with a line under it.
#[component]
pub fn Title(
    #[prop(into)] heading: Signal<String>,
    #[prop(optional, into)] detail: Signal<String>,
) -> impl IntoView {
    view! {
        <div class="title">
            <h2>{heading}</h2>
            <Show when=move || !detail.read().is_empty()>
                <p class="muted">{detail}</p>
            </Show>
        </div>
    }
}

#[component]
pub fn Card(title: String, children: Children) -> impl IntoView {
    view! {
        <div class="card">
            <h2 class="eyebrow">{title}</h2>
            {children()}
        </div>
    }
}

/// A value over its name.
#[component]
pub fn Figure(value: String, name: String) -> impl IntoView {
    view! {
        <p class="figure">
            <span>{value}</span>
            " "
            <span>{name}</span>
        </p>
    }
}
