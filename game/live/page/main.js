/** Joins the link, the screen and the player's input. */

/** @import { Refusal, Screen, Touch } from "./protocol.js" */

import { readCode, readKeys, readSliders } from "./keys.js";
import { Link } from "./link.js";
import { Stage } from "./screen.js";
import { readTouches } from "./touch.js";

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
const REFUSED = "refused";

/** @type {Stage} */
const stage = new Stage(root, () => link.pending);
const link = new Link({
  screen: (screen) => stage.show(screen),
  refusal: (refusal) => stage.show(refusalScreen(refusal)),
  lost: (lost) => document.body.classList.toggle("lost", lost),
});

/** @param {Touch} touch */
function act(touch) {
  if (stage.screen?.name === REFUSED) {
    link.connect();
  } else if (stage.screen) {
    link.input(touch, stage.screen.turn);
    stage.draw();
  }
}

/**
 * @param {Refusal} refusal
 * @returns {Screen}
 */
function refusalScreen({ reason, text, again }) {
  const icon = reason === "closed" ? "flag" : reason === "slow" ? "hourglass" : "door";
  return {
    type: "screen",
    name: REFUSED,
    turn: -1,
    ack: 0,
    lang: document.documentElement.lang,
    title: text,
    top: [],
    board: null,
    body: [
      { kind: "emblem", icon, tone: "info" },
      { kind: "heading", text, size: "small" },
    ],
    actions: [{ key: "again", label: again, icon: "retry", main: true }],
    dialog: null,
  };
}

readTouches(root, act, () => stage.screen?.turn);
readKeys(act);
readSliders(root, act);
readCode(root, (code) => link.hello(code));
link.connect();
