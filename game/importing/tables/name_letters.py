"""Whether decoded text could be names. A class list is often too short for chardet alone."""

import re

_WORD = re.compile(r"[^\x00-@\[-`{-\x7f\s’‘“”„–—•…°№«»，、；：（）・·]+")
_ALPHABETS = (
    "àáâãäåæçèéêëìíîïñòóôõöøùúûüÿßœšžºª",
    "áčďéěíňóřšťúůýžäöü",
    "ąćęłńóśźżäöüé",
    "áéíóöőúüűä",
    "ăâîşţáéöü",
    "çğıöşüâîû\u0307",
)
_SCRIPTS = (
    *(re.compile(f"[a-z{letters}]+") for letters in _ALPHABETS),
    re.compile("[а-яёєіїґ]+"),
)
_WIDE_SCRIPTS = (
    re.compile("[\u3005\u3040-\u30ff\u4e00-\u9fff]+"),
    re.compile("[\uac00-\ud7a3]+"),
)
_FAMILY_NAMES = (
    "王李张刘陈杨黄赵吴周徐孙马朱胡郭何高林罗郑梁谢宋唐许韩冯邓曹彭曾肖田董袁潘于蒋蔡姓"
    "김이박최정강조윤장임한오서신권황안송류전홍고문양손배백허유남심노하성"
    "佐鈴高田伊渡山中小加吉松井木林斎清森池橋石前藤後近村長氏名"
)
"""How the commonest Chinese, Korean and Japanese names start, and their headings."""


def likeness(text: str) -> float:
    """How much the words beyond ASCII look like names of one language: 0 to 1, and more for known names."""
    if not (words := [word for word in _WORD.findall(text) if not word.isascii()][:300]):
        return 0
    cased = [word.lower() for word in words if word.istitle() or word.islower() or word.isupper()]
    spelled = (sum(bool(script.fullmatch(word)) for word in cased) for script in _SCRIPTS)
    written = (
        sum(1 + (word[0] in _FAMILY_NAMES) for word in words if script.fullmatch(word))
        for script in _WIDE_SCRIPTS
    )
    return max(*spelled, *written) / len(words)
