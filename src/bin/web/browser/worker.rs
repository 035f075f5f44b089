//! Runs requests in Web Workers.
//!
//! A request has a worker to itself. So a quick one never waits behind a slow one, an answer can
//! reach only its own request, and canceling, which only terminating can do, harms no other.

use std::{cell::Cell, rc::Rc, time::Duration};

use js_sys::Uint8Array;
use leptos::prelude::{TimeoutHandle, set_timeout_with_handle};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{MessageEvent, Worker};

use super::dom::find;

/// A worker that has not loaded by then counts as broken, though it may still come through.
const PATIENCE: Duration = Duration::from_secs(10);

thread_local! {
    /// A loaded worker with nothing to do, kept for the next request.
    static IDLE: Cell<Option<Worker>> = const { Cell::new(None) };
}

/// The worker could not be loaded, or broke down.
pub struct Broken;

/// A request in progress. Dropping it cancels it.
pub struct Job {
    worker: Rc<Cell<Option<Worker>>>,
    stall: Option<TimeoutHandle>,
    _listener: Closure<dyn Fn(MessageEvent)>,
}

impl Job {
    pub fn start(
        request: &[u8],
        on_reply: impl Fn(Result<Vec<u8>, Broken>) + Clone + 'static,
    ) -> Result<Self, Broken> {
        let (idle, on_stall) = (IDLE.take(), on_reply.clone());
        let watch = || set_timeout_with_handle(move || on_stall(Err(Broken)), PATIENCE).ok();
        let stall = idle.is_none().then(watch).flatten();
        let worker = idle.or_else(spawn).ok_or(Broken)?;
        let busy = Rc::new(Cell::new(Some(worker.clone())));
        let finished = Rc::clone(&busy);
        // public/worker-loader.js says that it has loaded, posts the replies as bytes, and then says
        // whether all went well.
        let listener = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
            stall.inspect(TimeoutHandle::clear);
            match event.data().dyn_into::<Uint8Array>() {
                Err(word) if word.is_string() => {}
                Ok(bytes) => on_reply(Ok(bytes.to_vec())),
                Err(is_done) if is_done.is_truthy() => {
                    stop(IDLE.replace(finished.take().inspect(detach)));
                }
                Err(_) => {
                    stop(finished.take());
                    on_reply(Err(Broken));
                }
            }
        });
        // An error event has no data, and so reads as a failure.
        worker.set_onmessage(Some(listener.as_ref().unchecked_ref()));
        worker.set_onerror(Some(listener.as_ref().unchecked_ref()));
        let job = Self { worker: busy, stall, _listener: listener };
        worker.post_message(&Uint8Array::from(request)).map(|()| job).map_err(|_| Broken)
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.stall.inspect(TimeoutHandle::clear);
        stop(self.worker.take());
    }
}

/// scripts/finish-site names the worker's folder after its contents, so that a page never meets a
/// worker from another build.
fn spawn() -> Option<Worker> {
    Worker::new(&find("meta[name=worker]")?.get_attribute("content")?).ok()
}

fn detach(worker: &Worker) {
    worker.set_onmessage(None);
    worker.set_onerror(None);
}

fn stop(worker: Option<Worker>) {
    worker.inspect(detach).inspect(Worker::terminate);
}
