// Joins the conversation to the page.

import { setUpComposer } from "./composer.js";
import { Conversation } from "./conversation.js";
import { announce, byId, chip } from "./dom.js";
import { showEntries } from "./messages.js";
import { setUpSignIn } from "./operator.js";
import { isOperator } from "./server.js";

const STATUS = { connecting: "Connecting…", online: "Online", offline: "Reconnecting…" };
const MOST_SUGGESTIONS = 3;

const embedded = window.parent !== window && location.hash === "#embedded";
const hasKeyboard = matchMedia("(pointer: fine)").matches;
const [log, scroller, box] = ["log", "scroller", "message"].map(byId);
const conversation = new Conversation(render);

function say(text, message) {
  // A pressed chip is about to go. On a phone, focusing the box would raise the keyboard.
  if (document.activeElement !== box) (hasKeyboard ? box : scroller).focus();
  conversation.say(text, message);
}

function showChips(holder, texts) {
  const current = [...holder.children].map((each) => each.textContent);
  if (current.join("\n") === texts.join("\n")) return;
  holder.replaceChildren(...texts.map((text) => chip(text, () => say(text))));
}

function showHeader({ settings, link }) {
  const role = link === "online" && isOperator() ? ", as the operator" : "";
  announce(byId("status"), STATUS[link] + role);
  byId("status").dataset.state = link;
  const operator = byId("operator");
  operator.hidden = embedded || !settings?.hasOperator;
  operator.ariaLabel = operator.title = isOperator() ? "Operator sign-out" : "Operator sign-in";
  operator.classList.toggle("active", isOperator());
  if (settings) document.title = byId("title").textContent = settings.title;
}

function showSuggestions({ settings, entries }) {
  byId("welcome").hidden = !settings || entries.length > 0;
  if (!settings) return;
  announce(byId("greeting"), settings.greeting);
  showChips(byId("prompts"), settings.prompts);
  const said = entries.filter(({ from }) => from === "user").map(({ text }) => text.toLowerCase());
  const next = [
    ...settings.followUps.filter((text) => text.toLowerCase() !== said.at(-1)),
    ...settings.prompts.filter((text) => !said.includes(text.toLowerCase())),
  ];
  showChips(byId("suggestions"), entries.length ? next.slice(0, MOST_SUGGESTIONS) : []);
}

function render() {
  const typing = Boolean(conversation.waiting) && conversation.link === "online";
  showHeader(conversation);
  showSuggestions(conversation);
  document.body.dataset.link = conversation.link;
  byId("typing").hidden = !typing;
  announce(byId("activity"), typing ? "The assistant is typing." : "");
  const [first] = showEntries(log, conversation.entries, say);
  if (!first) return;
  // To the end, unless that would push the start of a long reply out of sight.
  const start = first.classList.contains("bot") ? first.offsetTop - 12 : Infinity;
  scroller.scrollTop = Math.min(scroller.scrollHeight, start);
}

function setUpFrame() {
  const close = () => window.parent.postMessage("rasa-fuzzy:close", "*");
  byId("close").hidden = false;
  byId("close").onclick = close;
  addEventListener("keydown", ({ key }) => {
    if (key === "Escape" && !document.querySelector("dialog[open]")) close();
  });
  addEventListener("message", ({ source, data }) => {
    if (source === window.parent && data === "rasa-fuzzy:open" && hasKeyboard) box.focus();
  });
}

/** Keep the newest message in view when the keyboard or the suggestions take up room. */
function holdTheEnd() {
  let height = scroller.clientHeight;
  new ResizeObserver(() => {
    if (conversation.entries.length)
      scroller.scrollTop += Math.max(0, height - scroller.clientHeight);
    height = scroller.clientHeight;
  }).observe(scroller);
}

function setUpRestart() {
  const dialog = byId("start-again");
  byId("restart").onclick = () => conversation.entries.length && dialog.showModal();
  byId("keep").onclick = () => dialog.close();
  byId("clear").onclick = () => {
    dialog.close();
    conversation.restart();
    if (hasKeyboard) box.focus();
  };
}

setUpRestart();
setUpComposer(conversation, say);
setUpSignIn(render);
if (embedded) setUpFrame();
render();
scroller.scrollTop = scroller.scrollHeight;
holdTheEnd();
log.setAttribute("aria-live", "polite"); // Only now, so that the history is not read out.
if (hasKeyboard) box.focus();
conversation.run();
