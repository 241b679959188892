/** Shows the host's screen, with the player's last touches on it, and looks after the focus. */

/** @import { Dialog, Input, Screen, SquareName } from "./protocol.js" */

import { drawBlock, drawButton, runClocks } from "./blocks.js";
import { drawBoard } from "./board.js";
import { all, classes, closest, make, patch } from "./dom.js";

const REST_MS = 300;
const TICK_MS = 100;

export class Stage {
  /**
   * @param {HTMLElement} root
   * @param {() => Input[]} pending
   */
  constructor(root, pending) {
    this.root = root;
    this.pending = pending;
    /** @type {Screen | null} */
    this.screen = null;
    this.arrivedAt = 0;
    /** @type {SquareName} */
    this.cursor = "e4";
    /** The key of the control that had the focus last, outside a dialog. */
    this.focusKey = "";
    this.ticker = this.rest = this.expiry = 0;

    root.addEventListener("focusin", ({ target }) => {
      if (!closest(target, ".dialog")) this.focusKey = closest(target, "[data-key]")?.dataset.key ?? "";
      this.cursor = closest(target, ".square")?.dataset.square ?? this.cursor;
      for (const square of all(".square")) square.tabIndex = square.dataset.square === this.cursor ? 0 : -1;
    });
    addEventListener("resize", () => this.measure());
    this.measure();
  }

  /** @param {Screen} screen */
  show(screen) {
    const last = this.screen;
    this.screen = screen;
    this.arrivedAt = performance.now();
    document.documentElement.lang = screen.lang;
    this.draw();
    this.clearBoardOnTime(screen);

    const isNew = last?.turn !== screen.turn || last.name !== screen.name;
    if (isNew) for (const news of all("#news")) news.textContent = screen.title;
    if (last?.name !== screen.name) all(".body")[0]?.scrollTo(0, 0);
    if (last && (isNew || Boolean(last.dialog) !== Boolean(screen.dialog))) {
      // So a double tap cannot run through two screens.
      this.root.classList.add("resting");
      clearTimeout(this.rest);
      this.rest = setTimeout(() => this.root.classList.remove("resting"), REST_MS);
    }
  }

  /**
   * A board that is shown for a time goes when that is up, even if the link is down.
   * @param {Screen} screen
   */
  clearBoardOnTime(screen) {
    clearTimeout(this.expiry);
    const { board } = screen;
    const timer = [...screen.top, ...screen.body].find((block) => block.kind === "timer");
    if (board?.input !== "none" || !timer?.totalMs || timer.up) return;
    this.expiry = setTimeout(() => {
      this.screen = { ...screen, board: { ...board, squares: {} } };
      this.draw();
    }, timer.ms);
  }

  draw() {
    if (!this.screen) return;
    const { screen, awaited } = echoed(this.screen, this.pending());
    const { name, title, top, board, body, actions, dialog } = screen;
    const hadFocus = this.root.contains(document.activeElement);
    // Safari 15 has no `:has`.
    const kinds = body.map((block) => `has-${block.kind}`);
    const main = make(
      "main",
      { class: classes("screen", board ? "play" : "plain"), "data-screen": name, inert: Boolean(dialog) },
      make("h1", { class: "unseen", tabindex: -1 }, title),
      make("div", { class: "top" }, ...top.map(drawBlock)),
      board && drawBoard(board, this.cursor, awaited),
      make("div", { class: "body" }, make("div", { class: classes("blocks", ...kinds) }, ...body.map(drawBlock))),
      make("div", { class: "actions buttons" }, ...actions.map(drawButton)),
    );
    patch(this.root, dialog ? [main, drawDialog(dialog)] : [main]);
    this.root.dispatchEvent(new Event("drawn"));
    this.tick();
    this.offerScrolling();
    this.placeFocus(hadFocus);
  }

  tick() {
    clearTimeout(this.ticker);
    if (runClocks(performance.now() - this.arrivedAt)) this.ticker = setTimeout(() => this.tick(), TICK_MS);
  }

  /** @param {boolean} hadFocus */
  placeFocus(hadFocus) {
    const scope = all(".dialog")[0] ?? this.root;
    if (scope.contains(document.activeElement)) return;
    if (scope !== this.root) {
      (all(".back", scope)[0] ?? all("button", scope)[0])?.focus();
    } else if (hadFocus) {
      const same = all("[data-key]").find((control) => control.dataset.key === this.focusKey);
      (same ?? all("h1")[0])?.focus({ preventScroll: true });
    } else {
      all("#code")[0]?.focus();
    }
  }

  /** A phone's `100vh` reaches under the browser's bars. */
  measure() {
    document.documentElement.style.setProperty("--height", `${this.root.clientHeight}px`);
    this.offerScrolling();
  }

  /** Keys scroll only what can have the focus. */
  offerScrolling() {
    for (const body of all(".body")) {
      const scrolls = body.scrollHeight > body.clientHeight || body.scrollWidth > body.clientWidth;
      if (scrolls && !body.querySelector("button, input")) body.tabIndex = 0;
    }
  }
}

/** @param {Dialog} dialog */
function drawDialog({ title, text, buttons }) {
  const names = { "aria-labelledby": "question", "aria-describedby": "detail" };
  const card = make(
    "div",
    { class: "dialog", role: "dialog", "aria-modal": true, ...names },
    make("h2", { id: "question", class: "small" }, title),
    make("p", { id: "detail", class: "text muted" }, text),
    make("div", { class: "buttons" }, ...buttons.map(drawButton)),
  );
  return make("div", { class: "shade" }, card);
}

/**
 * The screen as the fingers have left it, until the host answers. It decides nothing: a dropped piece lies
 * where it fell, and a tapped square is lit, with a faint copy of the lit tile if it is empty.
 * @param {Screen} screen
 * @param {Input[]} pending
 */
function echoed(screen, pending) {
  /** @type {Set<SquareName>} */
  const awaited = new Set();
  const squares = { ...screen.board?.squares };
  const body = screen.body.map((block) => ({ ...block }));
  const palette = body.find((block) => block.kind === "palette");
  /** @type {(name: SquareName, piece: string | undefined) => void} */
  const lay = (name, piece) => {
    squares[name] = { label: squares[name]?.label ?? name, piece: piece || undefined };
  };
  for (const input of pending.filter(({ turn }) => turn === screen.turn)) {
    if (input.do === "pick" && palette) {
      palette.held = input.piece;
    } else if (input.do === "put") {
      lay(input.square, input.piece);
    } else if (input.do === "drag") {
      const piece = squares[input.from]?.piece;
      lay(input.from, undefined);
      if (input.to) lay(input.to, piece);
    } else if (input.do === "tap") {
      awaited.add(input.square);
      squares[input.square] ??= { label: input.square, ghost: palette?.held };
    } else if (input.do === "slide") {
      for (const block of body) if (block.kind === "slider" && block.key === input.key) block.value = input.value;
    }
  }
  return { screen: { ...screen, body, board: screen.board && { ...screen.board, squares } }, awaited };
}
