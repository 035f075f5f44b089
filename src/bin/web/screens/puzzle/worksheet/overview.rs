use mastermind::{
    game::{Attainment, Finale},
    links::WorksheetPage,
    puzzle::Worksheet,
};

use super::place::use_report;
use crate::{
    prelude::*,
    state::{Address, Sharing, t, text},
    ui::{Button, Look, Menu, Outcome, Title, Toast},
};

/// Where a class begins and ends: a tile for each puzzle, and the result so far.
#[component]
pub fn Overview(worksheet: StoredValue<Worksheet>) -> impl IntoView {
    let (address, sharing) = (expect_context::<Address>(), expect_context::<Sharing>());
    let (report, count) = (use_report(worksheet), worksheet.read_value().puzzles().len());
    let route = move |index| worksheet.read_value().route(WorksheetPage::Puzzle(index));
    let has_result = Memo::new(move |_| report.read().count(Attainment::Open) < count);
    let next = Memo::new(move |_| report.read().next_open(0));
    let tile = move |index: usize| {
        let state = move || report.read().0[index].key();
        view! {
            <button
                class="button"
                data-state=state
                aria-label=move || t!("worksheet-tile", number = index + 1, state = state())
                on:click=move |_| address.go(&route(index))
            >
                {index + 1}
            </button>
        }
    };
    let send = move |look| {
        let offer =
            move || sharing.offer(text().shared_report(&worksheet.read_value(), &report.read()));
        view! { <Button label=t!("worksheet-send-result") look on_press=offer /> }
    };
    let finale = move || Finale::of_tasks(report.read().solved(), count);
    view! {
        <div class="page">
            <WorksheetTitle worksheet />
            <div class="card">
                <Show when=has_result fallback=|| view! { <p class="lead">{t!("puzzle-goal")}</p> }>
                    <Afresh key=finale let(finale)>
                        <Outcome
                            finale
                            heading=move || text().report_headline(&report.read())
                            detail=move || format!("★ {}", text().report_detail(&report.read()))
                        />
                    </Afresh>
                </Show>
                <div class="tiles">{(0..count).map(tile).collect_view()}</div>
            </div>
            <div class="footer">
                <Toast />
                <div class="actions">
                    <ShowLet some=next fallback=move || send(Look::Primary) let(index)>
                        <Show when=has_result>{send(Look::Plain)}</Show>
                        <Button
                            label=if has_result.get() { t!("worksheet-go-on") } else { t!("start") }
                            look=Look::Primary
                            on_press=move || address.go(&route(index))
                        />
                    </ShowLet>
                </div>
            </div>
        </div>
        <Menu />
    }
}

#[component]
pub fn WorksheetTitle(worksheet: StoredValue<Worksheet>) -> impl IntoView {
    let worksheet = worksheet.read_value();
    let size = t!("worksheet-size", count = worksheet.puzzles().len());
    let detail = text().labels([size, text().puzzle_size(worksheet.rules())]);
    view! { <Title heading=text().worksheet_title(&worksheet) detail /> }
}
