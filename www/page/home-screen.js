// Safari deletes a site's storage after seven days away. A home-screen app is exempt, but starts
// with storage of its own, empty, and only the clipboard reaches from the one to the other.
import strings from "#strings/page";
import { explain } from "../platform/errors.js";
import { exportGames } from "../platform/export.js";
import { translator } from "../platform/strings.js";
import { button, h } from "../view/dom.js";
import { copy, resultLine } from "../view/fields.js";

/** @typedef {import("../port.js").PagePort} Port */

const INVITED = "game-2048:invited";
/** A best score that takes some minutes of play, and so is something to lose. */
const WORTH_KEEPING = 1000;

/** Every browser on iOS is Safari inside. */
const isWebKit =
  /AppleWebKit/.test(navigator.userAgent) && !/Chrom(e|ium)\/|Android/.test(navigator.userAgent);

/**
 * @param {import("../types/2048.js").Game2048Element} game
 * @param {Port} port
 */
export async function offerHomeScreen(game, port) {
  if (!isWebKit || !location.protocol.startsWith("http")) return;
  await game.ready.catch(() => {});
  if (!game.state) return;
  const isInstalled =
    Reflect.get(navigator, "standalone") || matchMedia("(display-mode: standalone)").matches;
  if (isInstalled) return offerToPaste(port);

  let hasSomethingToLose = false;
  // Between games, since on a short screen a result leaves it no room.
  const inviteIfDue = () => {
    const { best, streak, state } = port.view();
    hasSomethingToLose ||= state.over || best >= WORTH_KEEPING || streak.days > 1;
    if (hasSomethingToLose && !state.over) invite(port);
  };
  inviteIfDue();
  game.addEventListener(
    "game-change",
    ({ detail }) => (detail.over || detail.moves === 0) && inviteIfDue(),
  );
}

/** @param {Port} port */
function invite(port) {
  try {
    if (localStorage.getItem(INVITED)) return;
    localStorage.setItem(INVITED, "1");
  } catch {
    // It could not be once only.
    return;
  }
  const t = translator("page", strings, port.language);
  port.offer(t("safariDeletes"), t("keepGames"), () => openSteps(port));
}

/** @param {Port} port */
async function openSteps(port) {
  const t = translator("page", strings, port.language);
  // Beforehand, since Safari lets a page copy only in the tap itself.
  const { text, isPartial } = await exportGames(port);
  const field = h(
    "textarea",
    { readonly: true, hidden: true, "aria-label": port.t("export") },
    text,
  );
  const result = resultLine();
  const copyGames = async () => {
    result.textContent = port.t(await copy(field));
  };
  port.dialogs.open(
    t("keepGames"),
    h("p", {}, t("homeScreenKeeps")),
    isPartial && h("p", {}, port.t("partial")),
    button(t("copyGames"), copyGames, { class: "primary" }),
    field,
    result,
    h("p", {}, t("thenInstall")),
  );
}

/** @param {Port} port */
function offerToPaste(port) {
  const { best, state } = port.view();
  if (best > 0 || state.moves > 0) return;
  const t = translator("page", strings, port.language);
  const paste = async () => {
    const text = await navigator.clipboard?.readText().catch(() => "");
    try {
      await port.send({ type: "import", text: text ?? "" });
    } catch (error) {
      const { code } = /** @type {import("../platform/errors.js").GameError} */ (error);
      const isSomethingElse = code === "no-text" || code === "not-a-game";
      port.offer(isSomethingElse ? t("copyFirst") : explain(port.t, error), t("pasteGames"), paste);
    }
  };
  port.offer(t("playedInSafari"), t("pasteGames"), paste);
}
