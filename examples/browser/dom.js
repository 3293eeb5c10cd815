// Finds and makes elements.

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Adds an element as the last child of `parent`.
 * @param {Element} parent
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {string} text
 */
export function add(parent, tag, attributes, text = "") {
  const child = document.createElementNS(parent.namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) child.setAttribute(name, value);
  child.textContent = text;
  return /** @type {HTMLElement | SVGElement} */ (parent.appendChild(child));
}

/**
 * Leaves unchanged text alone, so that a screen reader does not repeat it.
 * @param {string} id
 * @param {string} text
 */
export function setText(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}
