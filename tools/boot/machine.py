"""One boot of the image in QEMU, by software emulation and without a network."""

import json
import socket
import subprocess
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Any, NamedTuple, Self

from tools.boot.image import Image
from tools.endurance.apart import FailureError, expect

PATIENCE_SECONDS = 1800
"""A boot takes under a minute, but over ten on a busy host."""
Point = Sequence[float]
"""Shares of the screen's width and height."""
_TABLET_RANGE = 32767
_SOUND_CARD = ("-device", "intel-hda", "-device", "hda-output,audiodev=out")
_KERNEL_OPTIONS = (
    *("root=/dev/vda", "ro", "quiet", "console=ttyS0"),
    # These only save time.
    *("mitigations=off", "cryptomgr.notests", "systemd.getty_auto=0", "systemd.mask=e2scrub_reap.service"),
    "module_blacklist=kvm_amd,kvm,ccp,edac_mce_amd,powernow_k8,iTCO_wdt,lpc_ich,i2c_i801,ahci,pcspkr,psmouse",
    # On a busy host, 30 s can pass between two frames.
    "systemd.service_watchdogs=0",
)
_END = "exit status of the trial's command:"


class Sight(NamedTuple):
    """What the probe reports of a frame."""

    process: int = 0
    screen: str = ""
    title: str = ""
    controls: dict[str, Point] = {}  # noqa: RUF012 - never changed
    question: str = ""
    missing: Sequence[tuple[str, Point]] = ()
    result: Sequence[object] | None = None
    notices: Sequence[str] = ()


class _Channel:
    """Lines to and from QEMU."""

    def __init__(self) -> None:
        self.near, self.far = socket.socketpair()
        self._lines: SimpleQueue[str | None] = SimpleQueue()
        # A guest that writes to a port would stand still while nobody reads.
        Thread(target=self._listen, daemon=True).start()

    def _listen(self) -> None:
        with suppress(OSError), self.near.makefile(encoding="utf-8", errors="replace") as lines:
            for line in lines:
                self._lines.put(line.strip())
        self._lines.put(None)

    def send(self, line: str) -> None:
        self.near.sendall(f"{line}\n".encode())

    def read(self, seconds: float) -> str | None:
        """None if no line comes in time."""
        try:
            line = self._lines.get(timeout=seconds)
        except Empty:
            return None
        if line is None:
            self._lines.put(None)
            raise EOFError("QEMU has ended")
        return line

    def line(self) -> str:
        if (line := self.read(PATIENCE_SECONDS)) is None:
            raise FailureError("the guest does not answer")
        return line


class Machine:
    def __init__(self, image: Image, disk: Path, *kernel_options: str, sound: bool = False) -> None:
        """`disk` takes the changes, and is made if it is not there. Logs and pictures go beside it."""
        if not disk.exists():
            overlay = ("-q", "-f", "qcow2", "-F", "raw", "-b", image.disk)
            subprocess.run(["qemu-img", "create", *overlay, disk], check=True)
        self.folder, self.sight = disk.parent, Sight()
        self.sound = self.folder / "sound.wav"
        self._shell_is_up = False
        self._monitor, self._probe, self._shell = channels = _Channel(), _Channel(), _Channel()
        handles = [channel.far.fileno() for channel in channels]
        card = ("-audiodev", f"wav,id=out,path={self.sound}", *_SOUND_CARD) if sound else ()
        self._process = subprocess.Popen(
            [
                *("qemu-system-x86_64", "-accel", "tcg", "-machine", "q35", "-m", "1024", "-nodefaults"),
                *("-nic", "none", "-display", "none", "-vga", "std", "-no-reboot"),
                *("-kernel", image.kernel, "-initrd", image.initrd),
                *("-append", " ".join((*_KERNEL_OPTIONS, *kernel_options))),
                *("-drive", f"file={disk},if=virtio,format=qcow2"),
                *("-device", "qemu-xhci", "-device", "usb-tablet"),
                *card,
                *(part for n, fd in enumerate(handles) for part in ("-chardev", f"socket,id=c{n},fd={fd}")),
                *("-mon", "c0,mode=control", "-serial", f"file:{self.folder / 'console.log'}"),
                *("-serial", "chardev:c1", "-serial", "chardev:c2"),
            ],
            pass_fds=handles,
        )
        for channel in channels:
            channel.far.close()
        self._ask("qmp_capabilities")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, *_: object) -> None:
        if kind:
            with suppress(OSError, EOFError):
                self.screenshot("failure")
        self.cut_power()
        for channel in (self._monitor, self._probe, self._shell):
            channel.near.close()

    def cut_power(self) -> None:
        """All that the guest has not written is lost. What the probe had sent is still taken in."""
        self._process.kill()
        self._process.wait()
        with suppress(EOFError):
            while True:
                self.look(1)

    def wait_for_end(self) -> str:
        """Why the machine stopped, in QEMU's words."""
        while (news := json.loads(self._monitor.line())).get("event") != "SHUTDOWN":
            pass
        self._process.wait()
        return str(news["data"]["reason"])

    def look(self, seconds: float = 0) -> Sight:
        """The latest report, after waiting this long for a new one."""
        while (line := self._probe.read(seconds)) is not None:
            # A game that is stopped can leave half a line.
            with suppress(ValueError):
                self.sight, seconds = Sight(**json.loads(line)), 0
        return self.sight

    def comes(self, holds: Callable[[Sight], object], seconds: float) -> bool:
        end = time.monotonic() + seconds
        self.look()
        while not holds(self.sight) and (left := end - time.monotonic()) > 0:
            self.look(left)
        return bool(holds(self.sight))

    def wait_for(self, what: str, holds: Callable[[Sight], object]) -> None:
        expect(self.comes(holds, PATIENCE_SECONDS), f"waited in vain for {what}: {self.sight}")

    def tap(self, point: Point) -> None:
        moves = [
            {"type": "abs", "data": {"axis": axis, "value": round(share * _TABLET_RANGE)}}
            for axis, share in zip("xy", point, strict=True)
        ]
        presses = [[{"type": "btn", "data": {"button": "left", "down": down}}] for down in (True, False)]
        for events in (moves, *presses):
            time.sleep(0.08)
            self._ask("input-send-event", events=events)

    def keys(self, *names: str) -> None:
        """Held together."""
        self._ask("send-key", keys=[{"type": "qcode", "data": name} for name in names])

    def flushes(self) -> int:
        """How often the guest has told its disk to make all writes last."""
        return int(self._ask("query-blockstats")[0]["stats"]["flush_operations"])

    def screenshot(self, name: str) -> Path:
        self._ask("screendump", filename=str(path := self.folder / f"{name}.png"), format="png")
        return path

    def attempt(self, command: str) -> tuple[int, str]:
        """The status and the output of a command, as root."""
        while not self._shell_is_up:
            self._shell_is_up = self._shell.line().endswith("ready")
        self._shell.send(f'({command}) </dev/null 2>&1; printf "\\n%s %s\\n" "{_END}" $?')
        lines = []
        while not (line := self._shell.line()).startswith(_END):
            lines.append(line)
        return int(line.removeprefix(_END)), "\n".join(lines).strip()

    def run(self, command: str) -> str:
        status, output = self.attempt(command)
        expect(not status, f"`{command}` failed: {output}")
        return output

    def _ask(self, command: str, **arguments: Any) -> Any:
        self._monitor.send(json.dumps({"execute": command, "arguments": arguments}))
        while "return" not in (answer := json.loads(self._monitor.line())):
            expect("error" not in answer, f"QEMU refused {command}: {answer}")
        return answer["return"]
