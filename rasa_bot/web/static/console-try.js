// Trying a message, and rating the pairs that would teach most.

import { call, change } from "./console-calls.js";
import { byId, chip, html } from "./dom.js";

const signed = (value) => `${value < 0 ? "−" : "+"}${Math.abs(value).toFixed(2)}`;

byId("trial").onsubmit = async (event) => {
  event.preventDefault();
  const read = await call("read", { text: byId("text").value });
  const ranking = read.ranking
    .slice(0, 5)
    .map(([intent, value]) => [
      html("meter", { value, "aria-hidden": "true" }),
      `${intent} ${value.toFixed(2)}`,
    ]);
  const reasons = [
    ...read.nearest.map((n) => `Like “${n.text}” (${n.intent}): ${n.similarity.toFixed(2)}`),
    ...read.degrees.map((d) => `“${d.text}” is ${signed(d.value)} on ${d.scale}`),
    read.words.length > 0 && `Telling words: ${read.words.join(", ")}`,
    read.by_topic && `By topic alone it is ${read.by_topic}, which its ${read.axis} ruled out`,
  ].filter(Boolean);
  const lines = [...ranking, ...reasons].map((line) => html("li", {}, line));
  byId("reading").replaceChildren(html("ul", { class: "card" }, lines));
};

function pair({ text, other }) {
  const rate = async (rating) => {
    await change("change", { add: [{ text, other, rating }] }, "Rated.");
    (item.nextElementSibling?.querySelector("button") ?? byId("text")).focus();
    item.remove();
  };
  const item = html(
    "li",
    { class: "card" },
    `“${text}” and “${other}”`,
    html("div", { class: "choices" }, chip("Same", () => rate(1)), chip("Different", () => rate(0))),
  );
  return item;
}

export async function showTry() {
  byId("text").focus();
  const { pairs } = await call("pairs");
  byId("pairs").replaceChildren(...pairs.map(pair));
  if (!pairs.length) byId("pairs").append(html("li", {}, "None, as the inbox is empty."));
}
