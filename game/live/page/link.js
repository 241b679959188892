/** The link to the host. It comes back by itself, to the same seat, and loses no input. */

/** @import { FromHost, FromPage, Input, Refusal, Screen, Touch } from "./protocol.js" */

const PING_MS = 5000;
const ANSWER_MS = 4000;
const FIRST_RETRY_MS = 200;
const LAST_RETRY_MS = 3000;
/** All are sent again at once, so this is less than the host's limit on a burst. */
const MOST_PENDING = 80;

/**
 * @typedef {object} Listener
 * @property {(screen: Screen) => void} screen
 * @property {(refusal: Refusal) => void} refusal
 * @property {(lost: boolean) => void} lost
 */

export class Link {
  /** @param {Listener} listener */
  constructor(listener) {
    this.listener = listener;
    this.code = location.hash.slice(1, 20);
    /** @type {string} */
    this.token = recalled("localStorage", "token") ?? "";
    /** @type {Input[]} The inputs that the host has not acknowledged. */
    this.pending = recalled("sessionStorage", "pending") ?? [];
    this.serial = Math.max(0, ...this.pending.map((input) => input.serial));
    /** @type {WebSocket | null} */
    this.socket = null;
    this.welcomed = false;
    this.refused = false;
    this.retryMs = FIRST_RETRY_MS;
    this.retry = 0;
    this.deadline = 0;

    setInterval(() => this.ping(), PING_MS);
    document.addEventListener("visibilitychange", () => this.wake());
    addEventListener("pageshow", () => this.wake());
    addEventListener("online", () => this.wake());
    addEventListener("hashchange", () => {
      this.code = location.hash.slice(1, 20);
      this.connect();
    });
  }

  connect() {
    this.drop();
    this.refused = false;
    this.listener.lost(true);
    const socket = new WebSocket(`ws://${location.host}/ws${location.search}`);
    socket.onopen = () => this.hello(this.code);
    socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    socket.onclose = () => this.lose();
    this.socket = socket;
    this.expectAnswer();
  }

  /** @param {string} code */
  hello(code) {
    this.code = code;
    this.send({ type: "hello", token: this.token, code, languages: navigator.languages.slice(0, 10) });
  }

  /**
   * @param {Touch} touch
   * @param {number} turn
   */
  input(touch, turn) {
    if (this.pending.length >= MOST_PENDING) return;
    /** @type {Input} */
    const input = { type: "input", serial: ++this.serial, turn, ...touch };
    if (this.welcomed) this.send(input);
    this.keep([...this.pending, input]);
    // An input that changes nothing need not be answered, but a ping must be.
    setTimeout(() => this.pending[0] === input && this.ping(), 500);
  }

  /** @param {FromHost} message */
  receive(message) {
    clearTimeout(this.deadline);
    this.deadline = 0;
    if (message.type === "welcome") {
      this.welcome(message.token);
    } else if (message.type === "screen") {
      if (this.welcomed) {
        this.serial = Math.max(this.serial, message.ack);
        this.keep(this.pending.filter((input) => input.serial > message.ack));
      } else {
        // Tried again after each cut, a wrong code would count as guessing.
        this.code = "";
      }
      this.retryMs = FIRST_RETRY_MS;
      this.listener.lost(false);
      this.listener.screen(message);
    } else if (message.type === "refusal") {
      this.drop();
      this.keep([]);
      this.refused = true;
      if (message.retryMs !== null) this.retry = setTimeout(() => this.connect(), message.retryMs);
      this.listener.lost(false);
      this.listener.refusal(message);
    }
  }

  /** @param {string} token */
  welcome(token) {
    if (token !== this.token) this.keep([]);
    this.token = token;
    this.welcomed = true;
    remember("localStorage", "token", token);
    if (this.code) history.replaceState(null, "", `#${this.code}`);
    for (const input of this.pending) this.send(input);
  }

  /** @param {Input[]} pending */
  keep(pending) {
    this.pending = pending;
    remember("sessionStorage", "pending", pending);
  }

  /** @param {FromPage} message */
  send(message) {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  /** After a screen lock, a socket may look open and be dead. */
  ping() {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    this.send({ type: "ping" });
    this.expectAnswer();
  }

  expectAnswer() {
    this.deadline ||= setTimeout(() => this.lose(), ANSWER_MS);
  }

  /** The clocks of a sleeping phone stand still, so it needs a new screen even if its link lives. */
  wake() {
    const opening = this.socket?.readyState === WebSocket.CONNECTING;
    if (!document.hidden && !this.refused && !opening) this.connect();
  }

  lose() {
    this.drop();
    this.listener.lost(true);
    // The chance keeps a whole class from coming back in the same instant.
    this.retry = setTimeout(() => this.connect(), this.retryMs * (0.5 + Math.random()));
    this.retryMs = Math.min(2 * this.retryMs, LAST_RETRY_MS);
  }

  drop() {
    clearTimeout(this.retry);
    clearTimeout(this.deadline);
    this.deadline = 0;
    this.welcomed = false;
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }
}

/** @typedef {"localStorage" | "sessionStorage"} Store A browser that blocks cookies throws at the mere name. */

/**
 * @param {Store} store
 * @param {string} key
 */
function recalled(store, key) {
  try {
    return JSON.parse(window[store].getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {Store} store
 * @param {string} key
 * @param {unknown} value
 */
function remember(store, key, value) {
  try {
    window[store].setItem(key, JSON.stringify(value));
  } catch {
    // The seat then lasts until a reload.
  }
}
