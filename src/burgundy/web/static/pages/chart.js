/** A line chart in SVG, drawn at its real size so that its text is as legible on any screen. */

import { svgElement } from "../base/dom.js";

const HEIGHT = 190;
const MARGIN = { top: 14, right: 14, bottom: 24, left: 40 };
const TICK_STEPS = [0.1, 0.2, 0.5, 1, 2, 5, 10, 25, 50, 100, 250];
const MOST_TICKS = 5;
const DOT_RADIUS = 4.5;
const FLAG_RADIUS = 10;
const LONE_DASH = 12;

/**
 * @typedef {object} Line
 * @property {string} tone A class that gives its colour and dashes, such as "tone-0".
 * @property {(number | null)[]} values One for each step; null leaves a gap.
 * @property {boolean} [stepped] Whether a value holds until the next, as a score does.
 * @property {boolean} [shaded]
 * @property {boolean[]} [dots] A filled or a hollow dot on each value.
 *
 * @typedef {object} Chart
 * @property {Line[]} lines
 * @property {{step: number, label: string, divider?: boolean}[]} labels Under the chart.
 * @property {{step: number, label: string}[]} [flags] Numbered marks on the first line.
 * @property {number} [top] The highest value on the axis; by default, what the lines need.
 * @property {boolean} [fitted] Whether the axis begins near the lowest value, and not at 0.
 * @property {string} [unit]
 *
 * @typedef {{across: (step: number) => number, up: (value: number) => number}} Scale
 */

/** @param {Chart} chart */
function ticksFor({ lines, top, fitted }) {
  const values = lines.flatMap((line) => line.values.filter((value) => value !== null));
  const lowest = fitted ? Math.min(...values) : 0;
  const highest = top ?? Math.max(lowest + MOST_TICKS, ...values);
  const span = highest - lowest;
  const step = TICK_STEPS.find((size) => span / size <= MOST_TICKS) ?? Math.ceil(span);
  const first = Math.floor(lowest / step);
  const count = Math.ceil(highest / step) - first;
  return Array.from({ length: count + 1 }, (_, index) =>
    Number(((first + index) * step).toFixed(1)),
  );
}

/**
 * @param {Line} line
 * @param {Scale} scale
 */
function drawLine({ tone, values, stepped, shaded, dots }, { across, up }) {
  const strokes = values.map((value, step) => {
    if (value === null) return "";
    const isStart = step === 0 || values[step - 1] === null;
    // A value with no neighbour has no line to lie on, so it gets a short one of its own.
    if (isStart && (values[step + 1] ?? null) === null && !dots) {
      return `M${across(step) - LONE_DASH / 2} ${up(value)}h${LONE_DASH}`;
    }
    if (stepped && !isStart) return `H${across(step)}V${up(value)}`;
    return `${isStart ? "M" : "L"}${across(step)} ${up(value)}`;
  });
  const path = strokes.join("");
  const marks = (dots ?? []).map((filled, step) => {
    const value = values[step];
    if (value === null) return null;
    const centre = { cx: across(step), cy: up(value) };
    return svgElement("circle", { ...centre, r: DOT_RADIUS, class: filled ? "dot filled" : "dot" });
  });
  return svgElement(
    "g",
    { class: tone },
    shaded && svgElement("path", { class: "shade", d: `${path}V${up(0)}H${across(0)}Z` }),
    svgElement("path", { class: "line", d: path }),
    ...marks,
  );
}

/**
 * @param {Chart} chart
 * @param {Scale} scale
 */
