/** Draws the blocks that a screen is made of, and runs their clocks. */

/** @import * as Wire from "./protocol.js" */

import { all, classes, make, picture } from "./dom.js";

const MOST_DOTS = 12;
const COUNT_STEP_MS = 500;

/**
 * @param {Wire.Block} block
 * @returns {Element}
 */
export function drawBlock(block) {
  switch (block.kind) {
    case "heading":
      return make("h2", { class: classes(block.size, block.tone), dir: "auto" }, block.text);
    case "text":
      return make("p", { class: classes("text", block.tone), dir: "auto" }, block.text);
    case "emblem":
      return emblem(block);
    case "who":
      return make("p", { class: "who" }, face(block.avatar), make("bdi", {}, block.name));
    case "timer":
      return timer(block);
    case "dots":
      return block.total > MOST_DOTS || block.count > block.total
        ? make("p", { class: "tally" }, block.label)
        : gauge(block, (lit) => make("span", { class: classes("dot", lit) }));
    case "stars":
      return gauge(block, (lit) => picture("icon", "star", lit));
    case "palette":
      return palette(block);
    case "buttons":
      return make("div", { class: "buttons" }, ...block.buttons.map(drawButton));
    case "choices":
      return choices(block);
    case "slider":
      return slider(block);
    case "facts":
      return facts(block);
    case "table":
      return table(block);
    case "code":
      return codeField(block);
  }
}

/** @param {Wire.Button} button */
export function drawButton({ key, label, icon, bare, main, back, disabled }) {
  const attributes = {
    class: classes("button", main && "main", bare && "bare", back && "back", icon === "undo" && "undo"),
    ...pressing(key, disabled),
    ...(bare && { "aria-label": label, title: label }),
  };
  return make("button", attributes, icon && picture("icon", icon), !bare && make("span", fitted(label), label));
}

/**
 * A button that is disabled in this way keeps the focus.
 * @param {string} key
 * @param {boolean} [disabled]
 */
function pressing(key, disabled) {
  return { "data-key": `press ${key}`, "data-press": key, "aria-disabled": disabled };
}

/**
 * @param {Wire.Avatar} avatar
 * @param {string} [name] Its class.
 */
function face(avatar, name = "face") {
  const kind = avatar.picture.length === 1 ? "piece" : "avatar";
  return make("span", { class: name, style: `background: ${avatar.colour}` }, picture(kind, avatar.picture));
}

/** @param {Wire.Emblem} block */
function emblem({ avatar, icon, piece, tone }) {
  if (avatar) return face(avatar, "emblem");
  const sign = piece ? picture("piece", piece) : icon && picture("icon", icon);
  return make("span", { class: classes("emblem", tone) }, sign);
}

/** @param {Wire.Timer} block */
function timer({ label, ms, up, totalMs }) {
  const circle = { cx: 50, cy: 50, r: 44, pathLength: 100 };
  const ring = make("svg", { viewBox: "0 0 100 100", "aria-hidden": true });
  ring.append(make("circle", circle), make("circle", { ...circle, class: "left" }));
  const attributes = {
    class: totalMs ? "ring" : "clock",
    role: "timer",
    "aria-label": label,
    "data-ms": ms,
    "data-up": up,
    "data-total": totalMs,
  };
  return make("div", attributes, Boolean(totalMs) && ring, make("span", {}));
}

/**
 * Sets the timers and the countdown, and says whether there are any.
 * @param {number} gone The ms since the screen arrived.
 */
export function runClocks(gone) {
  const clocks = all("[data-ms]");
  for (const clock of clocks) {
    const { ms, up, total } = clock.dataset;
    const now = up ? Number(ms) + gone : Math.max(0, Number(ms) - gone);
    const seconds = up ? Math.floor(now / 1000) : Math.ceil(now / 1000);
    let text = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    if (total) {
      text = String(seconds);
      clock.style.setProperty("--gone", String(100 - (100 * now) / Number(total)));
    } else if (clock.matches(".count")) {
      text = String(Math.max(1, Math.ceil(now / COUNT_STEP_MS)));
    }
    clock.classList.toggle("urgent", clock.matches(".clock") && !up && seconds <= 5);
    const figure = clock.lastElementChild ?? clock;
    if (figure.textContent !== text) figure.textContent = text;
  }
  return clocks.length > 0;
}

