import { chromium } from "@playwright/test";
import { serve } from "../serve.js";
import { findChromium } from "../setup.js";

export async function launch() {
  const args = ["--disable-background-networking"];
  return chromium.launch({ executablePath: await findChromium(), args });
}

/**
 * Lends a way to open the built page as a new visitor, with a script that runs before it.
 * @template Result
 * @param {(open: (first?: () => void) => Promise<import("@playwright/test").Page>) => Promise<Result>} use
 * @param {string} [checkout] whose page it is, if not this one
 */
export async function withPages(use, checkout) {
  const [{ server, url }, browser] = [await serve(0, checkout), await launch()];
  try {
    return await use(async (first) => {
      await browser.contexts()[0]?.close();
      const page = await browser.newPage({ serviceWorkers: "block" });
      if (first) await page.addInitScript(first);
      await page.goto(url);
      await page.locator("[part=board]:focus").waitFor();
      // A new window is busy for a while with the browser's own pages.
      await page.waitForTimeout(3000);
      return page;
    });
  } finally {
    await browser.close();
    server.close();
  }
}
