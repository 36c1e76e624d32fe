/**
 * @param {number} stopwatch the reading of a board's
 * @returns {import("#element").Now}
 */
export function now(stopwatch = 0) {
  const date = new Date();
  return { time: date.getTime(), zone: -date.getTimezoneOffset(), stopwatch };
}

/** When the player's date next changes. */
export function nextMidnight() {
  return new Date().setHours(24, 0, 0, 0);
}
