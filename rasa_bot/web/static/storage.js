// Browsers may refuse storage, above all inside a frame. The chat then lasts as long as the page.

const VERSION = 1;

export function stored(area, name) {
  const key = `rasa-fuzzy:${location.pathname}:${name}`;
  return {
    key,
    read() {
      try {
        const { version, value } = JSON.parse(window[area].getItem(key));
        return version === VERSION ? value : null;
      } catch {
        return null;
      }
    },
    write(value) {
      try {
        window[area].setItem(key, JSON.stringify({ version: VERSION, value }));
      } catch {
        // Full or refused: see above.
      }
    },
  };
}
