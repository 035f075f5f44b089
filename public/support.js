// Tells a browser that is too old. It stands apart, and in plain syntax, so that any browser can read it.
(() => {
  /** A module of one function that uses one SIMD instruction. */
  const SIMD_PROBE = [
    0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11,
  ];
  /** Every browser with these has the rest of what the page and its wasm use. */
  const STYLES = ["selector(:has(a))", "(container-type: size)", "(height: 1dvh)", "(scale: 1)"];

  const isSupported =
    typeof WebAssembly === "object" &&
    WebAssembly.validate(new Uint8Array(SIMD_PROBE)) &&
    typeof HTMLDialogElement === "function" &&
    typeof ResizeObserver === "function" &&
    STYLES.every((feature) => CSS.supports(feature));
  if (!isSupported) document.documentElement.setAttribute("data-trouble", "unsupported");
})();
