//! The pad's board, and entering rows on it.

use mastermind::{
    coach::Light,
    game::{Pad, Scoring, Solo},
    protocol::Findings,
};

use super::{
    clue_picker::CluePicker, consulting::use_findings, findings::FindingsCard, open_pad::OpenPad,
};
use crate::{
    board::{
        Board, BoardLayout, Boards, Controls, Dock, EntryButtons, Heading, OpenRow, Palette,
        Recital, RowAction, RulesLine, Side,
    },
    prelude::*,
    state::{DialogId, Dialogs, Entry, Messages, Viewport, t, text},
    ui::{Button, Look, Notice},
};

#[component]
pub fn Rows(pad: OpenPad, on_check: Callback<()>, on_review: Callback<Solo>) -> impl IntoView {
    let (messages, viewport) = (expect_context::<Messages>(), expect_context::<Viewport>());
    let dialogs = expect_context::<Dialogs>();
    let rules = pad.rules;
    let rows = Memo::new(move |_| pad.read().rows().to_vec());
    let editing = Memo::new(move |_| pad.read().editing());

    let follows_row = StoredValue::new(false);
    let (solved, surveyed) = use_findings(pad, follows_row);
    let cited = Memo::new(move |_| match (editing.get(), solved.answer()) {
        (Some(index), _) => vec![index],
        (_, Some(Findings::Conflict(conflict))) => conflict.rows().to_vec(),
        _ => Vec::new(),
    });

    let light = move |&row: &usize| Light::whole(row, rules.pegs());
    let lights = Signal::derive(move || cited.read().iter().map(light).collect());

    let enter = move || match pad.score(Scoring::enter) {
        Ok((index, row)) => {
            follows_row.set_value(true);
            messages.announce(text().numbered_row(None, index + 1, row));
        }
        Err(error) => messages.tell(text().sentence(&error)),
    };
    let edit_row = move |edit| pad.score(|scoring, it| scoring.edit_row(it, edit));
    let entry = Entry::new(move || pad.read().editor(), edit_row, enter).with_clues();
    let remove = move || pad.score(|scoring, it| scoring.remove(it, Pad::remove_edited));
    let edit = RowAction {
        label: |number| t!("edit-row-label", number = number),
        is_lasting: true,
        act: Callback::new(move |index: usize| {
            pad.update(|it| it.edit(index));
            messages.announce(t!("solver-editing", number = index + 1));
        }),
    };
    let index = Signal::derive(move || pad.read().open_row());
    let open = OpenRow { entry, index, on_row: Some(edit) };
    let findings = move || view! { <FindingsCard pad solved surveyed on_check on_review /> };
    let is_posted = Memo::new(move |_| pad.read().is_posted());
    let rules_line = move || {
        view! {
            <Afresh key=move || is_posted.get() let(is_of_puzzle)>
                <RulesLine rules is_of_puzzle />
            </Afresh>
        }
    };
    let paste = move || dialogs.open(DialogId::Paste);
    view! {
        <BoardLayout class="solver">
            <Heading slot>
                <Show when=move || !viewport.is_wide()>{rules_line()}</Show>
            </Heading>
            <Boards slot>
                <Recital words=move || text().recital(&rows.read(), None) />
                <Afresh key=move || is_posted.get() let(is_complete)>
                    <Board rules rows open is_complete lights />
                </Afresh>
            </Boards>
            <Controls slot>
                <Dock>
                    <Show when=move || { pad.removed() > 0 }>
                        <Notice text=move || t!("solver-removed", count = pad.removed())>
                            <Button
                                label=t!("undo")
                                look=Look::Link
                                on_press=move || pad.score(Scoring::undo)
                            />
                        </Notice>
                    </Show>
                </Dock>
                <Show when=move || !viewport.is_wide()>
                    <div class="panels">{findings()}</div>
                </Show>
                <Show when=move || is_posted.get() && editing.get().is_none()>
                    <div class="actions">
                        <Button
                            label=t!("solver-play-on")
                            on_press=move || pad.update(Pad::play_on)
                        />
                        <Button label=t!("paste") look=Look::Primary on_press=paste />
                    </div>
                </Show>
                <Show when=move || index.get().is_some()>
                    <Palette entry />
                    <CluePicker pad />
                    <div class="actions">
                        <Show
                            when=move || editing.get().is_some()
                            fallback=move || {
                                view! {
                                    <Button label=t!("paste") on_press=paste />
                                    <EntryButtons entry submit=t!("solver-enter") />
                                }
                            }
                        >
                            <Button label=t!("solver-remove") on_press=remove />
                            <Button
                                label=t!("cancel")
                                on_press=move || pad.update(Pad::stop_editing)
                            />
                            <Button label=t!("solver-save") look=Look::Primary on_press=enter />
                        </Show>
                    </div>
                </Show>
            </Controls>
            <Side slot>
                <div class="card">{rules_line()}</div>
                {findings()}
            </Side>
        </BoardLayout>
    }
}
