// Puts the chat in a corner of another site: <script src="https://BOT/embed.js" defer></script>

(async () => {
  const home = new URL(".", document.currentScript.src);
  const STYLE = `
    :host { all: initial; position: fixed; right: 20px; bottom: 20px; z-index: 2147483000; }
    button { display: grid; place-items: center; width: 58px; height: 58px; padding: 0; border: 0;
      border-radius: 50%; background: #0f6b66; box-shadow: 0 6px 20px #0004; cursor: pointer; }
    button:hover { background: #0b5551; }
    button:focus-visible { outline: 3px solid #0f6b66; outline-offset: 3px; }
    svg { width: 28px; fill: none; stroke: #fff; stroke-width: 2; stroke-linecap: round;
      stroke-linejoin: round; }
    iframe { position: fixed; right: 20px; bottom: 92px; width: 410px;
      height: min(680px, 100dvh - 112px); border: 0; border-radius: 18px; background: Canvas;
      box-shadow: 0 0 0 1px #0002, 0 16px 48px #0004; }
    @media (max-width: 520px), (max-height: 480px) {
      iframe { inset: 0; width: 100%; height: 100%; border-radius: 0; }
    }`;
  const ICONS = {
    closed: "M6 4h12a3 3 0 0 1 3 3v7a3 3 0 0 1-3 3h-6l-5 4v-4H6a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3z",
    open: "M6 9l6 6 6-6",
  };
  const [FIRST_WAIT_MS, LONGEST_WAIT_MS] = [1000, 60000];

  // No button is better than one that opens an error, so it waits until the bot answers.
  let title;
  for (let wait = FIRST_WAIT_MS; ; wait = Math.min(2 * wait, LONGEST_WAIT_MS)) {
    const answer = fetch(new URL("chat/settings", home)).then((response) => response.json());
    ({ title } = await answer.catch(() => ({})));
    if (title !== undefined) break;
    if (wait === FIRST_WAIT_MS)
      console.error(
        `The chat at ${home} is down, or was started without --allow-origin ${location.origin}`,
      );
    await new Promise((wake) => setTimeout(wake, wait));
  }

  const shape = (tag) => document.createElementNS("http://www.w3.org/2000/svg", tag);
  const [holder, button, frame] = ["div", "button", "iframe"].map((tag) =>
    document.createElement(tag),
  );
  const [icon, outline] = ["svg", "path"].map(shape);
  icon.setAttribute("viewBox", "0 0 24 24");
  icon.append(outline);
  button.append(icon);
  button.ariaLabel = frame.title = `Chat: ${title}`;

  function show(open) {
    frame.hidden = !open;
    button.ariaExpanded = open;
    outline.setAttribute("d", open ? ICONS.open : ICONS.closed);
  }

  button.onclick = () => {
    show(frame.hidden);
    if (frame.hidden) return;
    frame.focus();
    if (frame.src) frame.contentWindow.postMessage("rasa-fuzzy:open", home.origin);
    else frame.src = `${home}#embedded`; // Loaded on first use, so that the site stays light.
  };
  function close() {
    show(false);
    button.focus();
  }

  addEventListener("message", ({ source, data }) => {
    if (source === frame.contentWindow && data === "rasa-fuzzy:close") close();
  });
  addEventListener("keydown", ({ key, defaultPrevented }) => {
    if (key === "Escape" && !defaultPrevented && !frame.hidden) close();
  });

  // A shadow root keeps the site's styles and ours apart.
  const [root, sheet] = [holder.attachShadow({ mode: "open" }), new CSSStyleSheet()];
  sheet.replaceSync(STYLE);
  root.adoptedStyleSheets = [sheet];
  root.append(button, frame);
  show(false);
  (document.body ?? document.documentElement).append(holder);
})();
