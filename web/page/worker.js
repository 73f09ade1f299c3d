// Runs one job after another. A message with no report says that the job is over.

let ready;

async function load(module, bindings) {
  const game = await import(bindings);
  await game.default({ module_or_path: module });
  return game;
}

onmessage = async ({ data: { module, bindings, id, name, json } }) => {
  if (module) return void (ready = load(module, bindings));
  try {
    (await ready).work(name, json, (report) => postMessage({ id, report }, [report.buffer]));
    postMessage({ id });
  } catch (error) {
    // A rejected promise would not reach the page.
    reportError(error);
  }
};
