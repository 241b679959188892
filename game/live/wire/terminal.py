"""The host's end of one device: it turns touches into commands, each once and only in its turn."""

import secrets

from game.club.live.room import Room
from game.live.wire.keys import command_for
from game.live.wire.messages import (
    Input,
    KeyPressed,
    PieceDragged,
    PiecePut,
    SquareTapped,
    TilePicked,
    Touched,
)
from game.live.wire.sight import Asking, MarkedMove, Sight, round_in
from game.live.wire.tactics import touch_tactic
from game.logic.commands import Command, Leave, Move, PickSquare, Put, StillHere, Submit
from game.logic.live.seating import DeviceView, RoomCommand
from game.logic.live.views import LiveStage
from game.logic.round.hand import tap_on, tiles_of
from game.logic.round.question import QuestionView
from game.logic.round.round_view import Phase, RoundView


def _settled(view: DeviceView) -> DeviceView:
    """Without what changes nothing on screen, so that nothing is sent just before a reveal."""
    if view.live and view.live.handed_in and view.live.stage in (LiveStage.BOARD, LiveStage.SCORING):
        return view._replace(live=view.live._replace(stage=LiveStage.SCORING, round=None))
    return view


def _scene_of(view: DeviceView) -> object:
    """What tells one screen from the next. Placing a piece or moving a slider does not change it."""
    live, alone, current = view.live, view.alone, round_in(view)
    return (
        view.stage,
        live and (live.stage, live.number, live.asks_skill),
        alone and (alone.stage, alone.caption, alone.result and alone.result.played.id),
        current and (current.phase, current.phase_started, current.tactic),
    )


def _answer(asked: QuestionView, touched: Touched) -> Command | None:
    match touched:
        case SquareTapped(square):
            return PickSquare(square)
        case TilePicked(letter) | PiecePut(_, letter) if asked.marked is not None:
            return Put(asked.marked, letter)
    return None


class Terminal:
    """Keep one for each token, across its links. It belongs to the thread that owns the room."""

    def __init__(self, room: Room, token: str) -> None:
        self._room, self._token = room, token
        # An input that a page has kept from an earlier room must not find its turn here.
        self._turn, self._ack = secrets.randbelow(2**40), 0
        self._scene: object = None
        self._held: str | None = None
        self._just_picked = False
        self._marked = MarkedMove()
        self._asking: Asking | None = None

    def look(self) -> Sight:
        """What the device should show. Ask after each input too: its `ack` has changed."""
        view, game = self._view(), self._room.game
        on_devices = bool(view.live and game and game.programme.plan.on_devices)
        held, saved = self._held or "", self._room.club.saved
        return Sight(view, self._turn, self._ack, held, self._asking, on_devices, saved, self._marked)

    def obey(self, said: Input, now: int) -> None:
        """Carry out an input, unless it has come before or its screen has gone."""
        if said.serial <= self._ack:
            return
        self._ack, view = said.serial, self._view()
        if said.turn != self._turn:
            return
        if self._asking:
            self._reply(said.touched, now)
        elif (command := command_for(view, said.touched)) is not None:
            self._send(command, now)
        elif current := round_in(view):
            self._play(current, said.touched, bool(view.alone), now)

    def _reply(self, touched: Touched, now: int) -> None:
        match touched:
            case KeyPressed("confirm"):
                self._send(Submit() if self._asking is Asking.EMPTY_BOARD else Leave(), now)
                self._ask(None)
            case KeyPressed("stay"):
                self._ask(None)

    def _play(self, current: RoundView, touched: Touched, may_leave: bool, now: int) -> None:
        match touched:
            case KeyPressed("leave") if may_leave and current.phase is Phase.COUNTDOWN:
                self._send(Leave(), now)
            case KeyPressed("leave") if may_leave:
                self._ask(Asking.LEAVE)
            case _ if current.tactic:
                self._marked, command = touch_tactic(current.tactic, self._marked, touched)
                if command is not None:
                    self._send(command, now)
            case _ if current.question:
                if (answer := _answer(current.question, touched)) is not None:
                    self._send(answer, now)
            case _ if current.phase is Phase.RECALL:
                self._rebuild(current, touched, now)

    def _view(self) -> DeviceView:
        view = _settled(self._room.view(self._token))
        if (scene := _scene_of(view)) != self._scene:
            self._scene, self._held, self._just_picked, self._marked = scene, None, False, MarkedMove()
            # The clocks run on under the question before leaving.
            self._ask(
                self._asking if self._asking is Asking.LEAVE and view.alone and round_in(view) else None
            )
        return view

    def _ask(self, question: Asking | None) -> None:
        self._asking = question
        self._turn += 1

    def _rebuild(self, current: RoundView, touched: Touched, now: int) -> None:
        match touched:
            case KeyPressed("submit") if current.board == dict(current.start):
                self._ask(Asking.EMPTY_BOARD)
            case KeyPressed("submit"):
                self._send(Submit(), now)
            case TilePicked(letter) if letter in tiles_of(current):
                self._held, self._just_picked = letter, True
                self._send(StillHere(), now)
            case SquareTapped(square):
                put, in_hand = tap_on(current, square, self._held, self._just_picked)
                if put:
                    self._held = in_hand
                    self._change(put, now)
            case PiecePut(square, letter):
                self._change(Put(square, letter), now)
            case PieceDragged(origin, target):
                self._change(Put(origin, "") if target is None else Move(origin, target), now)

    def _change(self, command: Put | Move, now: int) -> None:
        self._just_picked = False
        self._send(command, now)

    def _send(self, command: RoomCommand, now: int) -> None:
        self._room.obey(self._token, command, now)
