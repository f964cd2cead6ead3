// The lessons: waiting and accepted, to search, decide on and export.

import { bot, call, change, nameOf, notify, preview } from "./console-calls.js";
import { byId, html } from "./dom.js";

const rows = () => [...byId("lessons").children];
const chosen = () =>
  rows()
    .filter((row) => !row.hidden && row.querySelector(":checked"))
    .map((row) => row.lesson);

function row(lesson) {
  const { text, intent, other, rating, accepted, note, time, conversation } = lesson;
  const told = other
    ? `“${text}” and “${other}” are ${+(10 * rating).toFixed(1)} out of 10 alike`
    : `“${text}” means ${nameOf(intent)}`;
  const cells = [
    html("input", { type: "checkbox", "aria-label": `Choose ${told}` }),
    [told, note && html("div", { class: "origin" }, note)],
    accepted ? "accepted" : "waiting",
    time,
    conversation,
  ];
  const found = html("tr", {}, ...cells.map((cell) => html("td", {}, cell)));
  return Object.assign(found, { lesson });
}

function refresh() {
  const wanted = byId("search").value.toLowerCase();
  for (const each of rows()) each.hidden = !each.textContent.toLowerCase().includes(wanted);
  const waiting = chosen().filter(({ accepted }) => !accepted);
  preview(byId("effect"), waiting.map(({ text, intent, other, rating }) => ({ text, intent, other, rating })));
}

export async function showReview() {
  byId("lessons").replaceChildren(...(await call("lessons")).lessons.map(row));
  byId("all").checked = false;
  refresh();
}

async function decide(verb, name, body) {
  const ids = chosen().map(({ id }) => id);
  if (!ids.length) return notify("Choose some lessons first.", true);
  await change(name, body(ids), `${verb} ${ids.length}.`);
  await showReview();
}

byId("search").oninput = byId("lessons").onchange = refresh;
byId("all").onchange = ({ target }) => {
  for (const each of rows()) each.querySelector("input").checked = target.checked && !each.hidden;
  refresh();
};
byId("accept").onclick = () => decide("Accepted", "decide", (ids) => ({ ids }));
byId("reject").onclick = () => decide("Removed", "change", (remove) => ({ remove }));
byId("relabel").onkeydown = ({ key, target }) => {
  const typed = target.value.trim();
  const intent = typed === nameOf(bot.offTopic) ? bot.offTopic : typed;
  if (key === "Enter" && typed) decide("Relabelled", "decide", (ids) => ({ ids, intent }));
};
byId("export").onclick = async () => {
  const files = Object.entries((await call("export")).files);
  for (const [download, text] of files)
    html("a", { download, href: URL.createObjectURL(new Blob([text])) }).click();
  notify(files.length ? "Put the files in the bot's data folder." : "No lesson is accepted.");
};
