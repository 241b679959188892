"""Sees through disguises: the ways in which a name can be read, each as a row of plain words."""

import re
import unicodedata

_UNSEEN = re.compile("[\u115f\u1160\u3164\uffa0\ufe00-\ufe0f]")
_ACCENTS = re.compile("[\u0300-\u036f\u1ab0-\u1aff\u1dc0-\u1dff\u20d0-\u20ff]")
_CYRILLIC = re.compile("[а-я]")
_PLAIN_LETTERS: dict[int, int | str] = {
    **str.maketrans("øłđðıħŧƒᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘʀꜱᴛᴜᴠᴡʏᴢɑɡ", "olddihtfabcdefghijklmnoprstuvwyzag"),
    **{ord("æ"): "ae", ord("œ"): "oe"},
    # Katakana as hiragana; then the letters in black circles, black squares and flags.
    **{code: code - 0x60 for code in range(0x30A1, 0x30F7)},
    **{first + i: ord("a") + i for first in (0x1F150, 0x1F170, 0x1F1E6) for i in range(26)},
}
_DIGITS = str.maketrans("01345789@$!|€¢", "oieastbgasiiec")
_AS_LATIN = str.maketrans("авеіјкмнорстухѕԁһαβεζηικμνορτυχ", "abeijkmhopctyxsdhabezhikmnoptux")
_AS_CYRILLIC = str.maketrans("abcehikmnoprtuxy0346@αεκορπχ", "авсенікмпоргтихуозчбааекорпх")
_WORD = re.compile(r"[^\W_]+")
_LETTERS = re.compile(r"[^\W\d_]+")
_STRETCHED = re.compile(r"(\w)\1{2,}")
_ONE_AS_L = re.compile(r"[1|](?=[^\W\d])")
_MASK = re.compile(r"(?<=\w)[*#](?=\w)")

Reading = tuple[str, ...]


def visible(text: str) -> str:
    """Ordinary letters for wide, circled and bold ones, and nothing for what takes no room."""
    text = unicodedata.normalize("NFKC", _UNSEEN.sub("", text))
    return "".join(character for character in text if unicodedata.category(character) != "Cf")


def folded(text: str) -> str:
    """Lower case without accents. Hangul and the voicing marks of kana stay whole."""
    text = text.casefold()
    if text.isascii():
        return text
    bare = _ACCENTS.sub("", unicodedata.normalize("NFD", text))
    return unicodedata.normalize("NFC", bare).translate(_PLAIN_LETTERS)


def key(entry: str) -> str:
    """A listed word or phrase as it stands in a reading."""
    return "".join(_WORD.findall(folded(unicodedata.normalize("NFKC", entry)).translate(_DIGITS)))


def spelled_words(text: str) -> list[str]:
    """The words in lower case with their accents, and CamelCase taken apart."""
    return _LETTERS.findall(_parted(text).casefold().replace("i\u0307", "i"))


def readings(text: str) -> list[Reading]:
    """Each way to read the name: first as written, then with one more disguise undone."""
    texts = dict.fromkeys((folded(text), folded(_parted(text))))
    for one in list(texts):
        if _MASK.search(one):
            texts.update(dict.fromkeys(_MASK.sub(vowel, one) for vowel in "aeiouуи"))
    for one in list(texts):
        if not one.isascii():
            texts[one.translate(_AS_LATIN)] = None
        if _CYRILLIC.search(one):
            texts[one.translate(_AS_CYRILLIC)] = None
    for one in list(texts):
        texts[one.translate(_DIGITS)] = None
        texts[_ONE_AS_L.sub("l", one).translate(_DIGITS)] = None
    for one in list(texts):
        # Only three or more: a double letter is spelling, and Petter is not Peter.
        if _STRETCHED.search(one):
            texts.update(dict.fromkeys(_STRETCHED.sub(short, one) for short in (r"\1", r"\1\1")))
    return list(dict.fromkeys(tuple(word.findall(one)) for one in texts for word in (_WORD, _LETTERS)))


def _parted(text: str) -> str:
    return "".join(
        f" {this}" if before.islower() and this.isupper() else this
        for before, this in zip(f" {text}", text, strict=False)
    )
