"""Cuts the Noto fonts in `render/fonts/` down to what names need.

The sources are two packages of Debian 12, both under the SIL Open Font License 1.1:

    fonts-noto-core 20201225-1              from https://github.com/googlefonts/noto-fonts
    fonts-noto-cjk 1:20220127+repack1-1     from https://github.com/googlefonts/noto-cjk

    apt-get download fonts-noto-core fonts-noto-cjk
    for each in fonts-noto-*.deb; do dpkg -x "$each" noto; done
    pip install fonttools
    python scripts/fonts.py noto

Git keeps every version of these large files, so commit new ones only for a good reason.
"""

import sys
from collections.abc import Iterable
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

TARGET = Path(__file__).parent.parent / "render" / "fonts"
_CORE = "usr/share/fonts/truetype/noto/NotoSans{}-Bold.ttf"
_CJK = "usr/share/fonts/opentype/noto/NotoSansCJK-Bold.ttc"
_JAPANESE, _KOREAN, _CHINESE = 0, 1, 2  # their places in that collection

_PUNCTUATION = range(0x3000, 0x3040)
_KANA = (*range(0x3040, 0x3100), *range(0x31F0, 0x3200))
_BOPOMOFO = range(0x3100, 0x3130)
_HANGUL = (*range(0x3130, 0x3190), *range(0xAC00, 0xD7A4))
_COMMON_HAN = range(0x4E00, 0xA000)
_RARE_HAN = (*range(0x3400, 0x4DC0), *range(0xF900, 0xFB00), *range(0x20000, 0x31350))


def _encoded_by(encoding: str, codes: Iterable[int]) -> list[int]:
    return [code for code in codes if chr(code).encode(encoding, "ignore")]


def _cut(font: TTFont, codes: Iterable[int], name: str, *, is_shaped: bool) -> None:
    options = subset.Options(
        layout_features=["*"] if is_shaped else [],
        hinting=False,
        notdef_outline=True,  # the box by which a missing glyph is recognised
        name_IDs=["*"],  # with the copyright and the licence
    )
    options.drop_tables += ["vhea", "vmtx", "VORG", "BASE"]
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=codes)
    cutter.subset(font)
    font.save(TARGET / name)
    print(f"{name}: {(TARGET / name).stat().st_size:,} bytes")


def main(unpacked: Path) -> None:
    for script in ("Arabic", "Devanagari", "Hebrew", "Thai"):
        font = TTFont(unpacked / _CORE.format(script), recalcTimestamp=False)
        _cut(font, font.getBestCmap(), f"NotoSans{script}-Bold.ttf", is_shaped=True)
    for region, number, codes in (
        ("JP", _JAPANESE, (*_PUNCTUATION, *_KANA, *_encoded_by("cp932", _COMMON_HAN))),
        ("KR", _KOREAN, _HANGUL),
        ("SC", _CHINESE, (*_PUNCTUATION, *_BOPOMOFO, *_COMMON_HAN, *_RARE_HAN)),
    ):
        font = TTFont(unpacked / _CJK, fontNumber=number, recalcBBoxes=False, recalcTimestamp=False)
        _cut(font, codes, f"NotoSans{region}-Bold.otf", is_shaped=False)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
