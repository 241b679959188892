"""Japanese, Chinese, Korean and Turkish: line breaks, fonts, capitals and typing."""

from functools import reduce

import pygame
import pytest

from game import i18n
from game.logic.coach.roster import Fate, Listed, plan
from game.logic.players.names import same_name
from game.logic.players.spelling import combined
from game.typesetting import families, regional_fonts
from game.typesetting.line_breaks import pieces, wrapped
from game.ui.engine import fonts

ROWS = {
    "ja": "あかさたなはまやらわ|いきしちにひみゆりを|うくすつぬふむよるん|"
    "えけせてねへめーれ゛|おこそとのほも小ろ゜",
    "ko": "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ|ㅁㄴㅇㄹㅎㅗㅓㅏㅣ|ㅋㅌㅊㅍㅠㅜㅡ",
    "tr": "qwertyuıopğü|asdfghjklşi|zxcvbnmöç",
}


@pytest.fixture(autouse=True)
def _fonts():
    pygame.font.init()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Two words", "Two |words"),
        ("记住“王”，再摆好。", "记|住|“王”，|再|摆|好。"),
        ("「キング」を12個、ちょっと", "「キング」|を|12個、|ちょっ|と"),
        ("导入PGN文件", "导|入|PGN|文|件"),
        ("기물을 기억하세요", "기물을 |기억하세요"),
        ("この駒を\u200b覚えよう", "この駒を|覚えよう"),
    ],
)
def test_where_a_line_may_end(text, expected):
    assert pieces(text) == expected.split("|")


@pytest.mark.parametrize(
    ("room", "expected"),
    [
        (22, "Quick questions.|Sixty seconds."),
        (26, "Study 8 s · Solve 1 s ·|Streak 6"),
        (22, "See how each of|them does."),
        (20, "Gespielt am 28. Mai|um drei Uhr"),
        (18, "Yes. A second line|must still fit in"),
        (22, "To be removed: 6.|The name is banned."),
        (9, "Two short|words"),
    ],
)
def test_a_line_ends_with_a_thought_and_leaves_no_word_alone(room, expected):
    assert "|".join(wrapped(expected.replace("|", " "), room, len)) == expected


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("ja", "駒の位置を覚えて、「完了」を押します。もう一度、やってみよう！"),
        ("zh", "记住棋子（共6个），然后摆好。准备好了吗？"),
    ],
)
def test_a_text_without_spaces_wraps_whole_at_every_width(language, text):
    for room in range(100, 300, 7):
        lines, _, clipped = fonts.fit(text, (20,), False, (room, 900), True, language)
        assert ("".join(lines), clipped) == (text, False)
        assert len(lines) > 1
        assert not [line for line in lines if line[0] in "、。，！？」）っ" or line[-1] in "「（"]


@pytest.mark.parametrize(
    ("text", "language", "font"),
    [
        ("直角", "ja", "ja"),
        ("直角", "zh", "zh"),
        ("直角", "ko", "ko"),
        ("简体中文", "en", "zh"),
        ("直子さん", "zh", "ja"),
        ("민ㅈ", "ja", "ko"),
    ],
)
def test_a_text_is_drawn_in_one_regional_font(text, language, font):
    assert families.runs(text, language) == [(regional_fonts.FAMILIES[font], text)]


def test_the_regions_and_weights_differ_on_screen():
    drawn = (fonts.render("直", 40, bold, "#FFFFFF", code) for code in ("ja", "zh") for bold in (False, True))
    assert len({pygame.image.tobytes(picture, "RGBA") for picture in drawn}) == 4


def test_other_languages_open_no_such_font(monkeypatch):
    opened, table = set(), families.coverage
    monkeypatch.setattr(families, "coverage", lambda family: opened.add(family) or table(family))
    families.family_of.cache_clear()
    families.runs("Їжак, Ștefan – “İpek”…", "uk")
    assert opened == {families.family_of("a")}


@pytest.mark.parametrize(
    ("keys", "text"),
    [
        ("ㄱㅣㅁㅁㅣㄴㅅㅜ", "김민수"),
        ("ㅎㅏㄴㅏ", "하나"),
        ("ㅊㅗㅣㅇㅜㅓㄴㅎㅡㅣ", "최원희"),
        ("ㄷㅏㄹㄱ", "닭"),
        ("ㅅㅡㄹㄱㅣ", "슬기"),
        ("ㅇㅏㅃㅏ ㅏ", "아빠 ㅏ"),
        ("し゛ゆ小ん", "じゅん"),
        ("ホ゛゜か゛゛つ小小", "ポかつ"),
        ("゛小あ゜A゛", "あA"),
    ],
)
def test_keys_combine(keys, text):
    assert reduce(lambda typed, key: typed[:-1] + combined(typed[-1:], key), keys, "") == text


@pytest.mark.parametrize(
    ("language", "keys", "text"),
    [
        ("ja", "け゛ん ^シ゛ユ小ン", "げん ジュン"),
        ("ko", "ㅇㅏ^ㅃㅏㄹ", "아빨"),
        ("tr", "İlık Iş^İ", "İlık Işİ"),
    ],
)
def test_a_name_is_tapped_on_the_keys(start, monkeypatch, language, keys, text):
    """`^` is Shift."""
    tr = i18n.Translator("en")
    tr.code = language
    tr._texts["keyboard.letters"] = ROWS[language]
    game = start(player="Åse", size=(800, 480))
    monkeypatch.setattr(type(game.app.context), "tr", tr)
    game.use("players", "add")
    game.wait()
    for key in keys:
        game.wait()
        if control := {"^": "key.shift", " ": "key.space"}.get(key):
            game.tap(control)
        else:
            at = pygame.Rect([label.area for label in game.view.labels if label.text == key][-1]).center
            game.frame(game.finger(pygame.FINGERDOWN, at), game.finger(pygame.FINGERUP, at))
    assert game.app.stage.scene.entry.get_text() == text


def test_turkish_names_are_compared_without_case():
    assert all(map(same_name, ("IŞIK", "İpek", "IVAN"), ("ışık", "ipek", "ivan")))
    assert not same_name("Sıla", "Sila")
    assert [row.fate for row in plan([Listed("IŞIL", True)], {"": {"1": "Işıl"}})] == [Fate.KNOWN]


@pytest.mark.parametrize(
    ("tag", "code"),
    [("zh_CN.UTF-8", "zh"), ("zh-Hans-SG", "zh"), ("ja_JP.eucJP", "ja"), ("in_ID", "id"), ("TR_tr", "tr")],
)
def test_a_systems_tag_finds_its_language(monkeypatch, tag, code):
    monkeypatch.setattr(i18n, "languages", lambda: ["en", "id", "ja", "tr", "zh"])
    assert i18n.match_language(tag) == code
