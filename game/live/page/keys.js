/** Reads the keyboard as the game does, and the sliders and the code field. */

/** @import { Act } from "./touch.js" */

import { all, closest } from "./dom.js";
import { activate, isEditing } from "./touch.js";

const SLIDE_MS = 200;
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {Act} act */
export function readKeys(act) {
  let typed = "";
  const { classList } = document.documentElement;
  addEventListener("pointerdown", () => classList.remove("keys"));
  addEventListener("keydown", (event) => {
    classList.add("keys");
    if (event.altKey || closest(event.target, "form")) return;
    if (event.key.length === 1 && !event.ctrlKey && !event.metaKey && isEditing()) {
      typed = (typed + event.key).slice(-3);
      const [, piece, square] = /^([KQRBNPkqrbnp])([a-hA-H][1-8])$/.exec(typed) ?? [];
      if (piece && square) act({ do: "put", piece, square: square.toLowerCase() });
    }
    if (obey(event, act)) event.preventDefault();
  });
}

/**
 * Does what a key means, and says whether it meant anything.
 * @param {KeyboardEvent} event
 * @param {Act} act
 */
function obey(event, act) {
  const { key, target } = event;
  const dialog = all(".dialog")[0];
  const scope = dialog ?? document;
  /** @param {string} selector */
  const press = (selector) => {
    const button = all(selector, scope)[0];
    if (!event.repeat) activate(button, act);
    return Boolean(button);
  };
  const arrow = ARROWS[key];
  if (event.ctrlKey || event.metaKey) return key.toLowerCase() === "z" && press(".undo");
  if (arrow) return !(arrow[0] && closest(target, "input")) && moveFocus(scope, arrow);
  if (key === "Escape") return press(".back");
  if (key === "Enter") return event.repeat || (!closest(target, "[data-press]") && press(".main"));
  if (key === "Tab" && dialog) {
    const buttons = all("button", dialog);
    following(buttons, buttons.findIndex((button) => button === target), event.shiftKey)?.focus();
    return true;
  }
  return isEditing() && edit(event, act);
}

/**
 * @param {KeyboardEvent} event
 * @param {Act} act
 */
function edit({ key, target, repeat }, act) {
  if (key === "Backspace" || key === "Delete") {
    const { square, piece } = closest(target, ".square")?.dataset ?? {};
    if (square && piece) act({ do: "put", piece: "", square });
  } else if (key === "PageUp" || key === "PageDown") {
    const tiles = all(".tile");
    const held = tiles.findIndex((tile) => tile.matches("[aria-pressed=true]"));
    if (!repeat) activate(following(tiles, held, key === "PageUp"), act);
  } else {
    return false;
  }
  return true;
}

/**
 * The next in a ring, from an index or from -1 for none.
 * @param {HTMLElement[]} ring
 * @param {number} index
 * @param {boolean} backwards
 */
function following(ring, index, backwards) {
  return ring[backwards ? (index > 0 ? index : ring.length) - 1 : (index + 1) % ring.length];
}

/**
 * Moves the focus to the nearest control in a direction, and says whether there was one.
 * @param {ParentNode} scope
 * @param {[number, number]} direction
 */
function moveFocus(scope, [x, y]) {
  const controls = all("button, input, .body[tabindex]", scope);
  const focused = controls.find((control) => control === document.activeElement);
  if (focused?.matches(".body")) return false;
  let best = all(".square[tabindex='0'], .body[tabindex], .body button, .main", scope)[0] ?? controls[0];
  if (focused) {
    const from = focused.getBoundingClientRect();
    /** @param {HTMLElement} control */
    const distance = (control) => {
      const to = control.getBoundingClientRect();
      const [right, down] = [to.left + to.right - from.left - from.right, to.top + to.bottom - from.top - from.bottom];
      const gapX = Math.max(to.left - from.right, from.left - to.right) + 2;
      const gapY = Math.max(to.top - from.bottom, from.top - to.bottom) + 2;
      const [ahead, aside] = x ? [gapX, gapY] : [gapY, gapX];
      if (ahead < 0 || right * x + down * y <= 0) return Infinity;
      return ahead + 4 * Math.max(0, aside) + Math.abs(x ? down : right) / 100;
    };
    best = controls.filter((control) => distance(control) < Infinity).sort((a, b) => distance(a) - distance(b))[0];
  }
  best?.focus();
  return Boolean(best);
}

/**
 * @param {HTMLElement} root
 * @param {Act} act
 */
export function readSliders(root, act) {
  /** @type {HTMLInputElement | null} */
  let held = null;
  let pause = 0;
  const send = () => {
    clearTimeout(pause);
    pause = 0;
    if (held?.dataset.slide) act({ do: "slide", key: held.dataset.slide, value: held.valueAsNumber });
  };
  const settle = () => {
    for (const slider of /** @type {HTMLInputElement[]} */ (all("[data-slide]"))) {
      if (slider !== held) slider.value = slider.defaultValue;
      const share = (slider.valueAsNumber - Number(slider.min)) / (Number(slider.max) - Number(slider.min));
      slider.style.setProperty("--share", String(share || 0));
    }
  };
  const letGo = () => {
    send();
    held = null;
  };
  root.addEventListener("input", ({ target }) => {
    if (!(target instanceof HTMLInputElement && target.dataset.slide)) return;
    held = target;
    pause ||= setTimeout(send, SLIDE_MS);
    settle();
  });
  // A thumb that is let go where it began brings no change.
  for (const type of ["change", "pointerup"]) root.addEventListener(type, letGo);
  root.addEventListener("drawn", settle);
}

/**
 * @param {HTMLElement} root
 * @param {(code: string) => void} join
 */
export function readCode(root, join) {
  /** @param {Event} event */
  const read = (event) => {
    const field = root.querySelector("#code");
    if (!(field instanceof HTMLInputElement) || (event instanceof InputEvent && event.isComposing)) return;
    const digits = Number(field.dataset.digits);
    // A Japanese or Chinese keyboard types wide digits.
    field.value = field.value.normalize("NFKC").replace(/\D/g, "").slice(0, digits);
    if (field.value.length === digits || (event.type === "submit" && field.value)) {
      join(field.value);
      // If it is wrong, the next digit begins a new one.
      field.select();
    }
  };
  root.addEventListener("submit", (event) => event.preventDefault());
  for (const type of ["input", "compositionend", "submit"]) root.addEventListener(type, read);
}
