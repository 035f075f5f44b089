//! Keeps the worker's answer in step with a question that changes.

use std::cell::Cell;

use leptos::prelude::*;
use mastermind::internal::{Answer, Filing, Question};

use crate::{
    browser::worker::{Job, Program, Reply},
    components::{button, notice},
    views::{effect, keyed, memo},
};

#[derive(Clone, Copy)]
pub struct Consultation {
    /// The encoded request, or nothing.
    request: Memo<Vec<u8>>,
    progress: RwSignal<Progress>,
    attempts: RwSignal<usize>,
}

#[derive(Default)]
struct Progress {
    /// What the answers are to.
    request: Vec<u8>,
    answers: Vec<Answer>,
    is_done: bool,
    has_failed: bool,
}

/// Asks a question whenever there is a new one.
pub fn consult(question: impl Fn() -> Option<Question> + Send + Sync + 'static) -> Consultation {
    Consultation::new(Program::Solver, memo(move || encode(question())))
}

/// Has a file written or read whenever there is a new one.
pub fn file(filing: RwSignal<Option<Filing>>) -> Consultation {
    Consultation::new(Program::Files, memo(move || encode(filing.read().as_ref())))
}

impl Consultation {
    /// A new request, or the end of the calling component, cancels the one before.
    fn new(program: Program, request: Memo<Vec<u8>>) -> Self {
        let (progress, attempts) = (RwSignal::new(Progress::default()), RwSignal::new(0));
        let job = Cell::new(None);
        effect(move || {
            attempts.track();
            job.set(None);
            let request = request.get();
            let is_idle = request.is_empty();
            let started = (!is_idle).then(|| {
                Job::start(program, &request, Box::new(move |reply| take(progress, reply)))
            });
            let has_failed = matches!(started, Some(None));
            job.set(started.flatten());
            progress.set(Progress { request, answers: Vec::new(), is_done: is_idle, has_failed });
        });
        Self { request, progress, attempts }
    }

    /// The parts of the answer so far. An answer to an earlier question is never among them.
    pub fn answers(self) -> Vec<Answer> {
        let (request, progress) = (self.request.read(), self.progress.read());
        if progress.request == *request { progress.answers.clone() } else { Vec::new() }
    }

    /// The counts that the answer holds, if it does.
    pub fn counts(self) -> Vec<usize> {
        if let Some(Answer::Counts(counts)) = self.answers().pop() { counts } else { Vec::new() }
    }

    /// Shows a wait, unless `doing` is empty, or a refusal, or a failure and the way to try again.
    pub fn wait_view(self, doing: &'static str) -> AnyView {
        const FAILED: &str = "The computer's thinking could not be loaded. \
                              Check your connection and retry, or reload.";
        let state = move || {
            let progress = self.progress.read();
            match progress.answers.last() {
                Some(Answer::Refusal(reason)) => reason,
                _ if progress.has_failed => FAILED,
                _ if progress.is_done => "",
                _ => doing,
            }
            .to_owned()
        };
        keyed(state, move |text| match text.as_str() {
            "" => ().into_any(),
            _ if text == doing => view! {
                <div class="wait" role="progressbar" aria-label=doing>
                    {doing}
                </div>
            }
            .into_any(),
            reason => notice(
                reason,
                (reason == FAILED)
                    .then(|| button("Retry", "link", move || *self.attempts.write() += 1)),
            ),
        })
    }
}

fn encode(request: Option<impl serde::Serialize>) -> Vec<u8> {
    request.and_then(|request| postcard::to_allocvec(&request).ok()).unwrap_or_default()
}

fn take(progress: RwSignal<Progress>, reply: Reply) {
    let Some(mut progress) = progress.try_write() else { return };
    match reply {
        Reply::Part(answer) => progress.answers.push(answer),
        Reply::Done => progress.is_done = true,
        Reply::Failed => progress.has_failed = true,
    }
}
