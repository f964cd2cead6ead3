// The box in which the user types.

import { announce, byId } from "./dom.js";
import { withoutToken } from "./server.js";
import { stored } from "./storage.js";

const WARN_AT = 0.9;
const number = (count) => count.toLocaleString("en");

export function setUpComposer(conversation, say) {
  const [form, box, send, note] = ["composer", "message", "send", "limit"].map(byId);
  const draft = stored("sessionStorage", "draft");

  function update() {
    const length = [...box.value.trim()].length; // As the server counts: an emoji is one.
    const limit = conversation.settings?.maxCharacters ?? Infinity;
    const [over, near] = [length > limit, length > limit * WARN_AT];
    const count = `${number(length)} of ${number(limit)} characters`;
    announce(note, over ? `Too long to send: ${count}.` : near ? count : "");
    box.setAttribute("aria-invalid", over);
    send.disabled = over || !length;
    draft.write(withoutToken(box.value));
    box.style.height = "auto";
    box.style.height = `${box.scrollHeight}px`;
  }

  function set(text) {
    box.value = text;
    update();
  }

  form.onsubmit = (event) => {
    event.preventDefault();
    if (send.disabled) return;
    box.focus();
    say(box.value.trim());
    set("");
  };
  box.oninput = update;
  box.onkeydown = (event) => {
    if (event.key === "Enter" && !event.shiftKey && !event.isComposing) {
      event.preventDefault();
      form.requestSubmit();
    } else if (event.key === "ArrowUp" && !box.value) {
      event.preventDefault();
      set(conversation.entries.findLast(({ from }) => from === "user")?.text ?? "");
    }
  };
  addEventListener("resize", update);
  set(draft.read() ?? "");
}
