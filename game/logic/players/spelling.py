"""What the keys of an on-screen keyboard write: capitals, kana with their marks, and Korean syllables."""

import unicodedata

SMALL_KEY = "小"
_VOICE_KEYS = {"゛": "\u3099", "゜": "\u309a"}
_LARGE_KANA, _SMALL_KANA = (
    "あいうえおつやゆよわアイウエオツヤユヨワ",
    "ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮ",
)
_OTHER_SIZE = str.maketrans(_LARGE_KANA + _SMALL_KANA, _SMALL_KANA + _LARGE_KANA)
_TO_KATAKANA = ord("ア") - ord("あ")

# In Unicode's order, from which a syllable's number is worked out.
_INITIALS = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ"
_VOWELS = "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ"
_FINALS = ("", *"ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ")
_TRIPLES = "ㅗㅏㅘ ㅗㅐㅙ ㅗㅣㅚ ㅜㅓㅝ ㅜㅔㅞ ㅜㅣㅟ ㅡㅣㅢ ㄱㅅㄳ ㄴㅈㄵ ㄴㅎㄶ ㅂㅅㅄ"
_TRIPLES += " ㄹㄱㄺ ㄹㅁㄻ ㄹㅂㄼ ㄹㅅㄽ ㄹㅌㄾ ㄹㅍㄿ ㄹㅎㅀ"
_JOINED = {triple[:2]: triple[2] for triple in _TRIPLES.split()}
_PARTED = {joined: pair for pair, joined in _JOINED.items()}
_SHIFTED_JAMO = str.maketrans("ㄱㄷㅂㅅㅈㅐㅔ", "ㄲㄸㅃㅆㅉㅒㅖ")


def upper(text: str, language: str) -> str:
    """Turkish keeps the dot on its i."""
    return (text.replace("i", "İ") if language == "tr" else text).upper()


def is_kana(character: str) -> bool:
    return "ぁ" <= character <= "ヺ"


def shifted(key: str, language: str) -> str:
    """The capital, the katakana or the doubled jamo."""
    if "ぁ" <= key <= "ゖ":
        return chr(ord(key) + _TO_KATAKANA)
    capital = upper(key, language).translate(_SHIFTED_JAMO)
    return capital if len(capital) == 1 else key


def combined(last: str, key: str) -> str:
    """What stands in place of the character before the caret, which may be none, after this key."""
    if key == SMALL_KEY:
        return last.translate(_OTHER_SIZE)
    if mark := _VOICE_KEYS.get(key):
        plain = unicodedata.normalize("NFD", last)[:1]
        voiced = unicodedata.normalize("NFC", plain + mark)
        return last if not is_kana(last) or len(voiced) > 1 else plain if voiced == last else voiced
    if last and last in _INITIALS and key in _VOWELS:
        return _syllable(last, key)
    return _continued(last, key) if "가" <= last <= "힣" else last + key


def _syllable(initial: str, vowel: str, final: str = "") -> str:
    start = _INITIALS.index(initial) * len(_VOWELS) + _VOWELS.index(vowel)
    return chr(ord("가") + start * len(_FINALS) + _FINALS.index(final))


def _continued(syllable: str, key: str) -> str:
    start, end = divmod(ord(syllable) - ord("가"), len(_FINALS))
    initial, vowel, final = _INITIALS[start // len(_VOWELS)], _VOWELS[start % len(_VOWELS)], _FINALS[end]
    if key not in _VOWELS:
        longer = _JOINED.get(final + key, final + key)
        return _syllable(initial, vowel, longer) if longer in _FINALS else syllable + key
    if final:
        # A vowel takes the last consonant with it into a new syllable.
        consonants = _PARTED.get(final, final)
        return _syllable(initial, vowel, consonants[:-1]) + _syllable(consonants[-1], key)
    return _syllable(initial, _JOINED[vowel + key]) if vowel + key in _JOINED else syllable + key
