// The console's frame: signing in, and choosing a part.

import { bot, call, notify, SignedOut, token, undo } from "./console-calls.js";
import { showInbox } from "./console-inbox.js";
import { showReview } from "./console-review.js";
import { showTry } from "./console-try.js";
import { byId, html } from "./dom.js";

const PARTS = new Map(Object.entries({ inbox: showInbox, review: showReview, try: showTry }));

async function show() {
  const signedIn = Boolean(token.read());
  const wanted = PARTS.has(location.hash.slice(1)) ? location.hash.slice(1) : "inbox";
  byId("sign-in").hidden = signedIn;
  document.querySelector("nav").hidden = !signedIn;
  for (const name of PARTS.keys()) {
    byId(`${name}-part`).hidden = !signedIn || name !== wanted;
    document.querySelector(`[href="#${name}"]`).ariaCurrent = name === wanted ? "page" : null;
  }
  if (!signedIn) return byId("token").focus();
  if (!bot.intents.length) {
    Object.assign(bot, await call("intents"));
    byId("intents").append(...bot.intents.map((value) => html("option", { value })));
  }
  await PARTS.get(wanted)();
}

addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  notify(event.reason instanceof TypeError ? "The bot can't be reached." : event.reason.message, true);
  if (event.reason instanceof SignedOut) {
    token.write("");
    show();
  }
});
addEventListener("hashchange", show);
addEventListener("keydown", ({ key, target }) => {
  if (key.toLowerCase() === "z" && !target.matches("input:not([type=checkbox])")) byId("undo").click();
});
byId("undo").onclick = () => undo().then(show);
byId("sign-in").onsubmit = (event) => {
  event.preventDefault();
  token.write(byId("token").value.trim());
  byId("token").value = "";
  notify("");
  show();
};
show();
