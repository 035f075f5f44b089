// Runs before the game loads: sets the theme, and explains if the game cannot start.
(() => {
  /** A module of one function that uses one SIMD instruction. */
  const SIMD_PROBE = [
    0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11,
  ];

  /** @returns {string} The theme to paint first, so that the page does not flash. */
  function firstTheme() {
    try {
      const theme = new URLSearchParams(localStorage.getItem("mastermind:v1:settings") ?? "").get("theme");
      if (theme === "light" || theme === "dark") return theme;
    } catch {
      // Storage is blocked; the game says so once it runs.
    }
    return matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  }

  /** The game removes the startup element when it runs, so later errors find none. */
  function explainFailure() {
    const startup = document.getElementById("startup");
    if (!startup) return;
    const canRun = typeof WebAssembly === "object" && WebAssembly.validate(new Uint8Array(SIMD_PROBE));
    startup.textContent = canRun
      ? "Mastermind could not load. Check your connection, and reload the page."
      : "Mastermind needs WebAssembly with SIMD, which this browser lacks or has turned off. " +
        "It runs in Chrome 111, Firefox 121, Safari 16.4 and later.";
  }

  document.documentElement.dataset.theme = firstTheme();
  addEventListener("error", explainFailure, true);
  addEventListener("unhandledrejection", explainFailure);
})();
