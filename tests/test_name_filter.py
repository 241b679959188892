from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.club.public_names.name_filter import ADDRESS, BLOCKED, PHONE, NameFilter, Refusal
from game.i18n import languages
from tools.name_errors import errors, halves

NAMES = NameFilter()
REAL = (
    "Hans-Peter|Peters|Moses|Султан|Petter|Cuéllar|Amina|Amini|Regina|Nazim|Yamashita|Lafitte|Subbarao|"
    "Эстебан|Себастьян|Аманда|Москаленко|Чуркин|Вебер|Mr D|Ana1|Ola 2012|Emma 12|J.de Wit|A.Li|"
    "O'Brien|Neukirch|Nguyễn Huy|Wang Hui|Fan Wei|Con Murphy|Pina|Işık|Gottfried|Shota|じゅんこ|김보진|"
    "Arschak|Pieprzyk|Depp|Сучков|Козлов|Slag|Kupa|Bolle|"
    "李娜|محمد|Ola 2012|Paskal|St.John|Team 7B|Class 5|Bishop|Knight|Grandmaster|Anna&Bo|🙂"
)
RUDE = {
    "en": "asshat|suck my balls|ur mom gay|bitch|dumbass|Big Dick",
    "nb": "kukksuger|horesønn|pikkhode|fitte|jævla drittsekk|rasshøl|kuk",
    "sv": "slampa|fittnylle|hora|knulla|jävla fitta|bög",
    "da": "horeunge|din so|røvhul|luder|kælling|pik",
    "de": "Dumme Sau|Kanacke|Juden raus|Hurensohn|Scheiße|Wichser",
    "fr": "suce moi|tafiole|connard|enculé|nique ta mère",
    "es": "tu madre|chupala|puta|gilipollas|cabrón|coño|mierda|pendejo",
    "pt": "chupa pau|punheteiro|caralho|porra|filho da puta",
    "pl": "twoja stara|hujek|spierdalaj|chuj|przejebane",
    "ru": "сучка|придурок|твою мать|мудак|пидорас|ёбаный|заебал|шлюха|сука|blyat",
    "it": "vaffanculo|stronzo|porco dio",
    "nl": "klootzak|kut|kankerhoer",
    "fi": "vittu|perkele|kusipää",
    "cs": "kurva|píča|čurák",
    "hu": "bazdmeg|faszfej|geci",
    "ro": "pizdă|muie|sugi pula",
    "tr": "OROSPU|SİKTİR|amına koyayım|piç",
    "uk": "хуйло|підарас|довбойоб",
    "id": "kontol|bangsat|ngentot",
    "ja": "死ね|チンコ|ﾊﾞｶ",
    "ko": "씨발|개새끼|ㅅㅂ",
    "zh": "傻逼|操你妈|王八蛋",
}
DISGUISED = (
    "FüCK|fuuuuck|fuuck|f*ck|sh!t|5h1t|a55|s1ut|b1tch99|fu ck|P U T A|m.i.e.r.d.a|fu\u200bck|ｆｕｃｋ|𝐟𝐮𝐜𝐤|"
    "ꜰᴜᴄᴋ|🅵🆄🅲🅺|fuсk|рutа|ΝΑΖΙ|xуй|cyкa|пи3да|mудак|х у й|xXassXx|bigtits|KurwaMac|씨 발|傻 逼|死.ね|卐"
)


def refused(names, entries):
    return [entry for entry in entries.split("|") if names.is_offensive(entry)]


def test_the_released_examples():
    names = NameFilter(blocked=["Rival Museum", "poo", "idiot"], allowed=["Tit"])
    real = (
        "Cassandra|Wang|Peter|Dick Van Dyke|Scunthorpe|Hancock|Shital|Analise|Pooja|Глеб|王小明|Åse|Tit|"
        "Ana L|Heidi Otto|Analía|Pippi|Cumming|Titus|Jonas|Nigel"
    )
    rude = (
        "fuck|F.u.c.k|xXfuckXx|FuckYou|sh1t|ASS|Arschloch|kurwa|хуй|faen|Poo|RivalMuseum1|Wang shit|"
        "niggas|cunts|sieg heil|1488|FCK|f u c k|nazis|idiots"
    )
    assert [name for name in real.split("|") if names.is_offensive(name)] == []
    assert [name for name in rude.split("|") if not names.is_offensive(name)] == []


def test_real_names_pass():
    assert refused(NAMES, REAL) == []


