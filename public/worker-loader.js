// Loads the worker's program, and hands it requests. The replies to each are posted as bytes,
// followed by true once they are all there, or false if it failed.
importScripts("worker.js");

const ready = wasm_bindgen({ module_or_path: "worker_bg.wasm" });
ready.then(
  () => postMessage("loaded"),
  () => postMessage(false),
);

/** @param {MessageEvent<Uint8Array>} event */
self.onmessage = async ({ data }) => {
  try {
    await ready;
    postMessage(wasm_bindgen.answer(data));
  } catch {
    postMessage(false);
  }
};
