/** @returns {import("#element").Now} */
export function now() {
  const date = new Date();
  return { time: date.getTime(), zone: -date.getTimezoneOffset() };
}

/** When the player's date next changes. */
export function nextMidnight() {
  return new Date().setHours(24, 0, 0, 0);
}
