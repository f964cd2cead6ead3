// Draws the pictures that rasa_bot/pictures.py describes.

import { html, svg } from "./dom.js";
import { footprints, scale } from "./scales.js";

const VERSION = 1;
const share = (value) => Math.min(1, Math.max(0, value));

function ranking({ title, bars, percent }) {
  const format = (value) => {
    if (!percent) return value.toFixed(2);
    return value < 0.01 ? "<1%" : value > 0.99 ? ">99%" : `${Math.round(value * 100)}%`;
  };
  const best = Math.max(0.01, ...bars.map(([, value]) => value));
  const rows = bars.map(([label, value]) => [
    html("span", { class: value === best ? "best" : "" }, label),
    html("span", { class: `bar ${value === best ? "best" : ""}`, "--share": share(value) }),
    html("span", { class: "figure" }, format(value)),
  ]);
  const words = bars.map(([label, value]) => `${label} ${format(value)}`).join(", ");
  return { title, words, body: html("div", { class: "ranking" }, rows) };
}

function alignment({ title, links }) {
  const word = (text) => html("span", { class: text ? "word" : "word absent" }, text || "no match");
  const rows = links.map(([first, second, value]) => [
    word(first),
    html("span", { class: "tie", "--share": share(value) }, html("b", {}, value.toFixed(2))),
    word(second),
  ]);
  const words = links
    .map(([first, second, value]) => `${first || "nothing"} and ${second || "nothing"} ${value}`)
    .join("; ");
  return { title, words, body: html("div", { class: "alignment" }, rows) };
}

function paths({ paths: chains }) {
  const meeting = chains[0].at(-1);
  const arms = chains.map((chain) => chain.slice(0, -1)).filter((arm) => arm.length);
  const columns = arms.map((arm) =>
    html(
      "div",
      { class: "arm" },
      arm.map((word) => html("span", { class: "word" }, word)),
    ),
  );
  const lines = ["", "M50 0V24", "M25 0C25 16 50 8 50 24M75 0C75 16 50 8 50 24"][arms.length];
  const join = svg(
    "svg",
    { viewBox: "0 0 100 24", preserveAspectRatio: "none" },
    svg("path", { d: lines }),
  );
  return {
    title: "Where they meet",
    words: chains.map((chain) => chain.join(" to ")).join("; "),
    body: html(
      "div",
      { class: "paths" },
      html("div", { class: "arms" }, columns),
      join,
      html("span", { class: "word meeting" }, meeting),
    ),
  };
}

const KINDS = new Map(Object.entries({ footprints, scale, ranking, alignment, paths }));

function figure(picture) {
  try {
    const { title, words, body } = KINDS.get(picture.kind)(picture);
    const attributes = {
      "data-kind": picture.kind,
      role: "img",
      "aria-label": `${title}: ${words}`,
    };
    return words && html("figure", attributes, html("div", { class: "caption" }, title), body);
  } catch (error) {
    // The reply's text is complete without it, and the history must still load.
    console.warn("A picture could not be drawn.", picture, error);
    return null;
  }
}

export const drawPictures = (custom) =>
  custom?.version === VERSION && Array.isArray(custom.pictures) ? custom.pictures.map(figure) : [];
