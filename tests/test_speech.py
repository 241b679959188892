"""The speech thread, the choice of a voice, and the real Speech Dispatcher."""

import os
import queue
import shutil
import subprocess
import sys
import threading
import time
from pathlib import Path

import pytest

from game.kiosk.install.tree import FILES_FOLDER
from game.system import speech_thread
from game.system.speech import Utterance, in_turn
from game.system.speech_thread import SpeechThread, system_speaker
from game.system.voices import SystemVoice, voice_for

PATIENCE = 30


def words(text, interrupts=True, language="en", speed=100):
    return Utterance(text, language, speed, 1.0, interrupts)


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


class Service:
    is_screen_reader, stops_queue = False, True

    def __init__(self):
        self.heard, self.answers, self.dead = queue.Queue(), threading.Event(), False
        self.answers.set()

    def has_voice(self, language):
        return language == "en"

    def speak(self, utterance):
        if self.dead:
            raise OSError("gone")
        self.heard.put(utterance.text)
        self.answers.wait()

    def stop(self):
        return

    def next(self):
        return self.heard.get(timeout=PATIENCE)


@pytest.fixture
def service():
    return Service()


@pytest.fixture
def speaker(service):
    speaker = SpeechThread(lambda: service, pytest.fail)
    yield speaker
    service.answers.set()
    speaker.close()


def test_a_service_that_hangs_holds_up_no_call_and_then_gets_only_the_latest(speaker, service):
    service.answers.clear()
    speaker.speak(words("First"))
    assert service.next() == "First."
    for number in range(1000):
        speaker.speak(words(f"Text {number}"))
    speaker.speak(words("And\0 more\n.\nof it!", interrupts=False))
    assert speaker.has_voice("en")
    service.answers.set()
    assert service.next() == "Text 999. And more . Of it!"


def test_where_stop_spares_the_queue_a_text_waits_for_its_turn_and_can_be_dropped(speaker, service):
    service.stops_queue = False
    speaker.speak(words("A long speech", speed=1))
    assert service.next() == "A long speech."
    speaker.speak(words("Stale", interrupts=False))
    with pytest.raises(queue.Empty):
        service.heard.get(timeout=0.1)
    speaker.speak(words("New", speed=1000))
    assert service.next() == "New."
    speaker.speak(words("Next", interrupts=False))
    assert service.next() == "Next."


def test_a_language_without_a_voice_is_not_read_in_another(speaker, service):
    speaker.speak(words("Hei", language="nb"))
    until(lambda: speaker.has_voice("nb") is False)
    speaker.speak(words("Hello"))
    assert service.next() == "Hello."


def test_a_service_that_died_is_reported_and_reached_anew():
    dead, fresh, reports = Service(), Service(), []
    dead.dead = True
    speaker = SpeechThread(iter((dead, fresh)).__next__, reports.append)
    speaker.speak(words("Lost"))
    until(lambda: reports)
    speaker.speak(words("Found"))
    assert (fresh.next(), len(reports)) == ("Found.", 1)
    speaker.close()


def test_without_the_library_there_is_no_voice_until_a_later_try_finds_one(service, monkeypatch):
    installed = []
    speaker = SpeechThread(lambda: installed[0], pytest.fail)
    until(lambda: speaker.has_voice("en") is False)
    installed.append(service)
    monkeypatch.setattr(speech_thread, "RETRY_SECONDS", 0)
    speaker.speak(words("Hello"))
    assert (service.next(), speaker.has_voice("en")) == ("Hello.", True)
    speaker.close()


def test_a_run_without_sound_has_no_real_speaker(monkeypatch):
    assert not isinstance(system_speaker(print), SpeechThread)
    monkeypatch.delenv("SDL_AUDIODRIVER")
    monkeypatch.setenv("CHESS_MEMORY_VOICE", "off")
    assert not isinstance(system_speaker(print), SpeechThread)
    monkeypatch.delenv("CHESS_MEMORY_VOICE")
    speaker = system_speaker(print)
    speaker.stop()
    speaker.close()
    assert isinstance(speaker, SpeechThread)
    assert "prism" not in sys.modules


@pytest.mark.parametrize(
    ("language", "tags", "usual", "chosen"),
    [
        ("en", "af en-029 en-US en-GB", 0, "en-GB"),
        ("en", "en-US en-AU", 1, "en-AU"),
        ("fr", "fr-BE fr-FR", None, "fr-FR"),
        ("de", "en-US de_AT", 0, "de_AT"),
        ("pt", "pt pt-BR", None, "pt-BR"),
        ("nb", "nl no-NO", None, "no-NO"),
        ("zh", "yue cmn cmn-LATN-PINYIN", None, "cmn-LATN-PINYIN"),
        ("zh", "zh-HK zh-TW", 0, "zh-TW"),
        ("ko", "kok en", 0, None),
        ("fi", "", None, None),
    ],
)
def test_the_voice_for_a_language(language, tags, usual, chosen):
    index = voice_for(language, [SystemVoice("", tag) for tag in tags.split()], usual)
    assert (None if index is None else tags.split()[index]) == chosen


@pytest.mark.skipif(not shutil.which("espeak-ng"), reason="needs espeak-ng")
def test_espeak_pauses_between_a_piece_and_the_next_square():
    text = in_turn(["In hand: white knight. b5, empty", "e4"])
    clauses = subprocess.check_output(["espeak-ng", "-v", "en-gb", "-q", "-x", text], text=True)
    assert [len(clause.split()) for clause in clauses.strip().splitlines()] == [2, 2, 2, 1, 2]


def test_espeak_is_no_voice_for_japanese():
    voices = [SystemVoice("Japanese (espeak-ng)", "ja"), SystemVoice("Kyoko", "ja-JP")]
    assert (voice_for("ja", voices[:1], 0), voice_for("ja", voices, 0)) == (None, 1)


_SPEAK = """
import sys
from game.system.speech import Utterance
from game.system.speech_thread import system_speaker
speaker = system_speaker(print)
speaker.speak(Utterance("Wo stand der König?", "de", 100, 1.0, True))
sys.stdin.read()
print(speaker.has_voice("de"), speaker.is_screen_reader)
speaker.close()
"""


@pytest.mark.skipif(
    not (
        shutil.which("speech-dispatcher") and Path("/usr/lib/speech-dispatcher-modules/sd_espeak-ng").exists()
    ),
    reason="needs speech-dispatcher and speech-dispatcher-espeak-ng",
)
def test_speech_dispatcher_makes_sound_with_a_kiosks_config(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sd")
    socket, sound = folder / "socket", folder / "sound.raw"
    shutil.copy(FILES_FOLDER / "speechd.conf", folder)
    (folder / ".asoundrc").write_text(f'pcm.!default {{ type file; slave.pcm null; file "{sound}" }}')
    environment = {"PATH": os.environ["PATH"], "HOME": str(folder), "XDG_RUNTIME_DIR": str(folder)}
    environment |= {"SPEECHD_ADDRESS": f"unix_socket:{socket}", "SPEECHD_CMD": "/bin/false"}
    command = ["speech-dispatcher", "--run-single", "--timeout", "0", "-C", folder, "-S", socket]
    with subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL) as daemon:
        try:
            until(socket.exists)
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
            checkout = Path(__file__).parents[1]
            with subprocess.Popen(
                [sys.executable, "-c", _SPEAK], env=environment, cwd=checkout, **pipes
            ) as game:
                until(lambda: sound.exists() and len(set(sound.read_bytes())) > 200)
                assert game.communicate(timeout=PATIENCE)[0] == "True False\n"
            assert game.returncode == 0
        finally:
            daemon.kill()
