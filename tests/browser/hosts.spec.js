import { scriptSnippet } from "../../www/page/embed/snippets.js";
import {
  button,
  cycled,
  expect,
  KEYS,
  openFromMenu,
  openRow,
  part,
  press,
  SCRIPT,
  shown,
  state,
  test,
  visit,
} from "../support/fixtures.js";
import { HOSTS } from "../support/hosts.js";

for (const [name, open] of Object.entries(HOSTS)) {
  test(`the game and the coach work under ${name}`, async ({ page, site }, info) => {
    const game = await open({ page, site }, info);
    await part(game, "board").click();
    await press(page, ...KEYS);
    expect(await shown(game)).toEqual(
      cycled({ seed: "host" }, (await state(game)).moves).state.cells,
    );
    expect((await state(game)).moves).toBeGreaterThan(2);
    await expect(part(game, "board")).toHaveCSS("display", "grid");

    await button(game, "Hint").click();
    await expect(game.locator(".marker.primary")).toBeVisible();
    expect(page.workers()).toHaveLength(name.includes("forbids workers") ? 0 : 1);
    await expect(await openFromMenu(game, "Review")).toContainText("Empty cells on your board");
    await press(page, "Escape");

    await part(game, "new-game").click();
    await openRow(await openFromMenu(game, "Past games"));
    await expect.poll(async () => (await state(game)).moves).toBeGreaterThan(2);
  });
}

test("where wasm is forbidden, the fallback stays and the directive is named", async ({
  page,
  site,
}) => {
  await page.goto(
    site.post(`${SCRIPT}<game-2048><a href="/">Play 2048</a></game-2048>`, {
      "content-security-policy": "script-src 'self'",
    }),
  );
  await expect(part(page, "message")).toContainText("'wasm-unsafe-eval'");
  await expect(page.getByRole("link", { name: "Play 2048" })).toBeVisible();
  await expect(part(page, "board")).toBeHidden();
  expect(
    await page.locator("game-2048").evaluate((game) => game.ready.catch((error) => error.code)),
  ).toBe("wasm-blocked");
});

for (const width of [240, 360, 800]) {
  test(`in a ${width}px column the snippet holds the game's place, and nothing sticks out`, async ({
    page,
    site,
  }) => {
    const script = {};
    script.promise = new Promise((resolve) => Object.assign(script, { resolve }));
    await page.route("**/2048/2048.js", async (route) => {
      await script.promise;
      await route.fulfill({ response: await route.fetch({ url: `${site.url}/2048.js` }) });
    });
    await page.goto(
      site.post(
        `<div style="width:${width}px"><p>${scriptSnippet({}, "Play")}</p><p id="after">After</p></div>`,
      ),
      { waitUntil: "commit" },
    );
    const before = await page.locator("#after").boundingBox();
    script.resolve();
    await expect(part(page, "cell")).toHaveCount(16);
    expect((await page.locator("#after").boundingBox()).y).toBeCloseTo(before.y, 0);
    expect(await page.locator("game-2048").evaluate((game) => game.scrollWidth)).toBe(
      Math.min(width, 480),
    );
  });
}

test("host CSS does not reach in, and ours does not leak", async ({ page, embed }) => {
  const measure = (game) =>
    game.evaluate((element) => {
      const origin = element.getBoundingClientRect();
      return [...element.shadowRoot.querySelectorAll("[part]")].map((node) => {
        const { x, y, width, height } = node.getBoundingClientRect();
        const { color, fontSize, textTransform } = getComputedStyle(node);
        return (
          width && [
            Math.round(x - origin.x),
            Math.round(y - origin.y),
            width,
            height,
            color,
            fontSize,
            textTransform,
          ]
        );
      });
    });
  const plain = await measure(await embed('<game-2048 seed="css"></game-2048>'));
  const game =
    await embed(`<style>html { font-size: 10px } * { margin: 0; padding: 0; box-sizing: content-box;
    line-height: 4; color: red; font-family: serif; letter-spacing: 5px; text-transform: uppercase; white-space: pre }
    button, div, p { display: block; border: 3px solid }</style><div dir="rtl"><game-2048 seed="css"></game-2048></div>`);
  expect(await measure(game)).toEqual(plain);
  expect(
    await page.evaluate(() => [document.styleSheets.length, document.adoptedStyleSheets.length]),
  ).toEqual([1, 0]);
  expect(await part(game, "board").evaluate((board) => board.translate)).toBe(false);
});

test("it adds no globals, makes no requests and stores nothing until played", async ({
  page,
  site,
}) => {
  const globals = () =>
    page.evaluate(() =>
      Reflect.ownKeys(window)
        .map(String)
        .filter((name) => !name.includes("playwright")),
    );
  await page.goto(site.post(""));
  const before = await globals();
  const asked = [];
  page.on("request", (request) => asked.push(new URL(request.url()).pathname));
  const game = await visit(page, site.post(`${SCRIPT}<game-2048></game-2048>`));
  expect(asked.slice(1)).toEqual(["/2048.js"]);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  await game.evaluate((element) => element.hint());
  expect(await globals()).toEqual(before);
});
