//! Form controls.

use leptos::prelude::*;

use crate::views::each;

/// One value out of several: a row of radio buttons, or a drop-down list.
#[component]
pub fn Choice(
    label: &'static str,
    /// Each value, and how it is shown.
    options: Vec<(String, String)>,
    value: Memo<String>,
    on_change: Callback<String>,
    #[prop(optional)] is_list: bool,
) -> impl IntoView {
    let change = move |event| on_change.run(event_target_value(&event));
    if is_list {
        let option = |(key, shown): (String, String)| {
            let own = key.clone();
            view! {
                <option value=key prop:selected=move || value.get() == own>
                    {shown}
                </option>
            }
        };
        return view! {
            <label class="field">
                <span>{label}</span>
                <select on:change=change>{each(options, option)}</select>
            </label>
        }
        .into_any();
    }
    let radio = |(key, shown): (String, String)| {
        let own = key.clone();
        view! {
            <label class="segment">
                <input
                    type="radio"
                    name=label
                    value=key
                    prop:checked=move || value.get() == own
                    on:change=change
                />
                <span>{shown}</span>
            </label>
        }
    };
    view! {
        <div class="field" role="radiogroup" aria-label=label>
            <span aria-hidden="true">{label}</span>
            <div class="segments">{each(options, radio)}</div>
        </div>
    }
    .into_any()
}

#[component]
pub fn Toggle(label: &'static str, is_on: Memo<bool>, on_change: Callback<bool>) -> impl IntoView {
    view! {
        <label class="toggle">
            <input
                type="checkbox"
                prop:checked=move || is_on.get()
                on:change=move |event| on_change.run(event_target_checked(&event))
            />
            <span>{label}</span>
        </label>
    }
}
