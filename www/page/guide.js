// The menu's link to "How to win at 2048", where that page was uploaded too.
import strings from "#strings/page";
import { translator } from "../platform/strings.js";

/**
 * @param {import("../port.js").Port} port
 * @param {Promise<unknown>} ready nothing is fetched before it
 */
export async function linkGuideWhen(port, ready) {
  const script = /** @type {HTMLScriptElement} */ (document.getElementById("game-script"));
  if (!location.protocol.startsWith("http")) return;
  const address = () => new URL("how-to-win.html", script.src || location.href);
  try {
    await ready;
    // Some hosts answer every address with a page of their own.
    if (!(await (await fetch(address())).text()).includes("data-game-2048-guide>")) return;
  } catch {
    return;
  }
  // The guide's way back, since each address has a game of its own.
  const href = `${address()}?${new URLSearchParams({ back: location.pathname + location.search })}`;
  port.guide = href;
  const t = translator(strings, port.language);
  port.addMenuItem({ icon: "guide", label: () => t("guide"), href });
}
