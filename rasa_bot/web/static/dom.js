// Elements are built, never parsed from markup, so that whatever anyone types stays text.

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    // The page's security policy forbids style attributes, but not setting a property.
    if (name.startsWith("--")) element.style.setProperty(name, value);
    else if (name.startsWith("on")) element[name] = value;
    else element.setAttribute(name, value);
  }
  element.append(...children.flat(Infinity).filter(Boolean));
  return element;
}

export const html = (tag, attributes = {}, ...children) =>
  fill(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const byId = (id) => document.getElementById(id);

/** The second tap of a double one is ignored, also where another chip has moved under it. */
export const chip = (title, pressed) =>
  html(
    "button",
    { class: "chip", type: "button", onclick: ({ detail }) => void (detail < 2 && pressed()) },
    title,
  );

/** Changes a live region only if there is news, as screen readers repeat whatever is set. */
export function announce(element, text) {
  if (element.textContent !== text) element.textContent = text;
}
