// Loads the program that this worker is named after, and hands it requests. The parts of an answer
// are posted as bytes, followed by true once it is whole, or false if it failed.
const program = self.name;
importScripts(`${program}-worker.js`);

const ready = wasm_bindgen({ module_or_path: `${program}-worker_bg.wasm` });

/** @param {MessageEvent<Uint8Array>} event */
self.onmessage = async ({ data }) => {
  try {
    await ready;
    postMessage(wasm_bindgen.answer(data));
  } catch {
    postMessage(false);
  }
};
