// The transcript: one element for each entry of the conversation.

import { announce, chip, html } from "./dom.js";
import { drawPictures } from "./pictures.js";

const SPEAKERS = { user: "You said: ", bot: "The assistant said: ", page: "Notice: " };

const paragraph = (text) => text && html("p", { dir: "auto" }, String(text));
const isWebAddress = (url) => /^https?:\/\//i.test(url);
const link = (url, title) =>
  html("a", { class: "chip", href: url, target: "_blank", rel: "noopener noreferrer" }, title);

function choices(buttons, say) {
  const made = buttons.map(({ title, payload, url }) =>
    isWebAddress(url)
      ? link(url, title)
      : chip(title, () => say(String(title), String(payload ?? title))),
  );
  return (
    made.length && html("div", { class: "choices", role: "group", "aria-label": "Choices" }, made)
  );
}

function replyParts(reply, say) {
  const {
    text,
    image,
    attachment,
    custom,
    elements = [],
    buttons = [],
    quick_replies = [],
  } = reply;
  const file = attachment?.payload?.src ?? attachment?.payload?.url ?? attachment;
  return [
    paragraph(text),
    image && html("img", { src: image, alt: "An image from the assistant" }),
    isWebAddress(file) && choices([{ title: "Open the attachment", url: file }]),
    drawPictures(custom),
    elements.map(({ title, subtitle, buttons }) => [
      title && html("strong", {}, title),
      paragraph(subtitle),
      choices(buttons ?? [], say),
    ]),
    choices([...buttons, ...quick_replies], say),
  ];
}

function draw({ id, from, text, reply }, say) {
  const bubble = html("div", { class: "bubble" }, reply ? replyParts(reply, say) : paragraph(text));
  const speaker = html("span", { class: "unseen" }, SPEAKERS[from]);
  const element = html("div", { class: `message ${from}`, "data-id": id }, speaker, bubble);
  element.hidden = !bubble.hasChildNodes(); // Custom JSON that was meant for another client.
  return element;
}

/** Bring `log` up to date, and return the new elements. The old stay, or they would be read out. */
export function showEntries(log, entries, say) {
  const shown = new Map([...log.children].map((element) => [element.dataset.id, element]));
  const kept = new Set(entries.map(({ id }) => id));
  for (const [id, element] of shown) if (!kept.has(id)) element.remove();

  const lastSaid = entries.findLastIndex(({ from }) => from === "user");
  const added = [];
  entries.forEach((entry, place) => {
    const element = shown.get(entry.id) ?? draw(entry, say);
    if (!element.isConnected) {
      log.insertBefore(element, log.children[place] ?? null);
      added.push(element);
    }
    if (entry.text) announce(element.querySelector("p"), entry.text); // The server may blank a token.
    element.classList.toggle("waiting", Boolean(entry.waiting));
    // An old button would answer a question that is no longer being asked.
    for (const button of element.querySelectorAll("button")) button.disabled = place < lastSaid;
  });
  return added.filter((element) => !element.hidden);
}
