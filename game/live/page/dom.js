/** Makes elements, and brings the page in line with them. A string is always text, never markup. */

/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */
/** @typedef {Node | string | false | null | undefined} Child */

const SVG_TAGS = new Set(["svg", "use", "circle", "path"]);

/**
 * An element. An attribute that is false or undefined is left out.
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 * @returns {Element}
 */
export function make(tag, attributes, ...children) {
  const element = SVG_TAGS.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value !== undefined) setAttribute(element, name, String(value));
  }
  for (const child of children) if (child) element.append(child);
  return element;
}

/** @param {(string | false | undefined)[]} names */
export function classes(...names) {
  return names.filter(Boolean).join(" ");
}

/**
 * One of the game's pictures, which come inside the page.
 * @param {"piece" | "icon" | "avatar"} kind
 * @param {string} name
 * @param {string} [more] Further classes.
 */
export function picture(kind, name, more) {
  const use = make("use", { href: `#${kind}-${name}` });
  return make("svg", { class: classes(kind, more), "aria-hidden": true }, use);
}

/**
 * Gives `parent` these children. What is there already stays, with its focus, its finger and its animation.
 * @param {Element} parent
 * @param {Node[]} wanted
 */
export function patch(parent, wanted) {
  let next = parent.firstChild;
  for (const node of wanted) {
    let match = next;
    while (match && identity(match) !== identity(node)) match = match.nextSibling;
    if (!match) {
      parent.insertBefore(node, next);
      continue;
    }
    while (match.previousSibling && next !== match) next = removed(/** @type {ChildNode} */ (next));
    next = match.nextSibling;
    if (!match.isEqualNode(node)) update(match, node);
  }
  while (next) next = removed(next);
}

/**
 * Removes a node, and gives the one that followed it.
 * @param {ChildNode} node
 */
function removed(node) {
  const next = node.nextSibling;
  node.remove();
  return next;
}

/** @param {Node} node */
function identity(node) {
  return node instanceof Element
    ? `${node.tagName} ${node.getAttribute("data-key") ?? node.classList[0]}`
    : node.nodeName;
}

/**
 * @param {Node} old
 * @param {Node} fresh
 */
function update(old, fresh) {
  if (!(old instanceof Element && fresh instanceof Element)) {
    old.nodeValue = fresh.nodeValue;
    return;
  }
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) setAttribute(old, name, value);
  }
  patch(old, [...fresh.childNodes]);
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {string} value
 */
function setAttribute(element, name, value) {
  // The content policy forbids a style as an attribute.
  if (name === "style") /** @type {HTMLElement} */ (element).style.cssText = value;
  else element.setAttribute(name, value);
}

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 */
export function all(selector, within = document) {
  return /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
}

/**
 * @param {EventTarget | null} target
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
export function closest(target, selector) {
  return target instanceof Element ? target.closest(selector) : null;
}
