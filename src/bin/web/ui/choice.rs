//! Form controls. Those with options take each value beside the words that show it.

use std::{
    rc::Rc,
    sync::atomic::{AtomicUsize, Ordering},
};

use crate::prelude::*;

/// Options by their positions, so that one view serves values of every type.
struct Choice {
    words: Vec<String>,
    chosen: Signal<Option<usize>>,
    choose: Rc<dyn Fn(usize)>,
}

impl Choice {
    fn of<T: Copy + PartialEq + Send + Sync + 'static>(
        options: Vec<(T, String)>,
        value: Signal<T>,
        on_change: impl Fn(T) + 'static,
    ) -> Self {
        let (values, words): (Vec<T>, _) = options.into_iter().unzip();
        let all = values.clone();
        Self {
            words,
            chosen: Signal::derive(move || all.iter().position(|&it| it == value.get())),
            choose: Rc::new(move |index| {
                values.get(index).copied().into_iter().for_each(&on_change)
            }),
        }
    }
}

/// One value out of several, as a row of radio buttons. `value` may be none of them.
#[component]
pub fn Segments<T: Copy + PartialEq + Send + Sync + 'static>(
    label: String,
    options: Vec<(T, String)>,
    #[prop(into)] value: Signal<T>,
    on_change: impl Fn(T) + 'static,
    /// A picture before the label.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    view! { <Radios label choice=Choice::of(options, value, on_change) picture=children /> }
}

#[component]
fn Radios(label: String, choice: Choice, picture: Option<Children>) -> impl IntoView {
    let Choice { words, chosen, choose } = choice;
    static GROUPS: AtomicUsize = AtomicUsize::new(0);
    let group = GROUPS.fetch_add(1, Ordering::Relaxed);
    let segment = |(index, shown): (usize, String)| {
        let choose = Rc::clone(&choose);
        view! {
            <label class="segment">
                <input
                    type="radio"
                    name=group
                    prop:checked=move || chosen.get() == Some(index)
                    on:change=move |_| choose(index)
                />
                <span>{shown}</span>
            </label>
        }
    };
    view! {
        <div class="field" role="radiogroup" aria-label=label>
            <span aria-hidden="true">{picture.map(|draw| draw())}{label.clone()}</span>
            <div class="segments">{words.into_iter().enumerate().map(segment).collect_view()}</div>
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
    view! { <Select label choice=Choice::of(options, value, on_change) /> }
}

#[component]
fn Select(label: String, choice: Choice) -> impl IntoView {
    let Choice { words, chosen, choose } = choice;
    let item = |(index, shown): (usize, String)| {
        view! { <option prop:selected=move || chosen.get() == Some(index)>{shown}</option> }
    };
    view! {
        <label class="field">
            <span>{label}</span>
            <select on:change:target=move |event| choose(
                event.target().selected_index() as usize,
            )>{words.into_iter().enumerate().map(item).collect_view()}</select>
        </label>
    }
}

#[component]
pub fn TextField(
    #[prop(into)] label: Signal<String>,
    placeholder: String,
    value: RwSignal<String>,
) -> impl IntoView {
    view! {
        <label class="field">
            <span>{label}</span>
            <input type="text" autocomplete="off" placeholder=placeholder bind:value=value />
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
