// The pictures that lie along a scale from -1 to 1.

import { html, svg } from "./dom.js";

const [WIDTH, MARGIN] = [340, 8];
const clamp = (value, low, high) => Math.min(high, Math.max(low, value));
const x = (value) => MARGIN + ((value + 1) / 2) * (WIDTH - 2 * MARGIN);
const signed = (value) => `${value < 0 ? "−" : "+"}${Math.abs(value).toFixed(2)}`;
const canvas = (top, bottom, ...children) =>
  svg("svg", { viewBox: `0 ${top} ${WIDTH} ${bottom - top}` }, children);

/** The line at height 0, with its ends named at height `y`. */
function axis([low, high], y) {
  const tick = (value) => svg("line", { x1: x(value), x2: x(value), y1: 0, y2: 4 });
  return svg(
    "g",
    { class: "axis" },
    svg("line", { x1: x(-1), x2: x(1), y1: 0, y2: 0 }),
    [-1, -0.5, 0, 0.5, 1].map(tick),
    svg("text", { x: x(-1), y }, `−1 ${low}`),
    svg("text", { x: x(0), y, "text-anchor": "middle" }, "0"),
    svg("text", { x: x(1), y, "text-anchor": "end" }, `${high} +1`),
  );
}

const [PEAK, ARROW] = [72, 84];

function trapezoid([a, b, c, d], height) {
  return `M${x(a)} 0L${x(b)} ${-height * PEAK}H${x(c)}L${x(d)} 0Z`;
}

function arrow(from, to) {
  const back = from < to ? -6 : 6;
  const d = `M${from} ${-ARROW}H${to}m${back} -4l${-back} 4l${back} 4`;
  return Math.abs(to - from) > 8 && svg("path", { class: "arrow", d });
}

export function footprints({ title, ends, sets }) {
  const tone = (place) => (place === sets.length - 1 ? "last" : place ? "middle" : "first");
  const shapes = sets.map(([, value, ...numbers], place) => {
    const d = trapezoid(numbers.slice(0, 4), 1) + trapezoid(numbers.slice(4, 8), numbers[8]);
    const centre = svg("line", { x1: x(value), x2: x(value), y1: 0, y2: -ARROW });
    return svg("g", { class: `set ${tone(place)}` }, svg("path", { d }), centre);
  });
  // An inner drawing, which cuts off whatever part of a set lies past the ends.
  const [left, width] = [x(-1), x(1) - x(-1)];
  const frame = {
    x: left,
    y: -ARROW,
    width,
    height: ARROW,
    viewBox: `${left} ${-ARROW} ${width} ${ARROW}`,
  };
  const dots = sets.map(([, value], place) =>
    svg("circle", { class: tone(place), cx: x(value), r: 3.5 }),
  );
  const move = arrow(x(sets[0][1]), x(sets.at(-1)[1]));
  const legend = sets.map(([label, value], place) =>
    html("span", { class: tone(place) }, label, html("span", { class: "figure" }, signed(value))),
  );
  return {
    title,
    words: `from ${ends[0]} to ${ends[1]}, ${sets.map(([l, v]) => `${l} at ${signed(v)}`).join(", ")}`,
    body: [
      canvas(-ARROW - 7, 22, svg("svg", frame, shapes), axis(ends, 18), dots, move),
      html("div", { class: "legend" }, legend),
    ],
  };
}

const ROW = 19;

/** One row a word, with a stem from the middle: no two labels can collide, however close. */
export function scale({ title, ends, words }) {
  const rows = words.map(([word, value, marked], place) => {
    const [at, y] = [x(clamp(value, -1, 1)), -(words.length - place) * ROW + 6];
    // The label goes on the empty side of the middle.
    const [side, anchor] = value < 0 ? [1, "start"] : [-1, "end"];
    const label = { x: x(0) + side * 9, y: y + 4, "text-anchor": anchor };
    return svg(
      "g",
      { class: `stem ${marked ? "marked" : ""} ${value < 0 ? "low" : "high"}` },
      svg("line", { x1: x(0), x2: at, y1: y, y2: y }),
      svg("circle", { cx: at, cy: y, r: marked ? 5 : 4 }),
      svg("text", label, `${word} `, svg("tspan", { class: "figure" }, signed(value))),
    );
  });
  const top = -words.length * ROW - 5;
  const middle = svg("line", { class: "guide", x1: x(0), x2: x(0), y1: top, y2: 0 });
  return {
    title,
    words: words.map(([word, value]) => `${word} at ${signed(value)}`).join(", "),
    body: canvas(top, 22, middle, axis(ends, 18), rows),
  };
}
