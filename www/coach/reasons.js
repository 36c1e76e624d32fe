// Puts Rust's reasons into sentences. A fault never names the better move, which practice hides.

/**
 * @param {import("./words.js").Words} t
 * @param {Pick<import("#coach").Choice, "reason" | "versus">} move
 * @returns {string}
 */
export function why(t, { reason, versus }) {
  const other = versus ? t.way(versus) : "";
  const soon = (/** @type {number} */ moves) =>
    moves > 1 ? t.count("within", moves) : t("atOnce");
  switch (reason.kind) {
    case "safer":
      return t("safer", soon(reason.moves), reason.percent, reason.otherPercent, other);
    case "risksLoss":
      return t("risksLoss", soon(reason.moves), reason.percent);
    case "staysFree":
      return t("staysFree", t.way(reason.direction), other);
    case "leavesOnly":
      return t("leavesOnly", t.way(reason.direction), reason.percent);
    case "leavesGap":
    case "makesNext":
      return t(reason.kind, reason.tile, reason.percent);
    case "lowersOdds":
      return t("lowersOdds", reason.tile, reason.percent, reason.otherPercent);
    case "shiftsBlock":
      return t("shiftsBlock", reason.tile, reason.otherPercent);
    case "keepsOrder":
    case "breaksOrder":
      return t(reason.kind, t(reason.line, reason.number));
    case "makesRoom":
    case "crowds":
      return t.count(reason.kind, reason.empty, reason.otherEmpty, other);
    case "onlyMove":
    case "noSimpleReason":
      return t(reason.kind);
    default:
      return t(reason.kind, reason.tile);
  }
}
