"""Tells Windows-1250, 1251 and 1252 apart, by which letters belong together.

Statistical detectors take a few Norwegian names for Czech, and a few names are all that a chess file has.
"""

import re
from collections import Counter

_WORD = re.compile(rb"[A-Za-z0-9:\x80-\xff]+")
_MOST_WORDS = 1000
_CYRILLIC = re.compile(
    r"(?<![a-zA-Z])[а-яёіїєґўА-ЯЁІЇЄҐЎ]{3,}(?![a-zA-Z])|^[а-яА-Я]{2}$|(?:Кр|[КФЛС])[a-h1-8]?[x:х]?[a-hасе][1-8]"
)
_LATIN = re.compile(r"[a-zA-Z][À-ÖØ-öø-ÿŠšŽžŒœ³¹¿]|[À-ÖØ-öø-ÿŠšŽžŒœ£¯][a-zA-Z]")
_CONSONANT = "[b-df-hj-np-tv-xz]"
_CENTRAL = re.compile(
    "|".join(
        (
            r"[^\W\d]{2}[łążľ]|[^\W\d][łążľş][^\W\d]|^[łľş][^\W\d]{2}|^(?:są|że|już|şi)$|[^\W\d][ťź]|[ťź][^\W\d]",
            r"ś(?![ui])[^\W\d]|[aeiouy]ś$|[aeiouyś]ć|ći|^ćw",
            r"[aeoyáí]č|č[aeiouáíěů]|ič(?:$|[kn][^e])|^č[lt]",
            r"[aeiouáí]ř|ř[aáíěéou]|[ptk]ř[ei]|ě[^\W\d]|[nvmtb]ě$|ů[^\W\d]|[kcnlhr]ů$",
            r"[st]ęp|[bmnrt]ę$|ő(?!e)|[tzy]ű|[gnvzţ]ă$|ň[ko]|č[kn][aiouí]|đe[nl]|eđu",
            rf"[ijz]ę|[kw]ę$|ę[dkgbłz]|ń(?:$|{_CONSONANT})|ă(?!s$){_CONSONANT}|[cdtrls]ă$|[^\W\d]ţ[ieă]|^đ[a-z]|[zeá]ň$",
        )
    )
)
_WESTERN = re.compile(
    "|".join(
        (
            rf"[åà]|(?:^|{_CONSONANT})[æø](?:{_CONSONANT}|y|$)|œ[ui]|^è$|(?:i|{_CONSONANT})è(?:{_CONSONANT}{{1,2}}e|s$|qu)",
            r"[aeiou]ñ[aeiouáéíó]|ã[oe]|õe|[oi]ù$|(?<![ijz])ê(?:[mtnv]|s$)|[ao]ï|^ó?þ|^ecrã|[aeiouóá]ð(?:$|u?r)",
        )
    )
)


class Evidence:
    """What the words so far say of a file's code page. Without a sign, it is Windows-1252."""

    def __init__(self) -> None:
        self._votes: Counter[str] = Counter()

    def weigh(self, data: bytes) -> None:
        words = dict.fromkeys(word[:40].strip(b":") for word in _WORD.findall(data) if not word.isascii())
        for word in list(words)[:_MOST_WORDS]:
            central, cyrillic, western = (word.decode(f"cp{page}", "replace") for page in (1250, 1251, 1252))
            if _CYRILLIC.search(cyrillic):
                self._votes["cyrillic"] += 1
            else:
                self._votes["latin"] += bool(_LATIN.search(western))
                self._votes["central"] += bool(_CENTRAL.search(central.lower()))
                self._votes["western"] += bool(_WESTERN.search(western.lower()))

    @property
    def code_page(self) -> str:
        if self._votes["cyrillic"] > self._votes["latin"] / 2:
            return "cp1251"
        return "cp1250" if self._votes["central"] > self._votes["western"] else "cp1252"