/**
 * @param {Wire.Dots | Wire.Stars} block
 * @param {(lit: string | undefined) => Element} draw
 */
function gauge({ kind, count, total, label }, draw) {
  const marks = Array.from({ length: total }, (_, index) => draw(index < count ? "lit" : undefined));
  return make("div", { class: kind, role: "img", "aria-label": label }, ...marks);
}

/** @param {Wire.Palette} block */
function palette({ label, tiles, held }) {
  const buttons = tiles.map((tile) => {
    const attributes = {
      class: "tile",
      "data-key": `tile ${tile.piece}`,
      "data-piece": tile.piece,
      "aria-label": tile.label,
      "aria-pressed": String(tile.piece === held),
    };
    return make("button", attributes, picture("piece", tile.piece));
  });
  return make("div", { class: "palette", role: "group", "aria-label": label }, ...buttons);
}

/** @param {Wire.Choices} block */
function choices(block) {
  const cards = block.choices.map(({ key, label, note, avatar, icon, bare, chosen, disabled }) => {
    const attributes = {
      class: "choice",
      ...pressing(key, disabled),
      ...(bare && { "aria-label": label, title: label }),
      "aria-pressed": chosen === undefined ? undefined : String(chosen),
    };
    const name = make("bdi", fitted(label), label);
    const words = make("span", { class: "words" }, name, note && " ");
    if (note) words.append(make("small", {}, note));
    return make("button", attributes, avatar && face(avatar), icon && picture("icon", icon), !bare && words);
  });
  const bare = block.choices.every((choice) => choice.bare);
  const shape = classes("choices", bare && "bare", cards.length === 4 && "four", cards.length <= 3 && "few");
  return make("div", { class: shape, role: "group", "aria-label": block.label }, ...cards);
}

/**
 * Tells the style sheet the length of a text's longest word, so that it can shrink rather than break.
 * @param {string} text
 */
function fitted(text) {
  return { style: `--letters: ${Math.max(1, ...text.split(/[\s-]/).map((word) => word.length))}` };
}

/** @param {Wire.Slider} block */
function slider({ key, label, text, value, min, max }) {
  const range = { type: "range", min, max, value, "aria-label": label, "aria-valuetext": text };
  return make(
    "div",
    { class: "slider" },
    make("span", {}, label),
    make("b", {}, text),
    make("input", { ...range, "data-key": `slide ${key}`, "data-slide": key }),
  );
}

/** @param {Wire.Facts} block */
function facts(block) {
  const worded = block.facts.filter((one) => !one.piece).length;
  // Two even rows, rather than one card left over.
  const style = worded > 4 && `--basis: ${90 / Math.ceil(worded / 2)}%`;
  return make("div", { class: "facts", style }, ...block.facts.map(fact));
}

/** @param {Wire.Fact} fact */
function fact({ label, value, tone, piece, key }) {
  const name = piece
    ? make("span", { role: "img", "aria-label": label }, picture("piece", piece))
    : make("small", {}, label);
  const attributes = { class: classes("fact", piece && "pictured"), ...(key && pressing(key)) };
  return make(key ? "button" : "p", attributes, make("b", { class: tone }, value), " ", name);
}

/** @param {Wire.Table} block */
function table({ label, head, rows }) {
  const titles = head.map((text) => make(text ? "th" : "td", { scope: text ? "col" : undefined }, text));
  const lines = rows.map(({ cells, own }) =>
    make("tr", { "aria-current": own }, ...cells.map((text) => make("td", {}, make("bdi", {}, text)))),
  );
  const heading = head.length > 0 && make("thead", {}, make("tr", {}, ...titles));
  return make("table", { "aria-label": label }, heading, make("tbody", {}, ...lines));
}

/** @param {Wire.CodeField} block */
function codeField({ label, digits, submit, error }) {
  const field = make("input", {
    id: "code",
    "data-key": "code",
    "data-digits": digits,
    inputmode: "numeric",
    autocomplete: "off",
    enterkeyhint: "go",
    placeholder: "·".repeat(digits),
    "aria-invalid": Boolean(error),
    "aria-describedby": "error",
  });
  return make(
    "form",
    { class: "code" },
    make("label", { for: "code" }, label),
    field,
    make("p", { id: "error", class: "bad", role: "alert" }, error),
    make("button", { class: "button main", "data-key": "submit" }, submit),
  );
}
