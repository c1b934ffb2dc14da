import { expect, test } from "bun:test";
import { AsyncLocalStorage } from "node:async_hooks";
import { onProgress, showProgress } from "../../src/core/progress.ts";

test("a listener hears the latest progress of long work, in that work's context", async () => {
  const call = new AsyncLocalStorage();
  onProgress((progress) => call.getStore()?.(progress));
  const { promise, resolve } = Promise.withResolvers();
  const heard = call.run(resolve, () =>
    showProgress("starting", (update) => {
      update("fetching", { done: 1, total: 4 });
      update("fetching", { done: 3, total: 4 });
      return promise;
    }),
  );
  expect(await heard).toEqual({ text: "fetching", done: 3, total: 4, seconds: expect.any(Number) });
});
