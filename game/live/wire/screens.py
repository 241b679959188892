"""A device's screen in its language, and those of the way in."""

from functools import lru_cache

from game.colours import disc_colours
from game.i18n import Translator, translator
from game.live.wire import blocks
from game.live.wire.alone_screens import alone_screen
from game.live.wire.blocks import DeviceScreen, Json, button, heading, text
from game.live.wire.live_screens import live_screen
from game.live.wire.sight import Sight
from game.logic.live.seating import DeviceStage, DeviceView, NameOffer
from game.spoken import piece_names

_KEPT_OUT = {DeviceStage.REMOVED: "door", DeviceStage.LOCKED: "lock", DeviceStage.FULL: "people"}


def screen(sight: Sight, language: str, now: int) -> str:
    """The whole screen as a message. Its timers count from `now`, so make it just before it is sent."""
    return _layout(translator(language), sight, now).message(language, sight.turn, sight.ack)


def _layout(tr: Translator, sight: Sight, now: int) -> DeviceScreen:
    view = sight.view
    if view.stage in _KEPT_OUT:
        words = tr(f"device.{view.stage}")
        return DeviceScreen(
            view.stage, words, body=[blocks.emblem(_KEPT_OUT[view.stage]), heading(words, "small")]
        )
    if not view.face:
        return _names(tr, view) if view.stage is DeviceStage.NAMES else _guest(tr, view)
    name, picture = tr(view.face.name), blocks.avatar(view.face.avatar)
    who: Json = {"kind": "who", "name": name, "avatar": picture}
    if view.live:
        return live_screen(tr, sight, view.live, who, now)
    if view.alone:
        return alone_screen(tr, sight, view.alone, who, now)
    title, top = tr("device.joined"), [text(view.group)] if view.group else []
    body: list[Json] = [
        {"kind": "emblem", "avatar": picture},
        heading(name),
        heading(title, "small", "good"),
        text(tr("duel.others")),
    ]
    actions = [button("not_me", tr("device.not_me"))] * view.may_switch
    return DeviceScreen(
        "lobby", title, top, None, body, [*actions, button("alone", tr("device.alone"), "person")]
    )


def _names(tr: Translator, view: DeviceView) -> DeviceScreen:
    title, top = tr("who.title"), [text(view.group)] if view.group else []
    guest = button("guest", tr("players.unnamed"), "person")
    return DeviceScreen("names", title, top, None, [heading(title), _name_cards(tr, view.names)], [guest])


@lru_cache(maxsize=8)
def _name_cards(tr: Translator, names: tuple[NameOffer, ...]) -> Json:
    """Each name that is taken sends the same list to all who are still choosing."""
    colours = disc_colours([offer.face.avatar for offer in names])
    cards = (
        {
            **button(f"name.{player}", tr(face.name), disabled=taken),
            **blocks.given(avatar=blocks.avatar(face.avatar, colour), note=taken and tr("device.taken")),
        }
        for (player, face, taken), colour in zip(names, colours, strict=True)
    )
    return blocks.choices(tr("players.title"), cards)


def _guest(tr: Translator, view: DeviceView) -> DeviceScreen:
    title = tr("device.pick_avatar")
    cards = (
        {**button(f"avatar.{letter}", piece_names(tr)[letter], bare=True), "avatar": blocks.avatar(letter)}
        for letter in view.avatars
    )
    body = [
        heading(tr(view.nickname or "players.unnamed"), tone="accent"),
        blocks.buttons(button("nickname", tr("device.another_name"), "retry")),
        heading(title, "small"),
        blocks.choices(title, cards),
    ]
    top = [text(tr("players.unnamed")), *[blocks.close_button(tr)] * bool(view.names)]
    return DeviceScreen("guest", title, top, None, body)
