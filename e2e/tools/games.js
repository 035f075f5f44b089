/**
 * An export file of finished Classic games, of three to seven guesses.
 * @param {number} count
 */
export function manyGames(count) {
  const misses = ["bbwg", "yyor", "gowr", "rbyo", "wgyb", "ogrw"];
  /** @type {Record<string, string>} */
  const saves = {};
  for (let game = 0; game < count; game++) {
    const [began, seed] = [1_780_000_000_000 + game * 600_000, 4_000_000_000 + game];
    const played = [...misses.slice(0, 2 + ((game * game + (game >> 2)) % 5)), "bbyr"];
    saves[`game:play-${began}-${seed}`] =
      `kind=play&rules=classic&secret=bbyr&played=${played}&began=${began}&zone=-300&seed=${seed}&v=1`;
  }
  return Buffer.from(JSON.stringify({ format: "mastermind", version: 1, saves }));
}
