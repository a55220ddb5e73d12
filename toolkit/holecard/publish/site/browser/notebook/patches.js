// @ts-check
// Everything that the page does for which JupyterLite has no public hook, each with its reason.
// worker_patches.js and python/patches.py do the same for Python's thread. Saving does not take
// these on trust: saving.js looks in the store after every save.

/**
 * JupyterLite removes every service worker on the host, unless it finds a note that the one in
 * charge is of its own version. Throws if the browser refuses to store the note.
 * @param {string} version
 */
export function vouchForServiceWorker(version) {
  localStorage.setItem(`${navigator.serviceWorker.controller?.scriptURL}-version`, version);
}

/**
 * The kernel makes its thread with `new Worker`, seconds after the page has begun to load. It gets
 * ours instead, in which Python is already starting.
 * @param {(script: string) => Worker} thread Given the address of the kernel's own script.
 */
export function supplyKernelThread(thread) {
  window.Worker = new Proxy(Worker, {
    construct: (Plain, [url, options]) =>
      /\/(comlink|coincident)\.worker\./.test(`${url}`) ? thread(`${url}`) : new Plain(url, options),
  });
}

/**
 * No setting turns checkpoints off. They would take six times the room, and with no room for one
 * a notebook does not open.
 * @param {any} contents
 */
export function skipCheckpoints(contents) {
  contents.createCheckpoint = async () => ({ id: "0", last_modified: new Date().toISOString() });
}

/**
 * A link to a file that is stored in this browser is given an address with no name in it.
 * @param {any} contents
 * @returns {Map<string, string>} The file's path, by each such address.
 */
export function noteLinkedFiles(contents) {
  const [paths, addressOf] = [new Map(), contents.getDownloadUrl.bind(contents)];
  contents.getDownloadUrl = async (/** @type {string} */ path) => {
    const address = await addressOf(path);
    paths.set(address, path);
    return address;
  };
  return paths;
}

/**
 * Run each write of a file through `around`. Otherwise a write that finds storage full has failed,
 * with a dialog, before we can make room for it.
 * @param {any} contents @param {(write: () => Promise<unknown>) => Promise<unknown>} around
 */
export function wrapWrites(contents, around) {
  const write = contents.save.bind(contents);
  contents.save = (/** @type {unknown[]} */ ...what) => around(() => write(...what));
}

/**
 * Run each save of the notebook through `around`, whoever asks for it. JupyterLab only announces
 * saves, so nothing could otherwise be done before one.
 * @param {any} context @param {(save: () => Promise<void>) => Promise<void>} around
 */
export function wrapSaves(context, around) {
  const save = context.save.bind(context);
  context.save = () => around(save);
}

// JupyterLab's Markdown calls this for each link. Safari has it from 17, and Chrome from 120.
URL.canParse ??= (url, base) => {
  try {
    return Boolean(new URL(url, base));
  } catch {
    return false;
  }
};
