// The menu's link to "How to win at 2048", where that page was uploaded too.
import strings from "#strings/page";
import { translator } from "../platform/strings.js";

/** @type {Record<string, string | undefined>} */
const TRANSLATIONS = { "zh-CN": "how-to-win.zh-CN.html" };

/** @param {URL} address */
async function isGuide(address) {
  const text = await fetch(address)
    .then((response) => response.text())
    .catch(() => "");
  // Some hosts answer every address with a page of their own.
  return text.includes("data-game-2048-guide>");
}

/**
 * @param {import("../port.js").PagePort} port
 * @param {Promise<unknown>} ready nothing is fetched before it
 */
export async function linkGuideWhen(port, ready) {
  const script = /** @type {HTMLScriptElement} */ (
    document.querySelector("[data-game-part=element]")
  );
  if (
    !location.protocol.startsWith("http") ||
    !(await ready.then(
      () => true,
      () => false,
    ))
  )
    return;
  const addressOf = (name = "how-to-win.html") => new URL(name, script.src || location.href);
  if (!(await isGuide(addressOf()))) return;
  // The guide's way back, since each address has a game of its own.
  const back = new URLSearchParams({ back: location.pathname + location.search });
  const t = translator("page", strings, port.language);
  const href = () => `${addressOf(TRANSLATIONS[port.language()])}?${back}`;
  port.addMenuItem({ icon: "guide", label: () => t("guide"), href });
}
