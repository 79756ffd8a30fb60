// A worker. It runs computations in the engine's module, or one export in a copy of the app.

import * as time from "./time.js";

/** @param {import("./workers.js").Answer} answer */
function say(answer) {
  postMessage(answer);
}

/**
 * @param {import("./workers.js").Question} question
 * @returns {Promise<unknown>}
 */
async function carryOut(question) {
  if ("request" in question) {
    const engine = await import("./engine.js");
    await engine.default({ module_or_path: question.module });
    return engine.compute(question.request);
  }
  Object.assign(globalThis, { stackmateHost: time });
  const app = await import("./stackmate.js");
  await app.default({ module_or_path: question.module });
  return app.render(question.order, new OffscreenCanvas(1, 1), (percent) => say({ percent }));
}

/** @param {unknown} error */
function fail(error) {
  say({ failed: error instanceof Error ? error.message : String(error) });
}

addEventListener("message", ({ data }) => carryOut(data).then((done) => say({ done }), fail));
// A panic in one of the app's tasks rejects no promise of ours.
addEventListener("error", ({ error }) => fail(error));
