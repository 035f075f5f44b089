/** Defined by the script that wasm-bindgen writes for a worker. */
declare const wasm_bindgen: {
  (options: { module_or_path: string }): Promise<unknown>;
  answer(request: Uint8Array): boolean;
};
