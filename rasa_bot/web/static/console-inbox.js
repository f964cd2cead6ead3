// The inbox: troubled messages in groups, each labelled with one key.

import { bot, call, change, nameOf, preview } from "./console-calls.js";
import { byId, html } from "./dom.js";

function said({ text, trouble, count, time, conversation }) {
  return html(
    "div",
    { class: "choices said" },
    html("input", { type: "checkbox", checked: "", "aria-label": "Label this message" }),
    html("input", { value: text, "aria-label": "The text to teach", dir: "auto" }),
    html("span", { class: "origin" }, `${count} × ${trouble} · ${time} · ${conversation}`),
  );
}

function card({ texts, suggested }) {
  const effect = html("div", { class: "preview", role: "status" });
  const lessons = (intent) =>
    [...item.querySelectorAll(".said:has(:checked)")].map((row) => ({
      text: row.children[1].value,
      intent,
    }));

  async function teach(intent) {
    const [add, rows] = [lessons(intent), item.querySelectorAll(".said:has(:checked)")];
    if (!add.length || item.busy) return;
    item.busy = true;
    const told = `Taught ${add.length} as ${nameOf(intent)}.`;
    await change("change", { add }, told).finally(() => (item.busy = false));
    for (const row of rows) row.remove();
    for (const box of item.querySelectorAll("[type=checkbox]")) box.checked = true;
    if (item.querySelector(".said")) return item.focus();
    (item.nextElementSibling ?? item.previousElementSibling)?.focus();
    item.remove();
  }

  const choice = (key, intent) =>
    html(
      "button",
      {
        class: "chip",
        type: "button",
        "aria-keyshortcuts": key,
        onclick: () => teach(intent),
        onfocus: () => preview(effect, lessons(intent)),
        onpointerenter: () => preview(effect, lessons(intent)),
      },
      html("kbd", { "aria-hidden": "true" }, key),
      nameOf(intent),
    );
  const other = html("input", {
    list: "intents",
    "aria-label": "Another intent",
    placeholder: "Another intent…",
    oninput: () => bot.intents.includes(other.value) && preview(effect, lessons(other.value)),
    onkeydown: ({ key }) => void (key === "Enter" && teach(other.value.trim())),
  });
  const item = html(
    "li",
    { class: "card", tabindex: 0 },
    texts.map(said),
    html(
      "div",
      { class: "choices" },
      suggested.map((intent, place) => choice(`${place + 1}`, intent)),
      bot.offTopic && choice("O", bot.offTopic),
      other,
    ),
    effect,
  );
  item.onfocus = () => suggested.length && preview(effect, lessons(suggested[0]));
  item.oninput = () => (byId("groups").touched = true);
  item.onkeydown = (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.toUpperCase();
    const typing = event.target.matches("input:not([type=checkbox])");
    const wanted = typing
      ? (key === "ESCAPE" || (key === "ENTER" && event.target !== other)) && item
      : {
          ARROWDOWN: item.nextElementSibling,
          ARROWUP: item.previousElementSibling,
          E: item.querySelector(".said").children[1],
          I: other,
        }[key];
    const pressed = !typing && item.querySelector(`[aria-keyshortcuts="${CSS.escape(key)}"]`);
    if (wanted || pressed) event.preventDefault();
    if (wanted) wanted.focus();
    if (pressed) pressed.click();
  };
  return item;
}

/** Equal texts come at once. Like ones are put together once the encoder has read them. */
export async function showInbox() {
  const list = byId("groups");
  list.touched = false;
  for (const grouped of [false, true]) {
    const { groups } = await call("inbox", { grouped });
    if (list.touched) return;
    list.replaceChildren(...groups.map(card));
    if (!groups.length) list.append(html("li", {}, "No message needs a label."));
    list.setAttribute("aria-busy", !grouped);
  }
  if (list.checkVisibility()) list.firstElementChild.focus();
}
