// The console's requests, its notices, and taking a change back.

import { announce, byId, html } from "./dom.js";
import { stored } from "./storage.js";

export const token = stored("sessionStorage", "operator");
export const bot = { intents: [], offTopic: null };
const undone = [];
// This many lessons always fit in a request.
const AT_ONCE = 20;

export class SignedOut extends Error {}

export async function call(name, body = {}) {
  const response = await fetch(`calls/${name}`, {
    method: "POST",
    headers: { "Content-Type": "application/json", "X-Operator-Token": token.read() ?? "" },
    body: JSON.stringify(body),
  });
  const answer = await response.json().catch(() => ({}));
  if (response.ok) return answer;
  const Kind = response.status === 401 ? SignedOut : Error;
  throw new Kind(answer.error ?? `The server answered with error ${response.status}.`);
}

export function notify(text, failed = false) {
  announce(byId("notice"), text);
  byId("notice").classList.toggle("failed", failed);
}

/** A call that changes the lessons, and so can be undone. */
export async function change(name, body, told) {
  undone.push((await call(name, body)).undo);
  byId("undo").disabled = false;
  notify(told);
}

export async function undo() {
  if (!undone.length) return;
  const last = undone.pop();
  byId("undo").disabled = !undone.length;
  // Lessons come back under new ids, which the earlier changes must follow.
  const ids = new Map();
  for (let start = 0; start < Math.max(last.add.length, last.remove.length); start += AT_ONCE) {
    const [add, remove] = [last.add, last.remove].map((all) => all.slice(start, start + AT_ONCE));
    const { undo: redo } = await call("change", { add, remove });
    add.forEach(({ id }, place) => ids.set(id, redo.remove[place]));
  }
  for (const earlier of undone) earlier.remove = earlier.remove.map((id) => ids.get(id) ?? id);
  notify("Undone.");
}

export const nameOf = (intent) => (intent === bot.offTopic ? "off topic" : intent);

/** Shows what lessons would change, unless the element has been asked about others since. */
export async function preview(element, add) {
  const asked = (element.asked = Symbol());
  await new Promise((resolve) => setTimeout(resolve, 200));
  if (element.asked !== asked || !element.isConnected) return;
  if (!add.length) return element.replaceChildren();
  const { changes } = await call("preview", { add: add.slice(0, AT_ONCE) });
  if (element.asked !== asked) return;
  const lines = changes.map(({ text, kind, before, after }) =>
    html("li", {}, `The ${kind} “${text}”: ${nameOf(before)} → ${nameOf(after)}`),
  );
  const lead = add[0].intent && add.every(({ intent }) => intent === add[0].intent);
  element.replaceChildren(
    `${lead ? `As ${nameOf(add[0].intent)}, this` : "This"} would change`,
    lines.length ? html("ul", {}, lines) : " no stored example or recent message.",
  );
}
