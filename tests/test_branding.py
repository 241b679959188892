import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.config.branding import in_language, palette_for
from game.config.file import load_config, parse_config
from game.config.values import ConfigError
from game.ui import theme
from tests.support.contrast import AA, AA_LARGE, contrast


@given(st.binary(min_size=3, max_size=3))
def test_every_accent_passes_aa(channels):
    accent, ground, backdrop = palette_for(f"#{channels.hex()}")
    for ours, usual in zip(map(pygame.Color, backdrop or theme.BACKDROP), theme.BACKDROP, strict=True):
        assert contrast(ours, pygame.Color("white")) >= contrast(pygame.Color(usual), pygame.Color("white"))
    ray = theme.mix(ground, "#FFFFFF", 0.06)
    pairs = ((theme.ON_ACCENT, accent, AA), (theme.TEXT, ray, AA), (accent, ray, AA_LARGE))
    assert all(contrast(pygame.Color(ink), pygame.Color(behind)) >= least for ink, behind, least in pairs)


def test_texts_by_language_and_colours_as_people_write_them():
    config = parse_config(b'accent = "c01"\nsponsor = "Acme"\n[welcome]\nen = "Hi"\nno = "Hei"')
    assert (config.accent, in_language(config.sponsor, "de")) == ("#CC0011", "Acme")
    assert [in_language(config.welcome, code) for code in ("en", "nb", "de")] == ["Hi", "Hei", ""]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("accent = #C8102E", "colour in quotes"),
        ('accent = "reddish"', "such as"),
        (r'logo = "C:\Users\logo.png"', "single quotes"),
        ('[welcome]\nen = "Hi"\npin = "1234"', "pin belongs above"),
        ('welcome.xx = "Hi"', "unknown language"),
        ('modes = ["deck"]', "imported deck"),
        ('credits_per_game = 1\ncoin_keys = "key:1"', "both a coin key and bound to main"),
    ],
)
def test_a_mistake_is_named(text, cause):
    with pytest.raises(ConfigError, match=cause):
        parse_config(text.encode())


def test_the_logo_is_looked_for_beside_the_config_and_checked(run, tmp_path):
    (path := tmp_path / "kiosk.toml").write_text('logo = "ours.png"')
    assert load_config(path).logo == str(tmp_path / "ours.png")
    assert "no such file" in run("config", "--check", path)[2]
    pygame.image.save(pygame.Surface((4, 4)), tmp_path / "ours.png")
    assert run("config", "--check", path)[0] == 0
