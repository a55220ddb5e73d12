// @ts-check
// Each of our widgets is saved with a picture of itself. JupyterLab prefers the widget even when no
// kernel knows it, and shows an error. So a dead widget is taken out of its output.
/** @import { CellModel, Context, Output } from "./jupyter.js" */

import { VIEW, isLive, outputsOf } from "./recognise.js";

const GONE = ["restarting", "autorestarting", "terminating", "dead"];

/** @param {Context} context */
export function showStillsWhenDead(context) {
  const { model, sessionContext } = context;
  /** @type {WeakMap<Output, {model_id: string}>} The widget that each picture stands for. */
  const takenOut = new WeakMap();

  /**
   * Give an output this widget, or none. That is no change to the reader's work.
   * @param {CellModel} cell @param {Output} output @param {object} [view]
   */
  function show(cell, output, view) {
    const index = outputsOf(cell).indexOf(output);
    if (index < 0) return; // The cell has been run again meanwhile.
    const { dirty } = model;
    const { [VIEW]: before, ...data } = output.data;
    cell.outputs?.set(index, { ...output.toJSON(), data: view ? { ...data, [VIEW]: view } : data });
    if (!view) takenOut.set(outputsOf(cell)[index], before);
    model.dirty = dirty;
  }

  /** @param {Iterable<CellModel>} cells */
  function freeze(cells) {
    for (const cell of cells) {
      for (const output of outputsOf(cell).filter(isLive)) show(cell, output);
    }
  }

  /** Show just the widgets that the kernel knows. After a reload, it may know them all. */
  async function askKernel() {
    const widgets = [...model.cells].flatMap((cell) =>
      outputsOf(cell)
        .map((output) => ({ cell, output, live: isLive(output) }))
        .filter(({ output, live }) => live || (output.trusted && takenOut.has(output))));
    const kernel = sessionContext.session?.kernel;
    if (!kernel || !widgets.length) return;
    const reply = await kernel.requestCommInfo({ target_name: "jupyter.widget" }).catch(() => null);
    const known = reply?.content.comms;
    for (const { cell, output, live } of known ? widgets : []) {
      const view = live ? output.data[VIEW] : takenOut.get(output);
      if (live !== Boolean(known?.[view.model_id])) show(cell, output, live ? undefined : view);
    }
  }

  /** @param {Iterable<CellModel>} cells */
  function doubt(cells) {
    freeze(cells);
    askKernel();
  }

  doubt(model.cells);
  model.cells.changed.connect((_, { newValues }) => queueMicrotask(() => doubt(newValues)));
  sessionContext.kernelChanged.connect(() => context.isDisposed || doubt(model.cells));
  sessionContext.connectionStatusChanged.connect((_, now) => now === "connected" && askKernel());
  sessionContext.statusChanged.connect((_, now) => {
    if (GONE.includes(now)) freeze(model.cells);
    if (now === "starting") askKernel(); // All that this page hears of a restart made in another.
  });
}
