// The player's files in IndexedDB: one record for each, with its path as the key and its bytes as the value.

const NAME = "aleator";
const STORE = "files";
const RETRY_MS = 3000;
// The page that a reload replaces may hold the lock for a moment longer.
const LOCK_PATIENCE_MS = 500;

let database;
let problem;
let hasUnsavedWork = false;
let isFlushDue = false;
let hasAskedToPersist = false;
// By path, the changes that are not known to be stored. One with no bytes is a deletion.
const pending = new Map();

const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

// Each tab works on a copy of the files, so only one may run. It holds the lock until it closes.
async function becomeTheOnlyTab(onWait) {
  const timer = setTimeout(onWait, LOCK_PATIENCE_MS, true);
  try {
    await new Promise((resolve, reject) => {
      navigator.locks.request(NAME, () => new Promise(() => resolve())).catch(reject);
    });
  } finally {
    clearTimeout(timer);
  }
  onWait(false);
}

// Returns every file. If they cannot all be read it returns none, and nothing is ever written.
export async function openStorage(onWait) {
  addEventListener("beforeunload", (event) => {
    if (hasUnsavedWork || (problem && pending.size > 0)) event.preventDefault();
  });
  try {
    await becomeTheOnlyTab(onWait);
    const request = indexedDB.open(NAME, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    const opened = await result(request);
    const store = opened.transaction(STORE).objectStore(STORE);
    const [paths, contents] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
    database = opened;
    setInterval(() => pending.size > 0 && flush(), RETRY_MS);
    return paths.map((path, nth) => ({ path, bytes: contents[nth] }));
  } catch {
    problem = "forbidden";
    return [];
  }
}

// All that is pending goes in one transaction, so a save is never deleted unless its replay is stored.
function flush() {
  isFlushDue = false;
  if (!database) return;
  const changes = [...pending];
  const fail = (error) => (problem = error?.name === "QuotaExceededError" ? "full" : "failed");
  let transaction;
  try {
    transaction = database.transaction(STORE, "readwrite");
    const store = transaction.objectStore(STORE);
    for (const [path, { bytes }] of changes) bytes ? store.put(bytes, path) : store.delete(path);
    // Otherwise it would wait for this page's next task, which a reload may never let come.
    transaction.commit();
  } catch (error) {
    transaction?.abort();
    return fail(error);
  }
  transaction.onabort = () => fail(transaction.error);
  transaction.oncomplete = () => {
    for (const [path, change] of changes) if (pending.get(path) === change) pending.delete(path);
    problem = undefined;
    // Without this a browser may clear the files when it is short of room.
    if (!hasAskedToPersist) navigator.storage?.persist?.();
    hasAskedToPersist = true;
  };
}

export function putFile(path, bytes) {
  pending.set(path, { bytes });
  if (!isFlushDue) queueMicrotask(flush);
  isFlushDue = true;
}

export const deleteFile = (path) => putFile(path, undefined);

export const storageProblem = () => problem;

export function warnOnLeaving(isWanted) {
  hasUnsavedWork = isWanted;
}
