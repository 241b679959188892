"""Builds a Debian disk with debootstrap, and runs the real install in it, in a chroot."""

import os
import shutil
import subprocess
import sys
import tomllib
from ast import literal_eval
from pathlib import Path

from game.config.pin_line import with_pin
from game.kiosk.install.machine import DRIVER
from game.kiosk.install.tree import CONFIG, DATA, GAME_UNIT, PROGRAM, PROGRAM_FOLDER, USER
from tools.endurance.apart import expect

PIN = "2468"
CHECKOUT = Path(__file__).parents[2]
_BARE_SYSTEM = "systemd-sysv,udev,dbus,linux-image-amd64,python3-venv,ca-certificates,e2fsprogs,login"
_SOURCE, _TRIAL = "/usr/src/chess-memory", "/opt/trial"
NEW_SOURCE = "/usr/src/new"
_PIP, _PIP_CONFIG, _WHEELS = f"{PROGRAM_FOLDER}/bin/pip", "/etc/pip.conf", "/usr/src/wheels"
_SETTINGS = {
    "/etc/hostname": "kiosk\n",
    "/etc/fstab": "/dev/vda / ext4 errors=remount-ro 0 1\n",
    # Nothing starts in the chroot.
    "/usr/sbin/policy-rc.d": "#!/bin/sh\nexit 101\n",
    # Emulation is slow, so there is little to unpack at boot.
    "/etc/initramfs-tools/conf.d/small": "MODULES=list\nRESUME=none\n",
    "/etc/initramfs-tools/modules": "virtio_pci\nvirtio_blk\next4\ncrc32c_generic\n",
}
_PROBE = f"""[Service]
Environment=PYTHONPATH={_TRIAL}
SupplementaryGroups=dialout
TimeoutStartSec=infinity
"""
_SHELL = """[Unit]
Description=A root shell for the trial, on a serial port
[Service]
ExecStart=/bin/sh -c 'stty raw -echo; echo ready; cat | sh'
StandardInput=tty
TTYPath=/dev/ttyS2
"""


def _output(*command: str) -> str:
    return subprocess.run(command, cwd=CHECKOUT, check=True, stdout=subprocess.PIPE, text=True).stdout


def _host_mirror() -> str:
    mirrors = _output("apt-get", "indextargets", "--format", "$(REPO_URI)", "Label: Debian").split()
    expect(mirrors, "this machine's apt names no Debian mirror: give --mirror")
    return mirrors[0]


def _host_pip_settings() -> dict[str, str]:
    """The environment's come first in pip's list, and win."""
    lines = (
        line.partition("=") for line in _output(sys.executable, "-m", "pip", "config", "list").splitlines()
    )
    return {key.rpartition(".")[2]: literal_eval(value) for key, _, value in reversed(list(lines))}


