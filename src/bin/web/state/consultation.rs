//! Keeps the worker's answer in step with a question that changes.

use mastermind::{
    protocol::wire::{Ask, Reply},
    rules::TooLarge,
};

use crate::{
    browser::worker::{Broken, Job},
    prelude::*,
};

/// A question that can be kept in signals.
pub trait Consult:
    Ask<Answer: Clone + Send + Sync> + Clone + PartialEq + Send + Sync + 'static
{
}

impl<Q: Ask<Answer: Clone + Send + Sync> + Clone + PartialEq + Send + Sync + 'static> Consult
    for Q
{
}

pub struct Consultation<Q: Consult> {
    question: Memo<Option<Q>>,
    latest: RwSignal<Option<Heard<Q>>>,
    pub progress: Progress,
}

impl<Q: Consult> Clone for Consultation<Q> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<Q: Consult> Copy for Consultation<Q> {}

/// The worker's last word, and the question that it was about.
struct Heard<Q: Consult> {
    question: Q,
    reply: Result<Reply<Q::Answer>, Broken>,
}

/// How a consultation is going, whatever it is about.
#[derive(Clone, Copy)]
pub struct Progress {
    pub status: Signal<Status>,
    pub retry: Callback<()>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    /// There is no question, or it has its answer.
    Idle,
    Working,
    Refused(TooLarge),
    Failed,
}

impl<Q: Consult> Consultation<Q> {
    /// Asks whenever there is a new question. That, or the end of the calling component, cancels
    /// the one before by terminating its worker.
    pub fn new(question: impl Fn() -> Option<Q> + Send + Sync + 'static) -> Self {
        let (question, latest) = (Memo::new(move |_| question()), RwSignal::new(None::<Heard<Q>>));
        let (job, attempt) = (StoredValue::new_local(None::<Job>), Trigger::new());
        Effect::new(move || {
            attempt.track();
            job.set_value(None);
            latest.set(None);
            job.set_value(question.get().and_then(|question| ask(question, latest)));
        });
        let status = Memo::new(move |_| match (&*question.read(), &*latest.read()) {
            (None, _) => Status::Idle,
            (Some(question), Some(heard)) if heard.question == *question => match heard.reply {
                Ok(Reply::Draft(_)) => Status::Working,
                Ok(Reply::Final(_)) => Status::Idle,
                Ok(Reply::Refused(reason)) => Status::Refused(reason),
                Err(Broken) => Status::Failed,
            },
            _ => Status::Working,
        });
        let retry = Callback::new(move |()| attempt.notify());
        Self { question, latest, progress: Progress { status: status.into(), retry } }
    }

    /// The answer so far. An answer to an earlier question is never given.
    pub fn draft(self) -> Option<Q::Answer> {
        let (question, latest) = (self.question.read(), self.latest.read());
        match &latest.as_ref().filter(|heard| question.as_ref() == Some(&heard.question))?.reply {
            Ok(Reply::Draft(answer) | Reply::Final(answer)) => Some(answer.clone()),
            _ => None,
        }
    }

    /// The answer, once it is whole.
    pub fn answer(self) -> Option<Q::Answer> {
        self.draft().filter(|_| self.progress.status.get() == Status::Idle)
    }

    /// Acts on each whole answer.
    pub fn on_answer(self, act: impl Fn(Q, Q::Answer) + 'static) {
        self.on_answer_and_change(Trigger::new(), act);
    }

    /// The same for an answer that may come before its time: it is acted on again whenever
    /// `occasion` changes.
    pub fn on_answer_and_change(
        self,
        occasion: impl Track + 'static,
        act: impl Fn(Q, Q::Answer) + 'static,
    ) {
        Effect::new(move || {
            occasion.track();
            if let (Some(question), Some(answer)) = (self.question.get(), self.answer()) {
                untrack(|| act(question, answer));
            }
        });
    }
}

fn ask<Q: Consult>(question: Q, latest: RwSignal<Option<Heard<Q>>>) -> Option<Job> {
    let request = question.encode().map_err(|_| Broken);
    let hear = move |bytes: Result<Vec<u8>, Broken>| {
        let reply = bytes.and_then(|bytes| Reply::decode(&bytes).map_err(|_| Broken));
        latest.try_set(Some(Heard { question: question.clone(), reply }));
    };
    let job = request.and_then(|request| Job::start(&request, hear.clone()));
    job.map_err(|broken| hear(Err(broken))).ok()
}
