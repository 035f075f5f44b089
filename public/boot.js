// Runs before the game loads: sets the theme, chooses the outline, asks for the catalog, and explains any trouble.
(() => {
  /** After this many milliseconds, a download may have stalled. */
  const PATIENCE = 12_000;
  const root = document.documentElement;
  const [screen, stray = ""] = location.hash.toLowerCase().split("?");
  const link = new URLSearchParams(`${stray}&${location.search.slice(1)}`.toLowerCase());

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

  /** Fetches the catalog beside the game. src/bin/web/state/language.rs makes the same choice. */
  function preloadCatalog() {
    const locales = document.querySelector("meta[name=locales]");
    const known = locales?.getAttribute("data-tags")?.split(",") ?? [];
    const wishes = [link.get("lang"), saved("settings").get("lang"), ...navigator.languages];
    const tag = wishes.map((wish) => wish?.toLowerCase().split(/[-_]/)[0] ?? "").find((it) => known.includes(it));
    if (!tag || tag === "en") return;
    const href = locales?.getAttribute("content")?.replace("TAG", tag);
    document.head.append(
      Object.assign(document.createElement("link"), { rel: "preload", as: "fetch", crossOrigin: "", href }),
    );
  }

  /** @returns {"play" | "daily" | "other"} What the game is about to draw. */
  function firstScreen() {
    if (link.has("cheat")) return "other";
    if (screen === "#/daily") return "daily";
    /** @param {URLSearchParams} game */
    const isClassic = (game) =>
      (game.get("rules") ?? "classic") === "classic" &&
      !["pegs", "colors", "symbols", "guesses", "repeats", "clues", "hard", "devious"].some((name) => game.has(name));
    return /^(#\/?(play)?)?$/.test(screen) && isClassic(link) && isClassic(saved("play")) ? "play" : "other";
  }

  /** @param {"slow" | "failed" | "crashed" | ""} trouble style/startup.css shows its message. */
  function explain(trouble) {
    // These two are followed by errors of their own.
    if (root.dataset.trouble === "unsupported" || root.dataset.trouble === "crashed") return;
    if (trouble) root.dataset.trouble = trouble;
    else delete root.dataset.trouble;
    // An open dialog would leave the message inert.
    for (const dialog of document.querySelectorAll("dialog")) dialog.remove();
  }

  let hasStarted = false;
  const stall = setTimeout(() => explain("slow"), PATIENCE);

  /** @param {unknown} error */
  function onError(error) {
    if (hasStarted) {
      // A trap that is no panic, such as running out of memory.
      if (error instanceof WebAssembly.RuntimeError) explain("crashed");
      return;
    }
    clearTimeout(stall);
    explain("failed");
  }

  // The browser's own bars take the page's color, whoever chose the theme.
  new MutationObserver(() => {
    const color = root.dataset.theme === "dark" ? "#13151b" : "#f5f2ea";
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", color);
  }).observe(root, { attributeFilter: ["data-theme"] });
  root.dataset.theme = firstTheme();
  root.dataset.outline = firstScreen();
  preloadCatalog();
  // A preload that fails is asked for again by what needs it.
  addEventListener("error", (event) => event.target instanceof HTMLLinkElement || onError(event.error), true);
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
