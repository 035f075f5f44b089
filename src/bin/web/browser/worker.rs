//! Runs requests in Web Workers.
//!
//! A request has a worker to itself. So a quick one never waits behind a slow one, an answer can
//! reach only its own request, and canceling, which only terminating can do, harms no other.

use std::{cell::Cell, rc::Rc};

use js_sys::Uint8Array;
use mastermind::internal::Answer;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{MessageEvent, Worker, WorkerOptions};

use super::find;

thread_local! {
    /// For each program, a loaded worker with nothing to do, kept for the next request.
    static IDLE: [Cell<Option<Worker>>; 2] = const { [Cell::new(None), Cell::new(None)] };
}

#[derive(Clone, Copy)]
pub enum Program {
    Solver,
    Files,
}

pub enum Reply {
    Part(Answer),
    Done,
    Failed,
}

/// A request in progress. Dropping it cancels it.
pub struct Job {
    worker: Rc<Cell<Option<Worker>>>,
    _listener: Closure<dyn FnMut(MessageEvent)>,
}

impl Job {
    /// Sends an encoded request. `None` if no worker can be made.
    pub fn start(program: Program, request: &[u8], on_reply: Box<dyn Fn(Reply)>) -> Option<Self> {
        let swap_idle = move |worker| IDLE.with(|idle| idle[program as usize].replace(worker));
        let worker = swap_idle(None).or_else(|| spawn(program))?;
        let busy = Rc::new(Cell::new(Some(worker.clone())));
        let finished = Rc::clone(&busy);
        let listener = Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
            let reply = read(&event);
            match reply {
                Reply::Part(_) => {}
                Reply::Done => stop(swap_idle(finished.take().inspect(detach))),
                Reply::Failed => stop(finished.take()),
            }
            on_reply(reply);
        });
        // An error event has no data, and so reads as a failure.
        worker.set_onmessage(Some(listener.as_ref().unchecked_ref()));
        worker.set_onerror(Some(listener.as_ref().unchecked_ref()));
        let job = Self { worker: busy, _listener: listener };
        worker.post_message(&Uint8Array::from(request)).ok().map(|()| job)
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        stop(self.worker.take());
    }
}

/// scripts/finish-site names the worker's folder after its contents, so that a page never meets a
/// worker from another build.
fn spawn(program: Program) -> Option<Worker> {
    let options = WorkerOptions::new();
    options.set_name(match program {
        Program::Solver => "solver",
        Program::Files => "files",
    });
    Worker::new_with_options(&find("meta[name=worker]")?.get_attribute("content")?, &options).ok()
}

fn read(event: &MessageEvent) -> Reply {
    match event.data().dyn_into::<Uint8Array>() {
        Ok(bytes) => postcard::from_bytes(&bytes.to_vec()).map_or(Reply::Failed, Reply::Part),
        Err(other) if other.is_truthy() => Reply::Done,
        Err(_) => Reply::Failed,
    }
}

fn detach(worker: &Worker) {
    worker.set_onmessage(None);
    worker.set_onerror(None);
}

fn stop(worker: Option<Worker>) {
    worker.inspect(detach).inspect(Worker::terminate);
}
