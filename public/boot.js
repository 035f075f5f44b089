// Runs before the game loads: sets the theme, chooses the outline, and explains any trouble.
(() => {
  /** A module of one function that uses one SIMD instruction. */
  const SIMD_PROBE = [
    0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11,
  ];

  /** After this many milliseconds, a download may have stalled. */
  const PATIENCE = 12_000;
  const root = document.documentElement;

  /** @param {string} slot */
  function saved(slot) {
    try {
      return new URLSearchParams(localStorage.getItem(`mastermind:v1:${slot}`) ?? "");
    } catch {
      // Storage is blocked; the game says so once it runs.
      return new URLSearchParams();
    }
  }

  /** @returns {string} The theme to paint first, so that the page does not flash. */
  function firstTheme() {
    const theme = saved("settings").get("theme");
    if (theme === "light" || theme === "dark") return theme;
    return matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  }

  /** @returns {"play" | "daily" | "other"} What the game is about to draw. */
  function firstScreen() {
    const [screen, stray = ""] = location.hash.toLowerCase().split("?");
    const link = new URLSearchParams(`${location.search}&${stray}`.toLowerCase());
    if (link.has("cheat")) return "other";
    if (screen === "#/daily") return "daily";
    /** @param {URLSearchParams} game */
    const isClassic = (game) =>
      (game.get("rules") ?? "classic") === "classic" &&
      !["pegs", "colors", "guesses", "repeats", "clues", "hard", "devious"].some((name) => game.has(name));
    return /^(#\/?(play)?)?$/.test(screen) && isClassic(link) && isClassic(saved("play")) ? "play" : "other";
  }

  /** @param {"unsupported" | "slow" | "failed" | "crashed" | ""} trouble */
  function explain(trouble) {
    // A crash is followed by errors of its own.
    if (root.dataset.trouble === "crashed") return;
    if (trouble) root.dataset.trouble = trouble;
    else delete root.dataset.trouble;
    for (const part of document.querySelectorAll("#trouble [data-when]")) {
      part.toggleAttribute("hidden", !part.getAttribute("data-when")?.split(" ").includes(trouble));
    }
    // An open dialog would leave the message inert.
    for (const dialog of document.querySelectorAll("dialog")) dialog.remove();
  }

  let hasStarted = false;
  const stall = setTimeout(() => explain("slow"), PATIENCE);

  /** @param {unknown} error */
  function onError(error) {
    const hasWasm = typeof WebAssembly === "object";
    if (hasStarted) {
      // A trap that is no panic, such as running out of memory.
      if (error instanceof WebAssembly.RuntimeError) explain("crashed");
      return;
    }
    clearTimeout(stall);
    explain(hasWasm && WebAssembly.validate(new Uint8Array(SIMD_PROBE)) ? "failed" : "unsupported");
  }

  root.dataset.theme = firstTheme();
  root.dataset.outline = firstScreen();
  addEventListener("error", (event) => onError(event.error), true);
  addEventListener("unhandledrejection", (event) => onError(event.reason));
  addEventListener("mastermind:crash", () => explain("crashed"));
  addEventListener("mastermind:start", () => {
    hasStarted = true;
    clearTimeout(stall);
    document.getElementById("outline")?.remove();
    explain("");
  });
  addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.matches("#trouble button")) location.reload();
  });
})();
