// Runs one job after another. A message with no report says that the job is over.

import init, { work } from "./aleator.js";

let ready;

onmessage = async ({ data: { module, id, name, json } }) => {
  if (module) return void (ready = init({ module_or_path: module }));
  try {
    await ready;
    work(name, json, (report) => postMessage({ id, report }, [report.buffer]));
    postMessage({ id });
  } catch (error) {
    // A rejected promise would not reach the page.
    reportError(error);
  }
};
