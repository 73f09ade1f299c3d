// Runs the game's long jobs in workers, each of which is another instance of the same module.

const SLICE_MS = 16;
const GRACE_MS = 500;

let module;
let scripts;
let onFailure;
let lastId = 0;
let sliceStart = 0;
const idle = [];
// By id: the latest report that has not been taken, and the worker for as long as it is busy.
const jobs = new Map();

function newWorker() {
  const worker = new Worker(scripts.worker, { type: "module" });
  worker.onerror = onFailure;
  worker.onmessage = ({ data: { id, report } }) => {
    const job = jobs.get(id);
    if (report) {
      if (job) job.report = report;
    } else if (job?.worker) {
      clearTimeout(job.timer);
      job.worker = undefined;
      idle.push(worker);
      if (job.timer) jobs.delete(id);
    }
  };
  worker.postMessage({ module, bindings: scripts.bindings });
  return worker;
}

// `urls` are those of the `worker` script and of the module's `bindings`.
export function startWorkers(compiled, urls, fail) {
  [module, scripts, onFailure] = [compiled, urls, fail];
  idle.push(newWorker());
}

export function startJob(name, json) {
  const [id, worker] = [++lastId, idle.pop() ?? newWorker()];
  jobs.set(id, { worker });
  worker.postMessage({ id, name, json });
  return id;
}

export function takeReport(id) {
  const job = jobs.get(id);
  const { report } = job;
  job.report = undefined;
  return report;
}

// A busy worker reads no message, so a job is stopped by ending its worker. Most jobs are about to finish, though.
export function dropJob(id) {
  const job = jobs.get(id);
  if (!job.worker) return void jobs.delete(id);
  job.timer = setTimeout(() => {
    job.worker.terminate();
    jobs.delete(id);
  }, GRACE_MS);
}

// For work on the page's own thread: lets the page run, if this slice has had its time.
export async function pause() {
  if (performance.now() - sliceStart < SLICE_MS) return;
  await new Promise((resolve) => setTimeout(resolve));
  sliceStart = performance.now();
}