class Image:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.root = folder / "system"
        self.disk = folder / "disk.img"
        self.kernel, self.initrd = self.root / "vmlinuz", self.root / "initrd.img"

    def bootstrap(self, suite: str, mirror: str | None) -> None:
        """A bare system, unless an earlier run has left one."""
        self.folder.mkdir(parents=True, exist_ok=True)
        if not self.root.exists():
            draft = self.folder / "base"
            expect(not draft.exists(), f"{draft} is left from a run that failed: unmount and remove it")
            options = ("--variant=minbase", f"--include={_BARE_SYSTEM}")
            subprocess.run(["debootstrap", *options, suite, draft, mirror or _host_mirror()], check=True)
            draft.rename(self.root)
        if not self._path("/etc/initramfs-tools/conf.d/small").exists():
            for name, text in _SETTINGS.items():
                self._write(name, text)
            self._path("/usr/sbin/policy-rc.d").chmod(0o755)
            self.run("update-initramfs", "-u")

    def install(self, index: str | None, release: str | None = None) -> None:
        """The commands of docs/kiosk-install.md, on this checkout or on the commit of a release."""
        self.copy_source(_SOURCE, release)
        self._path(_PIP_CONFIG).unlink(missing_ok=True)
        if not self._path(_PIP).exists():
            self.run("python3", "-m", "venv", PROGRAM_FOLDER)
        self.run(_PIP, "install", _SOURCE, **self._pip_environment(index))
        # So that it gets the example of the version that is installed.
        self._path(CONFIG).unlink(missing_ok=True)
        self.run(PROGRAM, "kiosk", "install")

    def copy_source(self, folder: str, commit: str | None = None) -> None:
        shutil.rmtree(target := self._path(folder), ignore_errors=True)
        if commit:
            _output("git", "archive", "--output", str(archive := self.folder / "source.tar"), commit)
            target.mkdir(parents=True)
            _output("tar", "-C", str(target), "-xf", str(archive))
            return
        names = _output("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard")
        for name in names.split("\0"):
            if (CHECKOUT / name).is_file():
                (target / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(CHECKOUT / name, target / name)

    def add_rounds(self, count: int) -> None:
        """Played by the installed version, in memory, where a sync is free."""
        if not self._path(DATA).exists():
            self._write(f"{_TRIAL}/seed.py", Path(__file__).with_name("seed.py").read_text("utf-8"))
            play = f"PYTHONPATH={_SOURCE} {PROGRAM_FOLDER}/bin/python {_TRIAL}/seed.py /mnt/data {count}"
            keep = f"chown -R {USER}: /mnt/data && chmod 700 /mnt/data && cp -a /mnt/data {DATA}"
            self.run("sh", "-c", f"mount -t tmpfs tmpfs /mnt && {play} && {keep}")

    def offer_update(self, index: str | None) -> None:
        """This checkout, and the packages that pip would fetch for it if the guest had a network."""
        self.copy_source(NEW_SOURCE)
        project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text("utf-8"))
        wanted = (*project["build-system"]["requires"], *project["project"]["dependencies"], DRIVER)
        self.run(_PIP, "download", "--quiet", "--dest", _WHEELS, *wanted, **self._pip_environment(index))
        self._write(_PIP_CONFIG, f"[install]\nno-index = true\nfind-links = {_WHEELS}\n")

    def pack(self) -> None:
        """Add a PIN and what the trial watches through, and write the disk."""
        self._path(CONFIG).write_bytes(with_pin(self._path(CONFIG).read_bytes(), PIN))
        self._write(f"{_TRIAL}/sitecustomize.py", Path(__file__).with_name("probe.py").read_text("utf-8"))
        self._write(f"/etc/systemd/system/{GAME_UNIT}.d/trial.conf", _PROBE)
        self._write("/etc/systemd/system/trial-shell.service", _SHELL)
        self.run("systemctl", "add-wants", "multi-user.target", "trial-shell.service")
        self.run("apt-get", "clean")
        self.disk.unlink(missing_ok=True)
        subprocess.run(["mke2fs", "-q", "-t", "ext4", "-d", self.root, self.disk, "4G"], check=True)

    def run(self, *command: str, **environment: str) -> None:
        """In the chroot, with mounts and processes of its own, which end with the command."""
        proxies = {name: value for name, value in os.environ.items() if name.lower().endswith("_proxy")}
        subprocess.run(
            ["unshare", "--mount", "--pid", "--fork", "--mount-proc", f"--root={self.root}", *command],
            env={"PATH": "/usr/sbin:/usr/bin:/sbin:/bin", "HOME": "/root", **proxies, **environment},
            stdin=subprocess.DEVNULL,
            check=True,
        )

    def _pip_environment(self, index: str | None) -> dict[str, str]:
        settings, environment = _host_pip_settings(), {}
        if index := index or settings.get("index-url"):
            environment["PIP_INDEX_URL"] = index
        if certificates := settings.get("cert"):
            environment["PIP_CERT"] = "/root/index.crt"
            shutil.copy(certificates, self._path(environment["PIP_CERT"]))
        return environment

    def _path(self, name: str) -> Path:
        return self.root / name.lstrip("/")

    def _write(self, name: str, text: str) -> None:
        self._path(name).parent.mkdir(parents=True, exist_ok=True)
        self._path(name).write_text(text, encoding="utf-8")
