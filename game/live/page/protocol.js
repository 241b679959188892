/**
 * What the page and its host say to each other: one JSON object in each text frame of a WebSocket.
 * This file holds types only, and no browser loads it. The host's side is `game/live/wire`.
 *
 * The page says `Hello`. A device without a seat or the right code gets the code screen, and says `Hello`
 * again. Any other gets `Welcome`, and from then on its whole `Screen` whenever that changes.
 * Every text is finished, in the device's language, and is shown as text, never as markup.
 *
 * @typedef {Hello | Input | Ping} FromPage
 * @typedef {Welcome | Screen | Refusal | Pong} FromHost
 */

/**
 * @typedef {object} Hello
 * @property {"hello"} type
 * @property {string} token From the last `Welcome`, or "".
 * @property {string} code From the address or the code field, or "".
 * @property {readonly string[]} languages The first ten of `navigator.languages`.
 *
 * @typedef {object} Welcome
 * @property {"welcome"} type
 * @property {string} token The device's secret. The page keeps it across reloads.
 *
 * @typedef {object} Refusal The host closes the link after it. The page shows the text.
 * @property {"refusal"} type
 * @property {"full" | "closed" | "slow" | "flood" | "malformed" | "elsewhere"} reason
 *   `slow` follows too many wrong codes, and `elsewhere` says that another tab has taken the seat.
 * @property {string} text
 * @property {string} again The label of a button that connects again.
 * @property {number | null} retryMs When to connect again unasked, or null for never.
 *
 * @typedef {{type: "ping"}} Ping Sent every 5 s, and on waking. After 4 s with no answer the link is dead.
 * @typedef {{type: "pong"}} Pong
 */

/**
 * What was touched. The page numbers its inputs upwards, above the highest `ack` that it has seen, keeps
 * each until a screen's `ack` reaches it, and sends the kept ones again after a new `Welcome`. The host
 * obeys a serial once, and only if `turn`, that of the screen that was touched, is still the device's.
 *
 * @typedef {{type: "input", serial: number, turn: number} & Touch} Input
 *
 * @typedef {{do: "press", key: string}
 *   | {do: "slide", key: string, value: number}
 *   | {do: "tap", square: SquareName}
 *   | {do: "pick", piece: Piece}
 *   | {do: "put", piece: Piece | "", square: SquareName}
 *   | {do: "drag", from: SquareName, to: SquareName | ""}} Touch
 *   `pick` is a tap on a tile. `put` is a tile dragged to a square, or three keys such as `Ke1`; with ""
 *   it empties the square. `drag` carries a piece to another square, or with "" off the board.
 *
 * @typedef {string} SquareName "a1" to "h8".
 * @typedef {string} Piece A FEN letter: "K" is the white king.
 * @typedef {string} Icon The name of a file in `sprites/icons`, without its ending.
 * @typedef {"accent" | "good" | "bad" | "info" | "muted"} Tone Without one, a text has the plain colour.
 * @typedef {{picture: string, colour: string}} Avatar
 *   A `Piece`, or the name of a file in `sprites/avatars`, on a disc of a CSS colour.
 */

/**
 * Upright, the parts stand one under another: top, board, body, actions. Lying, the board is on the left and
 * the rest beside it, as in the game. The board has the same place and size on every screen that has one.
 * Without a board, the body is a centred column. The body scrolls if it must; the actions stay in sight.
 *
 * @typedef {object} Screen
 * @property {"screen"} type
 * @property {string} name Such as "recall". For tests; the page draws all screens alike.
 * @property {number} turn It changes with the screen or the board, and not with a piece that is placed.
 * @property {number} ack The serial of the last input that the host has dealt with.
 * @property {string} lang
 * @property {string} title The screen's name for a screen reader, to be announced on a new turn.
 * @property {Block[]} top One row: the first block at its start, and the others at its end.
 * @property {Board | null} board
 * @property {Block[]} body
 * @property {Button[]} actions One row. The main one takes the room that is left.
 * @property {Dialog | null} dialog While there is one, nothing else can be touched.
 *
 * @typedef {{title: string, text: string, buttons: Button[]}} Dialog
 *
 * @typedef {object} Button A tap sends `press`.
 * @property {string} key
 * @property {string} label Its accessible name, and its text unless it is `bare`.
 * @property {Icon} [icon]
 * @property {boolean} [bare] Only the icon shows.
 * @property {boolean} [main] The yellow one, which Enter presses. It rests for 300 ms after a new turn.
 * @property {boolean} [back] Escape presses it.
 * @property {boolean} [disabled]
 *
 * @typedef {object} Board All 64 squares are buttons.
 * @property {string} label
 * @property {boolean} flipped Black is at the bottom.
 * @property {"none" | "tap" | "edit"} input `tap` sends taps; `edit` also `put` and `drag`.
 * @property {Record<SquareName, Square>} squares One that is left out is empty, and named by its `SquareName`.
 * @property {[SquareName, SquareName][]} arrows From where a piece was put to where it belongs.
 * @property {number} [countMs] The ms left of a 3-2-1 over the board, with 500 ms for each figure.
 *
 * @typedef {object} Square
 * @property {string} label Its accessible name: "e4, white king".
 * @property {Piece} [piece]
 * @property {"white" | "black"} [disc] A puzzle's piece, of which only the colour shows.
 * @property {Piece} [ghost] Drawn faintly. With a `piece` too, both are small: the ghost at the lower right.
 * @property {"correct" | "wrong" | "missed" | "asked" | "chosen"} [mark]
 *   A green tick; a red frame and cross; a dashed blue frame and dash; a yellow "?"; a yellow square.
 */

