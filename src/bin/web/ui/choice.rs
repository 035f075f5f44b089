//! Form controls. Those with options take each value beside the words that show it.

use std::sync::atomic::{AtomicUsize, Ordering};

use leptos::prelude::*;

/// One value out of several, as a row of radio buttons. `value` may be none of them.
#[component]
pub fn Segments<T: Copy + PartialEq + Send + Sync + 'static>(
    label: String,
    options: Vec<(T, String)>,
    #[prop(into)] value: Signal<T>,
    on_change: impl Fn(T) + Copy + 'static,
    /// A picture before the label.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    static GROUPS: AtomicUsize = AtomicUsize::new(0);
    let group = GROUPS.fetch_add(1, Ordering::Relaxed);
    let segment = |(option, shown): (T, String)| {
        view! {
            <label class="segment">
                <input
                    type="radio"
                    name=group
                    prop:checked=move || value.get() == option
                    on:change=move |_| on_change(option)
                />
                <span>{shown}</span>
            </label>
        }
    };
    view! {
        <div class="field" role="radiogroup" aria-label=label>
            <span aria-hidden="true">{children.map(|picture| picture())}{label.clone()}</span>
            <div class="segments">{options.into_iter().map(segment).collect_view()}</div>
        </div>
    }
}

/// One value out of several, as a drop-down list.
#[component]
pub fn Dropdown<T: Copy + PartialEq + Send + Sync + 'static>(
    label: String,
    options: Vec<(T, String)>,
    #[prop(into)] value: Signal<T>,
    on_change: impl Fn(T) + 'static,
) -> impl IntoView {
    let values: Vec<T> = options.iter().map(|&(option, _)| option).collect();
    let item = |(option, shown): (T, String)| {
        view! { <option prop:selected=move || value.get() == option>{shown}</option> }
    };
    view! {
        <label class="field">
            <span>{label}</span>
            <select on:change:target=move |event| {
                if let Some(&chosen) = values.get(event.target().selected_index() as usize) {
                    on_change(chosen);
                }
            }>{options.into_iter().map(item).collect_view()}</select>
        </label>
    }
}

#[component]
pub fn TextField(
    #[prop(into)] label: Signal<String>,
    placeholder: String,
    longest: usize,
    value: RwSignal<String>,
) -> impl IntoView {
    view! {
        <label class="field">
            <span>{label}</span>
            <input
                type="text"
                autocomplete="off"
                maxlength=longest
                placeholder=placeholder
                bind:value=value
            />
        </label>
    }
}

/// Numbers as options.
pub fn numbers(range: impl Iterator<Item = usize>) -> Vec<(usize, String)> {
    range.map(|number| (number, number.to_string())).collect()
}

#[component]
pub fn Toggle(
    label: String,
    #[prop(into)] is_on: Signal<bool>,
    #[prop(into)] on_change: Callback<(bool,)>,
) -> impl IntoView {
    view! {
        <label class="toggle">
            <input
                type="checkbox"
                prop:checked=is_on
                on:change:target=move |event| on_change.run((event.target().checked(),))
            />
            <span>{label}</span>
        </label>
    }
}
