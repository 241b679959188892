/** Reads taps and drags, each finger by itself. */

/** @import { Touch } from "./protocol.js" */
/** @typedef {(touch: Touch) => void} Act */

import { all, closest, picture } from "./dom.js";

const CONTROLS = ".square, .tile, [data-press]";
const SLOP_PX = 10;
const BOUNCE_MS = { square: 250, button: 80 };
const PALM = { fingers: 3, withinMs: 80, restsMs: 5000 };
const CLICK_FOLLOWS_MS = 600;

/**
 * @typedef {object} Contact
 * @property {HTMLElement} control
 * @property {PointerEvent} down
 * @property {number} turn
 * @property {string} piece What it would carry, or "".
 * @property {HTMLElement | null} carried
 */

/**
 * Does what a tap on this control does.
 * @param {HTMLElement | undefined} control
 * @param {Act} act
 */
export function activate(control, act) {
  if (!control || control.matches("[aria-disabled], .resting [data-press], [inert] *")) return;
  const { square, piece, press } = control.dataset;
  if (square) act({ do: "tap", square });
  else if (piece) act({ do: "pick", piece });
  else if (press) act({ do: "press", key: press });
}

export function isEditing() {
  return all("main:not([inert]) .board.edit").length > 0;
}

/**
 * @param {HTMLElement} root
 * @param {Act} act
 * @param {() => number | undefined} turn
 */
export function readTouches(root, act, turn) {
  /** @type {Map<number, Contact>} */
  const contacts = new Map();
  /** @type {WeakMap<HTMLElement, number>} */
  const tappedAt = new WeakMap();
  let liftedAt = -Infinity;

  /** @param {number} pointer */
  function end(pointer) {
    const contact = contacts.get(pointer);
    contacts.delete(pointer);
    contact?.carried?.remove();
    contact?.control.classList.remove("down", "lifted");
    return contact;
  }

  root.addEventListener("pointerdown", (down) => {
    const control = closest(down.target, CONTROLS);
    end(down.pointerId);
    if (!control || control.matches("[aria-disabled]") || down.button !== 0) return;
    const piece = (isEditing() && control.dataset.piece) || "";
    contacts.set(down.pointerId, { control, down, turn: turn() ?? 0, piece, carried: null });
    control.classList.add("down");
    // One finger may hold a tile while another taps.
    if (piece && control.matches(".tile")) activate(control, act);
    const together = [...contacts.values()].filter(
      (other) => other.control.matches(".square") && down.timeStamp - other.down.timeStamp < PALM.withinMs,
    );
    if (together.length >= PALM.fingers) for (const palm of together) end(palm.down.pointerId);
  });

  addEventListener("pointermove", (event) => {
    const contact = contacts.get(event.pointerId);
    if (!contact?.piece || !(contact.carried || hasMoved(contact, event))) return;
    contact.carried ??= lift(contact);
    contact.carried.style.transform = `translate(${event.clientX}px, ${event.clientY}px)`;
  });

  // A tap just after a drag often brings no click, so the lifted finger counts.
  addEventListener("pointerup", (event) => {
    const contact = end(event.pointerId);
    liftedAt = event.timeStamp;
    if (!contact) return;
    const { control, piece } = contact;
    const under = closest(document.elementFromPoint(event.clientX, event.clientY), CONTROLS);
    if (under !== control && hasMoved(contact, event)) {
      const [from, to] = [control.dataset.square, under?.dataset.square ?? ""];
      if (piece && from) act({ do: "drag", from, to });
      else if (piece && to) act({ do: "put", piece, square: to });
    } else if (!(piece && control.matches(".tile"))) {
      const bounceMs = control.matches(".square") ? BOUNCE_MS.square : BOUNCE_MS.button;
      const bounced = event.timeStamp - (tappedAt.get(control) ?? -Infinity) < bounceMs;
      const rested = event.timeStamp - contact.down.timeStamp > PALM.restsMs;
      if (event.pointerType === "touch" && (bounced || rested)) return;
      tappedAt.set(control, event.timeStamp);
      activate(control, act);
    }
  });

  addEventListener("pointercancel", (event) => end(event.pointerId));

  // A finger that came down on one screen does nothing on the next.
  root.addEventListener("drawn", () => {
    for (const [pointer, contact] of contacts) {
      if (contact.turn !== turn() || !contact.control.isConnected) end(pointer);
      else contact.control.classList.add(contact.carried ? "lifted" : "down");
    }
  });

  // Keys and screen readers click without a pointer.
  addEventListener("keydown", () => (liftedAt = -Infinity));
  root.addEventListener("click", (event) => {
    if (event.timeStamp - liftedAt > CLICK_FOLLOWS_MS) activate(closest(event.target, CONTROLS) ?? undefined, act);
  });

  // The focus stays where the keys left it, so that Enter is still the yellow button.
  root.addEventListener("mousedown", (event) => closest(event.target, CONTROLS) && event.preventDefault());

  root.addEventListener("contextmenu", (event) => {
    const control = closest(event.target, CONTROLS);
    if (!control) return;
    event.preventDefault();
    const { square, piece } = control.dataset;
    const isLongPress = [...contacts.values()].some(({ down }) => down.pointerType !== "mouse");
    if (square && piece && isEditing() && !isLongPress) act({ do: "put", piece: "", square });
  });
}

/**
 * @param {Contact} contact
 * @param {PointerEvent} event
 */
function hasMoved({ down }, event) {
  return Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > SLOP_PX;
}

/** @param {Contact} contact */
function lift({ control, piece }) {
  const carried = document.createElement("div");
  carried.className = "carried";
  carried.append(picture("piece", piece));
  control.classList.add("lifted");
  return document.body.appendChild(carried);
}
