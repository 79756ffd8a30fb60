// The pool of workers. A job is stopped by ending its worker, as a busy one hears no message.

/**
 * @typedef {{module: WebAssembly.Module} & ({request: string} | {order: string})} Question
 * @typedef {{done: unknown} | {failed: string} | {percent: number}} Answer
 * @typedef {object} Task
 * @property {number} job
 * @property {() => Promise<Question>} question
 * @property {(output: unknown) => void} resolve
 * @property {(cause: Error) => void} reject
 * @property {(percent: number) => void} [progress] Only an export has it.
 * @property {Worker} [worker]
 */

/** An export or a review must not keep the computer from moving. */
const MOST = Math.min(Math.max(navigator.hardwareConcurrency - 1, 2), 4);

/** @type {Set<Task>} */
const tasks = new Set();
/** @type {Worker[]} */
const idle = [];
/** @type {WebAssembly.Module} */
let app;
/** @type {Promise<WebAssembly.Module> | undefined} */
let engine;

/** @param {WebAssembly.Module} module The page's, of which an export runs another copy. */
export function shareApp(module) {
  app = module;
}

/** @returns {Promise<WebAssembly.Module>} */
export function fetchEngine() {
  engine ??= fetch(new URL("engine_bg.wasm", import.meta.url))
    .then(async (response) => WebAssembly.compile(await response.arrayBuffer()))
    .catch(() => {
      engine = undefined;
      throw new Error("The engine could not be fetched. Check the connection.");
    });
  return engine;
}

/**
 * @param {Task} task
 * @param {Answer} answer
 */
function hear(task, answer) {
  if ("percent" in answer) return task.progress?.(answer.percent);
  if (!tasks.delete(task)) return;
  if ("done" in answer && task.worker && !task.progress) idle.push(task.worker);
  else task.worker?.terminate();
  if ("done" in answer) task.resolve(answer.done);
  else task.reject(new Error(answer.failed));
  dispatch();
}

/** The newest task is what the player waits for, so it goes first. */
function dispatch() {
  const waiting = [...tasks].filter((task) => !task.worker);
  const task = waiting.at(-1);
  if (!task || tasks.size - waiting.length >= MOST) return;
  const worker =
    idle.pop() ?? new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  task.worker = worker;
  worker.onmessage = ({ data }) => tasks.has(task) && hear(task, data);
  worker.onerror = () => hear(task, { failed: "The browser could not start a worker." });
  task.question().then(
    (question) => worker.postMessage(question),
    (error) => hear(task, { failed: error.message }),
  );
}

/**
 * @param {Pick<Task, "job" | "question" | "progress">} task
 * @returns {Promise<unknown>}
 */
function run(task) {
  return new Promise((resolve, reject) => {
    tasks.add({ ...task, resolve, reject });
    dispatch();
  });
}

/**
 * @param {number} job
 * @param {string} request
 * @returns {Promise<unknown>}
 */
export function compute(job, request) {
  return run({ job, question: async () => ({ module: await fetchEngine(), request }) });
}

/**
 * @param {number} job
 * @param {string} order
 * @param {(percent: number) => void} progress
 * @returns {Promise<unknown>}
 */
export function render(job, order, progress) {
  return run({ job, question: async () => ({ module: app, order }), progress });
}

/** @param {number} job */
export function cancel(job) {
  for (const task of tasks) {
    if (task.job === job) hear(task, { failed: "The job was stopped." });
  }
}