/**
 * @typedef {Heading | Paragraph | Emblem | Who | Timer | Dots | Stars | Palette | Buttons | Choices | Slider
 *   | Facts | Table | CodeField} Block
 *
 * @typedef {{kind: "heading", text: string, size: "hero" | "title" | "small", tone?: Tone}} Heading
 *   The sizes of "88 %", of "Look up!" and of a line such as "Place 2".
 * @typedef {{kind: "text", text: string, tone?: Tone}} Paragraph
 * @typedef {{kind: "emblem", icon?: Icon, avatar?: Avatar, piece?: Piece, tone?: Tone}} Emblem
 *   One of the three on a large disc, which is smaller beside a board. It is decoration.
 * @typedef {{kind: "who", name: string, avatar: Avatar}} Who
 *
 * @typedef {object} Timer The page runs it on from the moment that the screen arrives.
 * @property {"timer"} kind
 * @property {string} label
 * @property {number} ms The time left, or with `up` the time gone.
 * @property {boolean} [up]
 * @property {number} [totalMs] With it, whole seconds and a bar or ring that empties. Without, "0:21".
 *
 * @typedef {{kind: "dots", count: number, total: number, label: string}} Dots
 *   Where the dots do not fit, or `count` is over `total`, the label shows instead: "5 of 8".
 * @typedef {{kind: "stars", count: number, total: number, label: string}} Stars
 *
 * @typedef {object} Palette Tiles, six to a row. A tap sends `pick`.
 * @property {"palette"} kind
 * @property {string} label
 * @property {{piece: Piece, label: string}[]} tiles
 * @property {Piece | ""} held The tile that is lit.
 *
 * @typedef {{kind: "buttons", buttons: Button[]}} Buttons One row.
 *
 * @typedef {object} Choices Cards in a grid. A tap sends `press`.
 * @property {"choices"} kind
 * @property {string} label Of the group, for a screen reader.
 * @property {Choice[]} choices
 *
 * @typedef {object} Choice
 * @property {string} key
 * @property {string} label
 * @property {string} [note] A second, smaller line.
 * @property {Avatar} [avatar]
 * @property {Icon} [icon]
 * @property {boolean} [bare] Only the picture shows.
 * @property {boolean} [chosen] Given only where one of the group stays chosen.
 * @property {boolean} [disabled]
 *
 * @typedef {object} Slider In whole steps. It sends `slide`, at most five times a second, and when let go.
 * @property {"slider"} kind
 * @property {string} key
 * @property {string} label
 * @property {string} text The value in words: "10 s".
 * @property {number} value
 * @property {number} min
 * @property {number} max
 *
 * @typedef {{kind: "facts", facts: Fact[]}} Facts Small cards, each a figure with its label.
 * @typedef {{label: string, value: string, tone?: Tone, piece?: Piece, key?: string}} Fact
 *   A `piece` shows in place of the label. With a `key` it is a button, and sends `press`.
 *
 * @typedef {{kind: "table", label: string, head: string[], rows: Row[]}} Table
 * @typedef {{cells: string[], own?: boolean}} Row The player's own row is lit.
 *
 * @typedef {object} CodeField When it is full, or its button is pressed, the page says `Hello` with the code.
 * @property {"code"} kind
 * @property {string} label
 * @property {number} digits
 * @property {string} submit The button's label.
 * @property {string} error Why the last code was not taken, or "".
 */

export {};
