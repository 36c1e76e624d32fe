// Libraries that follow swipes of their own.
import { cpSync } from "node:fs";
import { join } from "node:path";
import {
  centre,
  DIST,
  expect,
  part,
  startSite,
  state,
  swipe,
  test,
  visit,
} from "../support/fixtures.js";
import { HEAD, project } from "../support/recipes.js";

test.use({ hasTouch: true, isMobile: true, viewport: { width: 400, height: 800 } });

const BOARD =
  '<game-2048 position=". . . . / . 2 . . / . . . . / . . . ."></game-2048><h2>Beside</h2>';
const START = `${HEAD}<meta name="viewport" content="width=device-width"><script src="/2048/2048.js" defer></script>`;
const DECKS = {
  swiper: `<link rel="stylesheet" href="node_modules/swiper/swiper-bundle.min.css"><script src="node_modules/swiper/swiper-bundle.min.js"></script>
    <div class="swiper"><div class="swiper-wrapper"><div class="swiper-slide">${BOARD}</div><div class="swiper-slide">Next</div></div></div>
    <script>const deck = new Swiper(".swiper"); window.slide = () => deck.activeIndex</script>`,
  reveal: `<link rel="stylesheet" href="node_modules/reveal.js/dist/reveal.css"><script src="node_modules/reveal.js/dist/reveal.js"></script>
    <div class="reveal"><div class="slides"><section>${BOARD}</section><section>Next</section></div></div>
    <script>Reveal.initialize({ width: 400, height: 760, scrollActivationWidth: null }); window.slide = () => Reveal.getIndices().h</script>`,
};

test("a swipe on the board turns no carousel or slide deck, and one beside it does", async ({
  page,
}, info) => {
  const folder = info.outputPath("site");
  const pages = Object.entries(DECKS).map(([name, html]) => [`${name}.html`, START + html]);
  project(folder, { swiper: "^11", "reveal.js": "^5" }, Object.fromEntries(pages));
  cpSync(DIST, join(folder, "2048"), { recursive: true });
  const site = await startSite(folder);
  for (const name of Object.keys(DECKS)) {
    const game = await visit(page, `${site.url}/${name}.html`);
    await part(game, "board").tap();
    await swipe(page, [await centre(part(game, "board"))], [-170, 0]);
    expect([(await state(game)).moves, await page.evaluate("slide()")], name).toEqual([1, 0]);
    await swipe(page, [await centre(page.getByRole("heading"))], [-170, 0]);
    await expect.poll(() => page.evaluate("slide()"), name).toBe(1);
  }
  site.close();
});
