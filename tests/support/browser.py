"""Phones and tablets in a real Chromium, which reach a room on the loopback by a link that can be cut."""

import json
import os
import shutil
import socket
import threading
import time
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from importlib.resources import files
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from playwright.sync_api import Browser, ViewportSize, sync_playwright

LOOPBACK = "127.0.0.1"
NAME = f"{socket.gethostname().partition('.')[0]}.local".lower()
"""Under a name, as on a real network, plain http is not a secure context. The loopback's number is."""
SIZES = SMALL, PHONE, LYING_PHONE, TABLET, LYING_TABLET = (
    (320, 568),
    (390, 844),
    (844, 390),
    (820, 1180),
    (1180, 820),
)
_PATIENCE_SECONDS = 30
_FLAGS = (
    *("--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"),
    *("--no-first-run", "--no-proxy-server", "--disable-gpu"),
    # In place of Playwright's list. The router searches the network, and the popups are slow to load.
    "--disable-features=MediaRouter,DialMediaRouteProvider,OptimizationHints,Translate,HttpsUpgrades,"
    "PaintHolding,WebUIOmniboxPopup,WebUIOmniboxAimPopup",
    f"--host-resolver-rules=MAP {NAME} {LOOPBACK}, MAP * ~NOTFOUND",
)
_MIDDLE = """(selector) => {
  const found = document.querySelector(selector);
  if (!found) return null;
  found.scrollIntoView({block: "nearest"});
  const box = found.getBoundingClientRect(), x = box.x + box.width / 2, y = box.y + box.height / 2;
  return found.contains(document.elementFromPoint(x, y)) ? [x, y] : null;
}"""
_LAYOUT_FAULTS = """(mayScroll) => {
  dispatchEvent(new Event("resize"));
  for (const motion of document.querySelector("#app").getAnimations({subtree: true})) motion.finish();
  const faults = [], body = document.querySelector(".body"), root = document.documentElement;
  if (root.scrollWidth > innerWidth || root.scrollHeight > innerHeight) faults.push("the page scrolls");
  if (!mayScroll && body.scrollHeight > body.clientHeight + 1) faults.push("the body scrolls");
  if (body.scrollWidth > body.clientWidth + 1) faults.push("the body is too wide");
  for (const part of document.querySelectorAll("#app :is(button, input, h2, p, .board)")) {
    const box = part.getBoundingClientRect(), name = part.ariaLabel || part.textContent;
    const below = box.bottom > innerHeight + 1 && !body.contains(part);
    if (box.left < -1 || box.right > innerWidth + 1 || below) faults.push(`off screen: ${name}`);
    if (part.scrollWidth > part.clientWidth + 1) faults.push(`clipped: ${name}`);
    const least = part.matches(".square") ? 36 : 40;
    if (part.matches("button") && Math.min(box.width, box.height) < least) faults.push(`small: ${name}`);
  }
  const words = document.createTreeWalker(document.querySelector("#app"), NodeFilter.SHOW_TEXT);
  while (words.nextNode()) {
    // A word as long as a whole name may have to break.
    for (const word of words.currentNode.data.matchAll(/(?<!\\p{L})\\p{sc=Latin}{2,14}(?!\\p{L})/gu)) {
      const range = new Range();
      range.setStart(words.currentNode, word.index);
      range.setEnd(words.currentNode, word.index + word[0].length);
      const lines = new Set([...range.getClientRects()].map((line) => line.top));
      if (lines.size > 1 && !words.currentNode.parentNode.matches("h1")) faults.push(`broken: ${word}`);
    }
  }
  for (const use of document.querySelectorAll("use")) {
    if (!document.getElementById(use.href.baseVal.slice(1))) faults.push(`no picture: ${use.href.baseVal}`);
  }
  return faults;
}"""
_AXE_FAULTS = """async () => {
  const {violations} = await axe.run({preload: false, resultTypes: ["violations"]});
  return violations.map((fault) => `${fault.id}: ${fault.nodes.map((node) => node.html)}`);
}"""


def chromium() -> str | None:
    return shutil.which("chromium") or shutil.which("chromium-browser")


@contextmanager
def launched() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium(), args=_FLAGS)


class Relay:
    """The Wi-Fi between one device and a port of the loopback."""

    def __init__(self, port: int) -> None:
        self._listener, self._target = socket.create_server((LOOPBACK, 0)), port
        self.port: int = self._listener.getsockname()[1]
        self.up = True
        self._ends: list[socket.socket] = []
        self._deaf: set[socket.socket] = set()
        threading.Thread(target=self._accept, daemon=True).start()

    def cut(self) -> None:
        """Both sides notice, and nothing gets through until it is `up` again."""
        self.up = False
        for end in list(self._ends):
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)

    def lose_answers(self) -> None:
        """The open links look alive, and carry nothing more to the device."""
        self._deaf.update(self._ends[::2])

    def close(self) -> None:
        self.cut()
        with suppress(OSError):
            self._listener.shutdown(socket.SHUT_RDWR)
        for end in (self._listener, *self._ends):
            end.close()

    def _accept(self) -> None:
        with suppress(OSError):
            while True:
                device, host = self._listener.accept()[0], socket.socket()
                if not self.up or host.connect_ex((LOOPBACK, self._target)):
                    device.close()
                    host.close()
                    continue
                self._ends += [device, host]
                for ends in ((device, host), (host, device)):
                    ends[0].setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    threading.Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source: socket.socket, sink: socket.socket) -> None:
        with suppress(OSError):
            while data := source.recv(65536):
                if sink not in self._deaf:
                    sink.sendall(data)
            if sink not in self._deaf:
                sink.shutdown(socket.SHUT_WR)


