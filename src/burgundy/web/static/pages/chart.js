/** A line chart in SVG, drawn at its real size so that its text is as legible on any screen. */

import { html, nothing, render, svg } from "../base/html.js";

const HEIGHT = 190;
const MARGIN = { top: 14, right: 14, bottom: 24, left: 40 };
const TICK_STEPS = [0.1, 0.2, 0.5, 1, 2, 5, 10, 25, 50, 100, 250];
const MOST_TICKS = 5;
const DOT_RADIUS = 4.5;
const FLAG_RADIUS = 10;
const LONE_DASH = 12;
const TICK_GAP = 6;
const LABEL_GAP = 4;
const LABEL_BASELINE = HEIGHT - 6;
/** A label that begins beyond this share of the width would run out of the chart. */
const LAST_LABEL_START = 0.9;
const PLOT_HEIGHT = HEIGHT - MARGIN.top - MARGIN.bottom;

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
    if (value === null) return nothing;
    const look = filled ? "dot filled" : "dot";
    return svg`<circle class=${look} cx=${across(step)} cy=${up(value)} r=${DOT_RADIUS} />`;
  });
  const shade = svg`<path class="shade" d="${path}V${up(0)}H${across(0)}Z" />`;
  return svg`<g class=${tone}>
    ${shaded ? shade : nothing}
    <path class="line" d=${path} />
    ${marks}
  </g>`;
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
    return svg`<g class="flag" transform="translate(${spot.left} ${spot.top})">
      <circle r=${FLAG_RADIUS} />
      <text>${label}</text>
    </g>`;
  });
}

/**
 * @param {Chart} chart
 * @param {number[]} ticks
 * @param {Scale} scale
 * @param {number} width
 */
function drawAxes({ labels, unit = "" }, ticks, { across, up }, width) {
  const rules = ticks.map(
    (tick) => svg`
      <path d="M${MARGIN.left} ${up(tick)}H${width - MARGIN.right}" />
      <text class="tick" x=${MARGIN.left - TICK_GAP} y=${up(tick)}>${tick}${unit}</text>`,
  );
  const captions = labels.map(({ step, label, divider }) => {
    const left = across(step);
    const anchor = left > width * LAST_LABEL_START ? "end" : "start";
    return svg`
      ${divider ? svg`<path d="M${left} ${MARGIN.top}V${LABEL_BASELINE}" />` : nothing}
      <text x=${left + LABEL_GAP} y=${LABEL_BASELINE} text-anchor=${anchor}>${label}</text>`;
  });
  return svg`<g class="axes">${rules}${captions}</g>`;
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
  const plotWidth = () => frame.clientWidth - MARGIN.left - MARGIN.right;
  /** @type {Scale} */
  const scale = {
    across: (step) => MARGIN.left + plotWidth() * (lastStep ? step / lastStep : 0.5),
    up: (value) => MARGIN.top + PLOT_HEIGHT * ((top - value) / (top - bottom)),
  };
  /** @type {number | null} */
  let cursorStep = null;

  function draw() {
    const cursor =
      cursorStep === null ? nothing : `M${scale.across(cursorStep)} ${MARGIN.top}v${PLOT_HEIGHT}`;
    const picture = html`<svg width="100%" height=${HEIGHT} aria-hidden="true">
      ${drawAxes(chart, ticks, scale, frame.clientWidth)}
      <path class="cursor" d=${cursor} />
      ${chart.lines.map((line) => drawLine(line, scale)).reverse()}
      ${drawFlags(chart, scale)}
    </svg>`;
    render(picture, frame);
  }

  draw();
  new ResizeObserver(draw).observe(frame);
  frame.classList.toggle("pickable", onPick !== undefined);
  frame.addEventListener("click", ({ clientX }) => {
    const along = (clientX - frame.getBoundingClientRect().left - MARGIN.left) / plotWidth();
    onPick?.(Math.round(Math.min(1, Math.max(0, along)) * lastStep));
  });
  return (step) => {
    cursorStep = step;
    draw();
  };
}

/**
 * A divider and a letter where each round begins.
 * @param {Record<string, number>} roundStarts
 */
export function roundLabels(roundStarts) {
  return Object.entries(roundStarts).map(([label, step]) => ({ step, label, divider: true }));
}
