//! The names and the length of a new match, which start from good defaults.

use mastermind::{
    Rules,
    game::{MOST_ROUNDS, MatchId, Name, NameError, Terms},
    storage::lookups,
};

use crate::{
    board::NameLine,
    prelude::*,
    state::{DialogId, Dialogs, Saves, lasting, t, text},
    ui::{Button, Dialog, Look, Segments, TextField, numbers},
};

#[derive(Clone, Copy)]
pub struct Draft {
    /// As typed. This device's player comes first.
    names: [RwSignal<String>; 2],
    rounds: RwSignal<usize>,
}

impl Draft {
    /// It starts from the names of the latest match.
    pub fn new() -> Self {
        let all = untrack(|| expect_context::<Saves>().read(lookups::matches));
        let names = [0, 1].map(|index| {
            let name = all.first().map(|it| it.sheet.name((index + it.seat.unwrap_or(0)) % 2));
            lasting(|| name.map(|it| it.as_str().to_owned()).unwrap_or_default())
        });
        Self { names, rounds: lasting(|| 2) }
    }

    pub fn terms(self, id: MatchId, rules: Rules) -> Result<Terms, NameError> {
        Ok(Terms { id, rules, names: self.names()?, rounds: self.rounds.get() })
    }

    fn names(self) -> Result<[Name; 2], NameError> {
        let [first, second] = [0, 1].map(|index| match self.names[index].get() {
            typed if typed.trim().is_empty() => default_name(index),
            typed => typed,
        });
        Name::typed_pair([&first, &second])
    }
}

fn default_name(index: usize) -> String {
    t!("match-default-name", number = index + 1)
}

/// Who plays and for how long, and the way to change that.
#[component]
pub fn TermsLine(draft: Draft) -> impl IntoView {
    let dialogs = expect_context::<Dialogs>();
    let detail = move || match draft.names() {
        Ok(names) => {
            text().labels([text().versus(&names), t!("match-length", rounds = draft.rounds.get())])
        }
        Err(error) => text().sentence(&error),
    };
    view! {
        <NameLine name=t!("screen-match") detail>
            <Button
                label=t!("match-names")
                look=Look::Link
                on_press=move || dialogs.open(DialogId::MatchTerms)
            />
        </NameLine>
    }
}

#[component]
pub fn TermsDialog(draft: Draft) -> impl IntoView {
    let dialogs = expect_context::<Dialogs>();
    let field = move |(index, label): (usize, String)| {
        view! { <TextField label placeholder=default_name(index) value=draft.names[index] /> }
    };
    let close = move || {
        if draft.names().is_ok() {
            dialogs.close();
        }
    };
    view! {
        <Dialog id=DialogId::MatchTerms title=t!("match-terms")>
            <div class="names">
                {[(0, t!("match-own-name")), (1, t!("match-friends-name"))].map(field)}
            </div>
            <ShowLet some=Memo::new(move |_| draft.names().err()) let(error)>
                <p class="warning" role="alert">
                    {text().sentence(&error)}
                </p>
            </ShowLet>
            <Segments
                label=t!("match-rounds")
                options=numbers((2..=MOST_ROUNDS).step_by(2))
                value=draft.rounds
                on_change=move |it| draft.rounds.set(it)
            />
            <Button label=t!("match-terms-done") look=Look::Primary on_press=close />
        </Dialog>
    }
}
