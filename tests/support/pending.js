// Lets a test wait until a page or a service worker has finished, to show what it did not do.

/** An init script. It follows requests, added scripts and worker registration, but not timers. */
export function trackPending() {
  const pending = new Set();
  const track = (promise) => {
    const forget = () => pending.delete(promise);
    pending.add(promise);
    promise.then(forget, forget);
    return promise;
  };
  for (const [owner, ...names] of [
    [window, "fetch"],
    [Response.prototype, "text", "json", "blob", "arrayBuffer"],
    [ServiceWorkerContainer.prototype, "register", "getRegistration", "getRegistrations"],
  ]) {
    for (const name of names) {
      owner[name] = new Proxy(owner[name], { apply: (...call) => track(Reflect.apply(...call)) });
    }
  }
  const loaded = (script) =>
    new Promise((resolve) => {
      for (const type of ["load", "error"]) script.addEventListener(type, resolve);
    });
  new MutationObserver((changes) => {
    for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes])) {
      if (node.matches?.("script[src]")) track(loaded(node));
    }
  }).observe(document, { childList: true, subtree: true });

  window.nothingPending = async () => {
    do {
      await Promise.allSettled(pending);
      // By the next task, whatever was waiting for those has taken its next step.
      await new Promise((resolve) => setTimeout(resolve));
    } while (pending.size > 0);
  };
}

/** Waits in every frame of a page that has `trackPending`. */
export const settle = (page) =>
  Promise.all(page.frames().map((frame) => frame.evaluate(() => nothingPending())));

/** Gives a function that waits for the end of the events that the worker has begun since. */
export async function trackEvents(worker) {
  const promises = await worker.evaluateHandle(() => {
    const promises = [];
    const { waitUntil } = ExtendableEvent.prototype;
    ExtendableEvent.prototype.waitUntil = function (promise) {
      promises.push(promise);
      waitUntil.call(this, promise);
    };
    return promises;
  });
  return () => promises.evaluate((all) => Promise.allSettled(all));
}
