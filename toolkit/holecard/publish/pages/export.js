// @ts-check
// Draws charts to suit the screen, and marks what scrolls sideways. The browser edition's notebooks
// use it too. It is no module, since a browser loads none from a disk.
{
  const PLOTLY = new URL("plotly.min.js", /** @type {HTMLScriptElement} */ (document.currentScript).src);
  const TITLE = "16px system-ui, sans-serif";
  const CELL = "12px system-ui, sans-serif";
  const LINE = 21; // Pixels for each further line of a title.
  const AXIS = 88; // And for what stands left and right of a heat map's cells.
  const USUAL_WIDTH = 680; // For a chart that is not in the page yet.
  const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));

  /** @typedef {{data: any[], layout?: any, config?: object, frames?: object[]}} Figure */
  /** @type {Promise<any> | undefined} */
  let plotly;

  /** Plotly is 5 MB, so it is fetched when the first chart needs it. */
  const loadPlotly = () =>
    (plotly ??= new Promise((resolve, reject) => {
      const onload = () => resolve(/** @type {any} */ (window).Plotly);
      const onerror = () => {
        plotly = undefined;
        reject(new Error("The chart could not be drawn. Check your connection."));
      };
      document.head.append(Object.assign(document.createElement("script"), { src: PLOTLY, onload, onerror }));
    }));

  /** @param {string} text @param {string} font */
  const widthOf = (text, font) => Object.assign(ruler, { font }).measureText(text).width;

  /** @param {string} text @param {number} room @param {string} font */
  const wrapped = (text, room, font) => {
    /** @type {string[]} */
    const lines = [];
    for (const word of text.split(" ")) {
      const longer = `${lines.at(-1)} ${word}`;
      if (lines.length && widthOf(longer, font) <= room) lines[lines.length - 1] = longer;
      else lines.push(word);
    }
    return lines;
  };

  /** The least width at which the numbers in a heat map keep clear of each other. @param {any} trace */
  const leastWidth = ({ type, texttemplate, text }) => {
    if (type !== "heatmap" || !texttemplate || !Array.isArray(text?.[0])) return 0;
    const widest = Math.max(...text.flat().map((/** @type {string} */ one) => widthOf(one, CELL)));
    return Math.ceil(AXIS + text[0].length * (widest + 4));
  };

  /** Nothing scrolls on a slide, which is scaled to fit. @param {Element} box */
  const canScroll = (box) => !box.closest(".hc-slide");

  /** @param {Figure} figure @param {number} room @param {Element} box */
  const fitted = ({ data, layout: given }, room, box) => {
    const layout = structuredClone(given ?? {});
    layout.width ??= canScroll(box) ? Math.max(room, ...data.map(leastWidth)) : room;
    layout.height ??= 340;
    const [title, across] = [layout.title, layout.xaxis?.title];
    if (across?.text) across.text = wrapped(across.text, layout.width - 100, "14px system-ui").join("<br>");
    const lines = wrapped(title?.text ?? "", room - 8, TITLE);
    if (lines.length > 1 && layout.margin?.t) {
      // Plotly hangs a title of several lines from the foot of its first.
      Object.assign(title, { text: lines.join("<br>"), pad: { t: 24, l: 2 } });
      layout.margin.t += LINE * (lines.length - 1);
      layout.height += LINE * (lines.length - 1);
    }
    return layout;
  };

  const overflow = new ResizeObserver((entries) => {
    const boxes = entries.flatMap(({ target }) => target.closest(".hc-sideways") ?? []);
    requestAnimationFrame(() => {
      for (const box of boxes) {
        const scrolls = box.toggleAttribute("data-scrolls", canScroll(box) && box.scrollWidth > box.clientWidth + 1);
        if (scrolls) box.setAttribute("tabindex", "0");
        else box.removeAttribute("tabindex");
      }
    });
  });

  /** Let it scroll if it is too wide, and say so. @param {Element} box */
  const sideways = (box) => {
    box.classList.add("hc-sideways");
    for (const part of [box, ...box.children]) overflow.observe(part);
  };

  /**
   * Draw a figure in the box, and again whenever the box changes width.
   * @param {HTMLElement} box @param {Figure} figure
   * @returns {Promise<() => void>} What to call when the chart is no longer wanted.
   */
  const draw = async (box, figure) => {
    const chart = box.appendChild(document.createElement("div"));
    chart.style.minHeight = `${figure.layout?.height ?? 340}px`;
    const Plotly = await loadPlotly();
    let drawnAt = 0;
    const redraw = () => {
      const room = box.clientWidth || drawnAt || USUAL_WIDTH;
      if (room === drawnAt) return;
      const layout = fitted(figure, (drawnAt = room), box);
      chart.style.width = `${layout.width}px`;
      return Plotly.react(chart, { ...figure, data: structuredClone(figure.data), layout });
    };
    const resizing = new ResizeObserver(() => requestAnimationFrame(redraw));
    resizing.observe(box);
    sideways(box);
    await redraw();
    return () => {
      resizing.disconnect();
      for (const part of [box, chart]) overflow.unobserve(part);
      Plotly.purge(chart);
      chart.remove();
    };
  };

  Object.assign(window, { holecardPages: { draw, sideways } });
  // In an exported page, each chart holds its own figure as JSON.
  for (const script of document.querySelectorAll(".chart > script")) {
    draw(/** @type {HTMLElement} */ (script.parentElement), JSON.parse(script.textContent));
  }
  document.querySelectorAll("main :is(.output:not(:has(.chart)), div.math), main > table").forEach(sideways);
}