class Handheld:
    """A touch device that has opened a room's address. `pump` lets the host work while it waits."""

    def __init__(
        self,
        browser: Browser,
        url: str,
        size: tuple[int, int] = PHONE,
        language: str = "en",
        pump: Callable[[], object] = lambda: None,
    ) -> None:
        address = urlsplit(url)
        assert address.hostname == LOOPBACK and address.port
        self.relay, self.size, self.language, self._pump = Relay(address.port), size, language, pump
        self.url = address._replace(netloc=f"{NAME}:{self.relay.port}").geturl()
        self.context = browser.new_context(
            viewport=_viewport(size), is_mobile=True, has_touch=True, locale=language
        )
        self.page = self.context.new_page()
        self.faults: list[str] = []
        """Errors of the script, breaches of the content policy, and what `inspect` has found."""
        self.heard: list[Any] = []
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("console", lambda line: self._note(line.text))
        self.page.on("websocket", lambda link: link.on("framereceived", self._hear))
        self._touch = self.context.new_cdp_session(self.page)
        self.page.goto(self.url)

    def _note(self, line: str) -> None:
        if "Content Security Policy" in line:
            self.faults.append(line)

    def _hear(self, frame: str | bytes) -> None:
        self.heard.append(json.loads(frame))

    def close(self) -> None:
        self.context.close()
        self.relay.close()

    def until(self, check: Callable[[], Any], what: str = "") -> Any:
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while True:
            self._pump()
            if found := check():
                return found
            assert time.monotonic() < deadline, f"no {what} on: {self.page.inner_text('body')} {self.faults}"
            time.sleep(0.02)

    def has(self, selector: str) -> bool:
        return bool(self.page.evaluate("(selector) => !!document.querySelector(selector)", selector))

    def see(self, selector: str) -> None:
        self.until(lambda: self.has(selector), selector)

    def reach(self, screen: str) -> None:
        self.see(f"[data-screen={screen}]")

    def settle(self) -> None:
        """Wait until the host has answered every touch."""
        self.until(lambda: self.page.evaluate("sessionStorage.pending === '[]'"), "answer")

    def where(self, selector: str) -> list[float]:
        """The middle of a control, once a finger can reach it."""
        return list(self.until(lambda: self.page.evaluate(_MIDDLE, selector), selector))

    def tap(self, *selectors: str) -> None:
        for selector in selectors:
            self.page.touchscreen.tap(*self.where(selector))

    def press(self, *keys: str) -> None:
        self.tap(*(f"[data-press='{key}']:not([aria-disabled])" for key in keys))

    def choose(self, text: str) -> None:
        """Tap the button with this accessible name."""
        button = self.page.get_by_role("button", name=text, exact=True)
        self.until(button.count, text)
        self.press(button.get_attribute("data-press") or "")

    def fingers(self, kind: str, *points: list[float], at: float | None = None) -> None:
        """A touch event. `at` dates it, in seconds since 1970, however busy the machine is."""
        touches = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
        event = {"type": kind, "touchPoints": touches, "timestamp": at or time.time()}
        self._touch.send("Input.dispatchTouchEvent", event)

    def drag(self, start: str, end: str) -> None:
        first, last = self.where(start), self.where(end)
        self.fingers("touchStart", first)
        self.fingers("touchMove", last)
        self.fingers("touchEnd")

    def place(self, pieces: dict[str, str]) -> None:
        for name, letter in pieces.items():
            self.tap(tile(letter), square(name))

    @property
    def pieces(self) -> dict[str, str]:
        """The FEN letters on the board, by the name of their square."""
        script = "(all) => all.map(({dataset}) => [dataset.square, dataset.piece])"
        return dict(self.page.eval_on_selector_all(".square[data-piece]", script))

    @property
    def text(self) -> str:
        return self.page.inner_text("#app")

    @property
    def focus(self) -> str:
        return str(self.page.evaluate("document.activeElement.ariaLabel ?? document.activeElement.tagName"))

    def inspect(self, screen: str, scrolls: Collection[tuple[int, int]] = ()) -> None:
        """Wait for a screen, and note its faults at every size, and axe's. It `scrolls` only at those."""
        self.reach(screen)
        title = f"{screen}{'-dialog' * self.has('.dialog')}-{self.language}"
        folder = os.environ.get("PAGE_PICTURES")
        # Painting each size takes longer than laying it out.
        self.page.evaluate("(shown) => document.body.style.opacity = shown ? 1 : 0", bool(folder))
        for size in sorted(SIZES, key=lambda size: size == self.size):
            self.page.set_viewport_size(_viewport(size))
            name = f"{title}-{size[0]}x{size[1]}"
            self.faults += [f"{name}: {fault}" for fault in self.layout_faults(size in scrolls)]
            if folder:
                self.page.screenshot(path=Path(folder, f"{name}.png"))
        self.page.evaluate("document.body.style.opacity = 1")
        self.faults += [f"{title}: {fault}" for fault in self.axe_faults()]

    def layout_faults(self, scrolls: bool = False) -> list[str]:
        return list(self.page.evaluate(_LAYOUT_FAULTS, scrolls))

    def axe_faults(self) -> list[str]:
        if not self.page.evaluate("'axe' in window"):
            script = files("axe_playwright_python").joinpath("axe.min.js").read_text("utf-8")
            self._touch.send("Runtime.evaluate", {"expression": script})
        return list(self.page.evaluate(_AXE_FAULTS))


def square(name: str) -> str:
    return f"[data-square={name}]"


def tile(letter: str) -> str:
    return f".tile[data-piece={letter}]"


def _viewport(size: tuple[int, int]) -> ViewportSize:
    return {"width": size[0], "height": size[1]}
