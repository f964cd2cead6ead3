// The conversation's state. Messages wait their turn, outlast reloads and are handled once.

import { ask, isOperator, Refusal, withoutToken } from "./server.js";
import { stored } from "./storage.js";

const MOST_ENTRIES = 200;
const RETRY_MS = 1500;
const CHECK_MS = 10000;

const randomId = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");

const fresh = () => ({ id: randomId(), entries: [], remindedAt: 0 });
const fromBot = (reply) => ({ id: randomId(), from: "bot", reply });

export class Conversation {
  /** The page's settings, once the server has sent them. */
  settings = null;
  /** "connecting", "online" or "offline". */
  link = "connecting";

  #saved = stored("localStorage", "conversation");
  #state = this.#saved.read() ?? fresh();
  #changed;
  #wake = () => {};

  constructor(changed) {
    this.#changed = changed;
    addEventListener("storage", ({ key }) => {
      if (key !== this.#saved.key) return;
      this.#state = this.#saved.read() ?? fresh(); // Another tab has moved on.
      changed();
    });
    addEventListener("online", () => this.#wake());
    document.addEventListener("visibilitychange", () => this.#wake());
  }

  get entries() {
    return this.#state.entries;
  }

  get waiting() {
    return this.entries.find((entry) => entry.waiting);
  }

  /** Send `message`, which shows as `text`. They differ for a button. */
  say(text, message = text) {
    // Any tab may deliver it, so it carries the rights of the one in which it was written.
    const entry = { id: randomId(), from: "user", waiting: true, byOperator: isOperator() };
    this.entries.push({ ...entry, text: withoutToken(text), message: withoutToken(message) });
    this.#save();
    this.#wake();
  }

  restart() {
    this.#state = fresh();
    this.#save();
  }

  async run() {
    for (;;) {
      try {
        await this.#step();
        this.link = "online";
      } catch {
        this.link = "offline";
      }
      this.#changed();
      if (this.link === "online" && this.waiting) continue;
      await new Promise((wake) => {
        this.#wake = wake;
        setTimeout(wake, this.link === "online" ? CHECK_MS : RETRY_MS);
      });
    }
  }

  async #step() {
    // Asked again after an outage, as the bot may have been restarted with other settings.
    if (this.link !== "online") this.settings = await ask("settings");
    else if (this.waiting) await this.#deliver(this.waiting);
    else if (!document.hidden) await this.#fetchReminders();
  }

  async #deliver(entry) {
    const { id, message, tried: again, byOperator = false } = entry;
    entry.tried = true;
    this.#save();
    let answers, blanked;
    try {
      const body = { conversation: this.#state.id, id, message, again };
      const answer = await ask("message", body, byOperator);
      [answers, blanked] = [answer.replies.map(fromBot), answer.blanked];
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      answers = [{ id: randomId(), from: "page", text: `Not sent. ${error.message}` }];
    }
    // Meanwhile the user may have started anew, or another tab may have had the answer.
    const place = this.entries.findIndex((each) => each.id === id && each.waiting);
    if (place < 0) return;
    const text = blanked ?? this.entries[place].text;
    this.entries[place] = { id, from: "user", text };
    this.entries.splice(place + 1, 0, ...answers);
    this.#save();
  }

  async #fetchReminders() {
    const { id, remindedAt } = this.#state;
    const { replies, after } = await ask("reminders", { conversation: id, after: remindedAt });
    if (!replies.length || id !== this.#state.id || after <= this.#state.remindedAt) return;
    this.#state.remindedAt = after;
    this.entries.push(...replies.map(fromBot));
    this.#save();
  }

  #save() {
    this.#state.entries = this.entries.slice(-MOST_ENTRIES);
    this.#saved.write(this.#state);
    this.#changed();
  }
}
