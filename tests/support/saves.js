// What the specs of saves share.
import { expect, openFromMenu } from "./fixtures.js";

export async function pastGames(game) {
  const dialog = await openFromMenu(game, "Past games");
  await expect(dialog).toHaveAccessibleName("Past games");
  return dialog.getByRole("listitem");
}

export const storedKeys = (page, kind) =>
  page.evaluate(
    (kind) => Object.keys(localStorage).filter((key) => key.startsWith(`game-2048:${kind}`)),
    kind,
  );

/** The saves in the database. */
export const synced = (page) =>
  page.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    if ((await indexedDB.databases()).length === 0) return [];
    const database = await result(indexedDB.open("game-2048"));
    const games = await result(database.transaction("games").objectStore("games").getAll());
    database.close();
    return games.flatMap(({ saves }) => saves);
  });

/** As a new visitor has it. */
export async function clearStorage(page) {
  const { origin } = new URL(page.url());
  await page.goto("about:blank");
  const session = await page.context().newCDPSession(page);
  await session.send("Storage.clearDataForOrigin", {
    origin,
    storageTypes: "local_storage,indexeddb",
  });
}