function drawFlags({ flags = [], lines }, { across, up }) {
  /** @type {{left: number, top: number}[]} */
  const placed = [];
  const gap = 2 * FLAG_RADIUS;
  return flags.map(({ step, label }) => {
    const spot = { left: across(step), top: up(lines[0].values[step] ?? 0) };
    // Flags on neighbouring steps would hide each other, so a later one moves inwards.
    const inwards = spot.top < HEIGHT / 2 ? 1 : -1;
    while (placed.some(({ left, top }) => Math.hypot(left - spot.left, top - spot.top) < gap)) {
      spot.top += inwards;
    }
    placed.push(spot);
    const transform = `translate(${spot.left} ${spot.top})`;
    const disc = svgElement("circle", { r: FLAG_RADIUS });
    return svgElement("g", { class: "flag", transform }, disc, svgElement("text", {}, label));
  });
}

/**
 * @param {Chart} chart
 * @param {number[]} ticks
 * @param {Scale} scale
 * @param {number} width
 */
function drawAxes({ labels, unit = "" }, ticks, { across, up }, width) {
  const rules = ticks.flatMap((tick) => [
    svgElement("path", { d: `M${MARGIN.left} ${up(tick)}H${width - MARGIN.right}` }),
    svgElement("text", { class: "tick", x: MARGIN.left - 6, y: up(tick) }, `${tick}${unit}`),
  ]);
  const captions = labels.flatMap(({ step, label, divider }) => {
    const anchor = across(step) > width * 0.9 ? "end" : "start";
    return [
      divider && svgElement("path", { d: `M${across(step)} ${MARGIN.top}V${HEIGHT - 6}` }),
      svgElement("text", { x: across(step) + 4, y: HEIGHT - 6, "text-anchor": anchor }, label),
    ];
  });
  return svgElement("g", { class: "axes" }, ...rules, ...captions);
}

/**
 * Draw a chart into `frame`, and again whenever its width changes.
 * @param {HTMLElement} frame It carries the chart's description for screen readers.
 * @param {Chart} chart
 * @param {(step: number) => void} [onPick] Called with the step under a tap.
 * @returns {(step: number) => void} Moves a cursor to a step.
 */
export function lineChart(frame, chart, onPick) {
  const ticks = ticksFor(chart);
  const [bottom, top] = [ticks[0], ticks[ticks.length - 1]];
  const lastStep = chart.lines[0].values.length - 1;
  const cursor = svgElement("path", { class: "cursor" });
  const plotWidth = () => frame.clientWidth - MARGIN.left - MARGIN.right;
  const plotHeight = HEIGHT - MARGIN.top - MARGIN.bottom;
  /** @type {Scale} */
  const scale = {
    across: (step) => MARGIN.left + plotWidth() * (lastStep ? step / lastStep : 0.5),
    up: (value) => MARGIN.top + plotHeight * ((top - value) / (top - bottom)),
  };
  /** @type {number | null} */
  let cursorStep = null;

  const moveCursor = (/** @type {number} */ step) => {
    cursorStep = step;
    cursor.setAttribute("d", `M${scale.across(step)} ${MARGIN.top}v${plotHeight}`);
  };
  const draw = () => {
    const width = frame.clientWidth;
    const lines = chart.lines.map((line) => drawLine(line, scale)).reverse();
    const parts = [drawAxes(chart, ticks, scale, width), cursor, ...lines];
    const attributes = { width: "100%", height: HEIGHT, "aria-hidden": "true" };
    frame.replaceChildren(svgElement("svg", attributes, ...parts, ...drawFlags(chart, scale)));
    if (cursorStep !== null) moveCursor(cursorStep);
  };

  draw();
  new ResizeObserver(draw).observe(frame);
  frame.classList.toggle("pickable", onPick !== undefined);
  frame.addEventListener("click", ({ clientX }) => {
    const along = (clientX - frame.getBoundingClientRect().left - MARGIN.left) / plotWidth();
    onPick?.(Math.round(Math.min(1, Math.max(0, along)) * lastStep));
  });
  return moveCursor;
}

/**
 * A divider and a letter where each round begins.
 * @param {Record<string, number>} roundStarts
 */
export function roundLabels(roundStarts) {
  return Object.entries(roundStarts).map(([label, step]) => ({ step, label, divider: true }));
}