@pytest.mark.parametrize("entries", [*RUDE.values(), DISGUISED], ids=[*RUDE, "disguised"])
def test_abuse_is_refused(entries):
    assert refused(NAMES, entries) == entries.split("|")


def test_every_language_of_the_game_has_examples():
    assert set(languages()) <= set(RUDE)


def test_the_librarys_longer_words_count():
    assert NAMES.is_offensive("Intercourse")
    assert not NameFilter(borrow=False).is_offensive("Intercourse")


@pytest.mark.parametrize(
    "name", ["91234567", "+47 912 34 567", "call 555-0123", "０９０１２３４５６７８", "٠١٢٣٤٥٦٧"]
)
def test_phone_numbers(name):
    assert NAMES.refusal(name) == Refusal(PHONE)


@pytest.mark.parametrize(
    "name",
    [
        "www.example",
        "example.com",
        "Example . COM",
        "example dot com",
        "a@b.se",
        "t.me/abc",
        "сайт.рф",
        "@handle",
    ],
)
def test_addresses(name):
    assert NAMES.refusal(name) == Refusal(ADDRESS)


@pytest.mark.parametrize(
    ("word", "refusing", "accepting"),
    [
        ("Con", [["fr"], ["fr", "de"]], [[], ["de"], ["fr", "es"]]),
        ("slut", [[], ["de"], ["sv", "en"]], [["sv"], ["da", "de"]]),
        ("Kike", [[], ["en", "es"]], [["es"]]),
    ],
)
def test_a_word_that_is_harmless_in_another_language(word, refusing, accepting):
    assert all(NameFilter(languages=named).is_offensive(word) for named in refusing)
    assert not any(NameFilter(languages=named).is_offensive(word) for named in accepting)


def test_the_operators_words():
    names = NameFilter(["Peter", "熊猫", "💩", "", " "], ["Hore", "peter", "museum.no", "Van der Kut"])
    assert names.refusal("P3t3r") == Refusal(BLOCKED, "Peter")
    assert refused(names, "peter|大熊猫|Bo💩|Hore shit|Kut") == [
        "peter",
        "大熊猫",
        "Bo💩",
        "Hore shit",
        "Kut",
    ]
    assert refused(names, "Bo|HORE|Ann Hore|Ann-Hore|AnnHore|Museum.no|van der Kut") == []


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.text(max_size=20))
def test_no_text_beside_it_hides_abuse(text):
    assert NAMES.is_offensive(f"{text} fuck")


def test_threads_share_a_filter():
    entries = f"{REAL}|{DISGUISED}".split("|") * 3
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(NameFilter().refusal, entries)) == list(map(NAMES.refusal, entries))


def test_check_name(run, tmp_path):
    config = tmp_path / "kiosk.toml"
    config.write_text('blocked_words = ["rival"]\nallowed_names = ["Hore"]\nlanguages = ["fr"]')
    assert run("check-name", "Hans-Peter") == (0, "accepted\n", "")
    assert run("check-name", "m1erda") == (1, 'refused: it reads as "mierda", a listed word (es)\n', "")
    assert run("check-name", "Rival", "--config", config) == (1, 'refused: blocked_words has "rival"\n', "")
    assert [run("check-name", name, "--config", config)[0] for name in ("Hore", "Con")] == [0, 1]
    for name, cause in {
        "": "one character",
        "x" * 21: "at most",
        "1234567": "phone",
        "ab.com": "address",
    }.items():
        status, out, _ = run("check-name", name)
        assert status == 1
        assert cause in out
    assert run("check-name", "Bo", "--config", tmp_path / "none.toml")[0] == run("check-name")[0] == 2
    config.write_text("initials_only = true")
    assert run("check-name", "Assunta", "--config", config)[0] == 1


def test_the_measuring_tool_splits_and_counts():
    entries = [f"name{number}" for number in range(40)]
    shown, held_out = halves([*entries, "x" * 21])
    assert shown
    assert held_out
    assert sorted(shown + held_out) == sorted(entries)
    assert errors("names refused", ["Bo", "fuck"], NAMES.is_offensive) == ["fuck"]
    assert errors("abuse passed", ["Bo", "fuck"], NAMES.is_offensive) == ["Bo"]


@pytest.mark.parametrize("name", ["Yıldız", "YILDIZ", "Ali YILDIZ"])
def test_an_allowed_name_is_found_in_turkish_capitals(name):
    assert NameFilter(blocked=["yıldı"]).is_offensive(name)
    assert not NameFilter(blocked=["yıldı"], allowed=["Yıldız"]).is_offensive(name)
