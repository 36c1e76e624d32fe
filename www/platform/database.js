// IndexedDB's calls. What is asked and what is written are Rust's business: `saves/database.rs`.
import { openDB } from "idb";
import { Batch } from "#element";
import { now } from "./clock.js";

/**
 * @typedef {object} Stores
 * @property {{ key: string, value: { saves: string[], terms: string[] }, indexes: { terms: string } }} games
 * @property {{ key: string, value: string }} summaries of each id's saves, a line each: they are quick to list
 * @property {{ key: string, value: string }} mirror
 */
/** @typedef {import("idb").IDBPDatabase<Stores>} Database */

/** In milliseconds. A killed browser loses the moves of this long, and of one transaction. */
const SYNC_DELAY = 1000;
/** How long a board waits for a database that does not answer. */
const PATIENCE = 3000;
const SILENCE = new Error("The database does not answer.");

/** @type {Promise<Database | undefined>} */
let connection = Promise.resolve(undefined);
let syncing = Promise.resolve(true);
let syncTimer = 0;

/**
 * Nothing is stored until the player acts, so reading creates no database.
 * @param {boolean} mayCreate
 * @returns {Promise<Database | undefined>}
 */
async function open(mayCreate) {
  let isAbsent = false;
  const forget = () => {
    connection = Promise.resolve(undefined);
  };
  /** @type {Promise<Database>} */
  const opening = openDB("game-2048", 1, {
    upgrade(database, _from, _to, transaction) {
      transaction.done.catch(() => {});
      isAbsent = !mayCreate;
      if (isAbsent) return transaction.abort();
      database.createObjectStore("games").createIndex("terms", "terms", { multiEntry: true });
      database.createObjectStore("summaries");
      database.createObjectStore("mirror");
    },
    // The site is clearing its data, or a later release has opened in another tab.
    blocking: () => opening.then((database) => database.close()).then(forget),
    terminated: forget,
  });
  return opening.catch((error) => (isAbsent ? undefined : Promise.reject(error)));
}

/**
 * The first opening, for the boards that start with the page.
 * @type {Promise<Database | undefined> | undefined}
 */
let early;

/**
 * Opens the database while the wasm is on its way, which on a first visit spares the wait for it.
 * @param {Promise<unknown>} start until just after this, its absence is taken for an answer
 */
export function connectDuring(start) {
  early = connect(false);
  const forget = () =>
    setTimeout(() => {
      early = undefined;
    });
  Promise.all([start, early]).then(forget, forget);
}

/** @param {boolean} mayCreate */
function connect(mayCreate) {
  const opened = connection.then((database) => database ?? open(mayCreate));
  connection = opened.catch(() => undefined);
  return inTime(opened);
}

/**
 * A connection can be closed under us with no event, so a call that fails gets a new one, once.
 * @template Value
 * @param {boolean} mayCreate
 * @param {(database: Database) => Promise<Value>} call
 * @returns {Promise<Value | undefined>} nothing if there is no database yet
 */
async function withDatabase(mayCreate, call) {
  /** @type {Database | undefined} */
  let database;
  try {
    database = await ((!mayCreate && early) || connect(mayCreate));
    return database && (await call(database));
  } catch (error) {
    // It has had its time already.
    if (error === SILENCE) throw error;
    database?.close();
    connection = connection.then((open) => (open === database ? undefined : open));
    database = await connect(mayCreate);
    return database && call(database);
  }
}

/**
 * @template Value
 * @param {Promise<Value>} promise
 * @returns {Promise<Value>}
 */
function inTime(promise) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(reject, PATIENCE, SILENCE);
    promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** @param {(Stores["games"]["value"] | undefined)[]} games */
const savesOf = (games) => games.flatMap((game) => game?.saves ?? []);

/**
 * @param {Database} database
 * @param {import("#element").Query} query
 * @returns {Promise<string[]>}
 */
