use mastermind::{game::Report, links::WorksheetPage, puzzle::Worksheet, storage::lookups};

use crate::{
    board::NameLine,
    browser::clock::now,
    prelude::*,
    state::{Address, Saves, t, text},
};

pub fn use_report(worksheet: StoredValue<Worksheet>) -> Memo<Report> {
    let saves = expect_context::<Saves>();
    Memo::new(move |_| saves.read(|store| lookups::report(store, &worksheet.read_value(), now())))
}

/// Where a puzzle stands in its worksheet.
#[derive(Clone, Copy)]
pub struct Place {
    worksheet: StoredValue<Worksheet>,
    index: usize,
    report: Memo<Report>,
    address: Address,
}

impl Place {
    pub fn new(worksheet: StoredValue<Worksheet>, index: usize) -> Self {
        Self { worksheet, index, report: use_report(worksheet), address: expect_context() }
    }

    /// The name of the way on.
    pub fn onward_label(self) -> String {
        self.next().map_or_else(|| t!("worksheet-see-result"), |_| t!("puzzle-next"))
    }

    /// Goes to the next open puzzle, or after the last to the result.
    pub fn go_onward(self) {
        self.go(self.next().map_or(WorksheetPage::Overview, WorksheetPage::Puzzle));
    }

    fn next(self) -> Option<usize> {
        self.report.read_untracked().next_open(self.index + 1)
    }

    fn go(self, page: WorksheetPage) {
        self.address.go(&self.worksheet.read_value().route(page));
    }
}

#[component]
pub fn PlaceLine(place: Place) -> impl IntoView {
    let (all, grade) =
        place.worksheet.with_value(|it| (it.puzzles().len(), it.puzzles()[place.index].grade()));
    let name = t!("worksheet-place", number = place.index + 1, all = all);
    view! { <NameLine name detail=text().say(&grade) /> }
}
