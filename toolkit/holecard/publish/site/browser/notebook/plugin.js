// @ts-check
// The browser edition's part in JupyterLite: the bar's menu, links between lessons, and Stop.

import { ROOT, byId, keepFiles, notebookUrl } from "../site.js";
import { asStored } from "../work/copies.js";
import { download, downloadAll, uncover } from "../work/transfer.js";
import { report, status, storageFailed, trouble } from "./bar.js";
import { noteLinkedFiles, skipCheckpoints } from "./patches.js";
import { progress, stopPython } from "./python.js";
import { keepSaved } from "./saving.js";

const QUIET = 10_000; // Milliseconds after Python starts, before the rest of the site is fetched.
const WIDE = ".jp-RenderedMarkdown :is(table, mjx-container[display]), .jp-OutputArea-output.jp-RenderedHTML";

/** @type {{editions: Record<string, string>, pages: string[]}} */
const { editions, pages } = JSON.parse(byId("hcs-settings").textContent);

/** @type {Map<string, string>} */
let linkedFiles;

/** @typedef {ReturnType<typeof keepSaved>} Leave */

/** @param {any} app @param {any} panel */
async function attend(app, panel) {
  const { context } = panel;
  await context.ready;
  let [saved, running] = ["Saved in this browser", false];
  byId("hcs-status").title = saved; // Until Python runs, the words there are about Python.
  const leave = keepSaved(app, context, (state) => {
    byId("hcs-status").title = saved = state;
    if (running || saved === "Not saved") status(saved);
  });
  fillMenu(context, leave);
  addEventListener("click", (event) => follow(event, leave), { capture: true });
  markWhatScrolls(panel.content.node);
  // Only now is the notebook uncovered, so that nobody works in one that does not save itself.
  byId("hcs-waiting").hidden = true;
  trouble("page", "");
  if (location.hash) panel.setFragment(location.hash); // Nothing else takes a link to its heading.

  context.sessionContext.statusChanged.connect((/** @type {unknown} */ _, /** @type {string} */ now) => {
    if (now.includes("starting")) running = false;
    if (now !== "busy" || running) return;
    running = true;
    status(saved);
    setTimeout(keepFiles, QUIET, "all");
  });
}

/** @param {any} context @param {Leave} leave */
function fillMenu(context, leave) {
  const { model } = context;
  const homework = Boolean(model.getMetadata("holecard"));
  const edition = editions[context.path];
  const cleanCopy = () => leave(notebookUrl(context.path), () => uncover(context.path)).catch(storageFailed);

  byId("hcs-one").onclick = byId("hcs-hand-in").onclick = () => download(context.path, model.toJSON());
  byId("hcs-all").onclick = () => downloadAll([asStored(context.path, model.toJSON())], progress);
  byId("hcs-clean").onclick = cleanCopy;
  byId("hcs-hand-in").hidden = !homework;
  byId("hcs-clean").hidden = !edition;
  byId("hcs-menu").hidden = false;
  if (edition && model.getMetadata("holecard_edition") !== edition) {
    const actions = { "Get the newer one": cleanCopy, "Not now": () => report("newer", "") };
    report("newer", "There is a newer version of this lesson. If you get it, your copy is kept too, on the front page.", actions);
  }
}

/** A lesson opens in this tab, once this one is saved, and the glossary or a card beside it. @param {MouseEvent} event @param {Leave} leave */
function follow(event, leave) {
  const link = /** @type {Element} */ (event.target).closest?.("a[href]:not([download])");
  if (!(link instanceof HTMLAnchorElement)) return;
  const inBar = Boolean(link.closest("#hcs-bar"));
  const path = linkedFiles.get(link.href.split("#")[0]) ?? decodeURIComponent(link.pathname);
  const [name, anchor] = [path.split("/").pop() ?? "", link.hash];
  const lesson = Object.hasOwn(editions, name);
  const page = name.replace(/\.md$/, ".html");
  if (link.origin !== ROOT.origin || link.getAttribute("href")?.startsWith("#")) return;
  if (!inBar && !lesson && !pages.includes(page)) return;
  event.preventDefault();
  event.stopPropagation();
  const url = inBar ? link.href : lesson ? notebookUrl(name) + anchor : new URL(page + anchor, ROOT);
  const practising = Boolean(link.closest(".hc-practice")); // The problem stays open too.
  if (event.ctrlKey || event.metaKey || practising || !(inBar || lesson)) open(url);
  else leave(url).catch(() => location.assign(url)); // The browser asks before work is lost.
}

/** @param {HTMLElement} notebook */
function markWhatScrolls(notebook) {
  let due = 0;
  const mark = () => {
    due = 0;
    notebook.querySelectorAll(`:is(${WIDE}):not(.hc-sideways)`).forEach(/** @type {any} */ (window).holecardPages.sideways);
  };
  new MutationObserver(() => (due ||= setTimeout(mark, 500))).observe(notebook, { childList: true, subtree: true });
  mark();
}

export default () => ({
  id: "holecard-site:notebook",
  autoStart: true,
  /** @param {any} app */
  activate(app) {
    app.docRegistry.addWidgetExtension("Notebook", { createNew: (/** @type {any} */ panel) => void attend(app, panel) });
    const { contents } = app.serviceManager;
    skipCheckpoints(contents);
    linkedFiles = noteLinkedFiles(contents);
    // JupyterLite's own interrupt only empties the queue of cells. Every way to ask for it ends in this command.
    app.commands.commandExecuted.connect((/** @type {unknown} */ _, /** @type {{id: string}} */ { id }) => id === "notebook:interrupt-kernel" && stopPython());
    const path = new URLSearchParams(location.search).get("path") ?? "";
    contents.get(path, { content: false }).catch(() => {
      byId("hcs-waiting").hidden = true;
      trouble("page", "");
      report("missing", `${path} is not in this browser. Open the file, or bring your work back, from the front page.`, { "Front page": () => location.assign(ROOT) });
    });
  },
});