async function read(database, query) {
  const games = () => database.transaction("games").store;
  switch (query.type) {
    case "summaries":
      return (await database.getAll("summaries")).flatMap((lines) => lines.split("\n"));
    case "find": {
      const store = games();
      const byId = query.ids.map((id) => store.get(id));
      const byTerm = query.terms.map((term) => store.index("terms").getAll(term));
      return savesOf((await Promise.all([...byId, ...byTerm])).flat());
    }
    case "page":
      return savesOf(await games().getAll(IDBKeyRange.lowerBound(query.after, true), query.most));
    case "last": {
      const found = [];
      for await (const { value } of games()
        .index("terms")
        .iterate(IDBKeyRange.bound(query.from, query.to), "prev")) {
        if (found.push(value) === query.most) break;
      }
      return savesOf(found);
    }
    case "count":
      return [`${await games().index("terms").count(IDBKeyRange.bound(query.from, query.to))}`];
  }
}

/**
 * @param {{ get: (key: string) => Promise<string | undefined> }} mirror
 * @param {string[]} keys
 */
async function readCopies(mirror, keys) {
  const values = await Promise.all(keys.map((key) => mirror.get(key)));
  return keys.flatMap((key, at) => (values[at] ? { key, value: values[at] } : []));
}

/**
 * It never rejects: the answer says that the database could not be read.
 * @param {import("#element").Question} question
 * @returns {Promise<import("#element").Answer>}
 */
export async function askDatabase({ query, keys, syncsFirst }) {
  const nothing = { texts: [], copies: [], isPartial: false };
  if (!query) return nothing;
  if (syncsFirst) await sync();
  const reading = withDatabase(false, async (database) => {
    const { store } = database.transaction("mirror");
    const [texts, copies] = await Promise.all([read(database, query), readCopies(store, keys)]);
    return { texts, copies, isPartial: false };
  });
  try {
    // A list or an export may take its time, but a board must open.
    return (await (syncsFirst ? reading : inTime(reading))) ?? nothing;
  } catch {
    return { ...nothing, isPartial: true };
  }
}

/**
 * @param {Database} database
 * @param {Batch} batch
 */
async function write(database, batch) {
  const transaction = database.transaction(["games", "summaries", "mirror"], "readwrite");
  const games = transaction.objectStore("games");
  const summaries = transaction.objectStore("summaries");
  const mirror = transaction.objectStore("mirror");
  const merge = async () => {
    const stored = Promise.all(batch.ids().map((id) => games.get(id))).then(savesOf);
    const [texts, copies] = await Promise.all([stored, readCopies(mirror, batch.keys())]);
    const writes = batch.merge({ texts, copies, isPartial: false });
    /** @type {Promise<unknown>[]} */
    const requests = [];
    try {
      for (const { id, saves, terms, summaries: lines } of writes.entries) {
        requests.push(saves.length ? games.put({ saves, terms }, id) : games.delete(id));
        requests.push(saves.length ? summaries.put(lines.join("\n"), id) : summaries.delete(id));
      }
      for (const [key, value] of writes.mirror) {
        requests.push(value === null ? mirror.delete(key) : mirror.put(value, key));
      }
    } catch (error) {
      // Or the part that was accepted would be committed.
      transaction.abort();
      requests.push(Promise.reject(error));
    }
    await Promise.all(requests);
  };
  await Promise.all([merge(), transaction.done]);
}

/** Syncs all that is waiting, and says whether it could. What the database refuses stays where it is, for the next try. */
function sync() {
  syncing = syncing.then(async () => {
    try {
      for (let batch = Batch.next(); batch; ) {
        const next = batch;
        await withDatabase(true, (database) => write(database, next));
        batch = batch.finish(now()) ? Batch.next() : undefined;
      }
      return true;
    } catch {
      // Games wait in `localStorage`, and "Not saving" shows if that is full too.
      return false;
    }
  });
  return syncing;
}

/** Says `synced` after the timer's sync, which may have made room in `localStorage`. */
export const syncs = new EventTarget();

export function syncSoon() {
  if (syncTimer) return;
  syncTimer = setTimeout(() => {
    syncTimer = 0;
    sync().then((isDone) => isDone && syncs.dispatchEvent(new Event("synced")));
  }, SYNC_DELAY);
}
