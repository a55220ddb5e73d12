// @ts-check
// Runs every cell in turn. Unlike Run All, it goes on after an error and leaves the reader in place.
/** @import { Cell, Context, Panel } from "./jupyter.js" */

import { runCell } from "./patches.js";

const DRAWING = 2500; // Milliseconds for the last widgets to reach their full height.
const NOT_INSTALLED =
  "This Python does not have Holecard. Choose another with Kernel ▸ Change Kernel, or open the " +
  "notebook with “holecard lab”.";
const STOPPED = "Python stopped before every cell had run.";

/**
 * @param {Panel} panel
 * @param {Cell | undefined} anchor The cell to hold still, if not the first in view.
 * @param {(done: number, all: number) => void} tell Told before each cell.
 * @returns {Promise<string>} What went wrong, if anything.
 */
export async function wake({ content, context }, anchor, tell) {
  const cells = content.widgets.filter((cell) => cell.model.type === "code");
  const letGo = holdPlace(content, anchor);
  content.node.classList.add("hc-waking");
  try {
    await startKernel(context);
    for (const [done, cell] of cells.entries()) {
      tell(done, cells.length);
      const reply = cell.isDisposed ? undefined : await runCell(cell, context);
      if (!context.sessionContext.session?.kernel) return STOPPED;
      if (reply?.content.evalue === "No module named 'holecard'") return NOT_INSTALLED;
      // The browser edition may have something to fetch before the next cell.
      const detail = { waitFor: /** @type {Promise<unknown>[]} */ ([]) };
      cell.node.dispatchEvent(new CustomEvent("hc-cell-run", { bubbles: true, detail }));
      await Promise.all(detail.waitFor);
    }
    return "";
  } catch {
    return STOPPED;
  } finally {
    setTimeout(() => {
      content.node.classList.remove("hc-waking");
      letGo();
    }, DRAWING);
  }
}

/** @param {Context} context */
export async function startKernel({ model, sessionContext }) {
  await sessionContext.ready;
  const kernel = sessionContext.session?.kernel;
  if (kernel && kernel.status !== "dead") return;
  const { specs } = sessionContext.specsManager;
  const named = specs?.kernelspecs[model.defaultKernelName];
  await sessionContext.changeKernel({ name: named ? model.defaultKernelName : specs?.default });
}

/**
 * Hold a cell where it is in the window while others change height, until the reader moves.
 * @param {Panel["content"]} notebook @param {Cell | undefined} anchor
 */
function holdPlace(notebook, anchor) {
  const scroller = notebook.outerNode;
  const edge = scroller.getBoundingClientRect().top;
  const held = anchor ?? notebook.widgets.find((c) => c.node.getBoundingClientRect().top >= edge);
  const holding = new AbortController();
  const letGo = () => holding.abort();
  if (!held) return letGo;
  const top = () => held.node.getBoundingClientRect().top;
  const wanted = top();
  for (const move of ["wheel", "touchstart", "pointerdown", "keydown"]) {
    notebook.node.addEventListener(move, letGo, { signal: holding.signal, capture: true });
  }
  held.node.focus({ preventScroll: true }); // The button that had the focus is about to go.
  const correct = () => held.node.offsetParent && (scroller.scrollTop += Math.round(top() - wanted));
  const resizing = new ResizeObserver(correct);
  for (const { node } of notebook.widgets) resizing.observe(node);
  scroller.addEventListener("scroll", correct, { signal: holding.signal });
  holding.signal.onabort = () => resizing.disconnect();
  return letGo;
}
