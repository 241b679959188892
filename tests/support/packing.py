"""Archives and workbooks, made in memory."""

import bz2
import gzip
import io
import lzma
import sys
import tarfile
import zipfile
from collections.abc import Callable, Mapping
from xml.sax.saxutils import escape

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

Sheets = Mapping[str, list[list[str]]]
_OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
_MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'


def zipped(members: Mapping[str, bytes | str], method: int = zipfile.ZIP_DEFLATED) -> bytes:
    with zipfile.ZipFile(out := io.BytesIO(), "w") as archive:
        for name, content in members.items():
            archive.writestr(zipfile.ZipInfo(name), content, method)
    return out.getvalue()


def tarred(members: Mapping[str, bytes]) -> bytes:
    with tarfile.open(fileobj=(out := io.BytesIO()), mode="w") as archive:
        for name, content in members.items():
            member = tarfile.TarInfo(name)
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    return out.getvalue()


def _relations(*targets: tuple[str, str]) -> str:
    each = "".join(
        f'<Relationship Id="r{at}" Type="{_OFFICE}/{kind}" Target="{target}"/>'
        for at, (kind, target) in enumerate(targets)
    )
    space = "http://schemas.openxmlformats.org/package/2006/relationships"
    return f'<Relationships xmlns="{space}">{each}</Relationships>'


def xlsx(sheets: Sheets) -> bytes:
    names = "".join(
        f'<sheet name="{name}" sheetId="{at + 1}" r:id="r{at}"/>' for at, name in enumerate(sheets)
    )
    parts = {
        "_rels/.rels": _relations(("officeDocument", "xl/workbook.xml")),
        "xl/workbook.xml": f'<workbook {_MAIN} xmlns:r="{_OFFICE}"><sheets>{names}</sheets></workbook>',
        "xl/_rels/workbook.xml.rels": _relations(
            *(("worksheet", f"worksheets/{at}.xml") for at in range(len(sheets)))
        ),
    }
    for at, rows in enumerate(sheets.values()):
        data = ""
        for number, row in enumerate(rows, 1):
            cells = (
                f'<c r="{column}{number}" t="inlineStr"><is><t>{escape(text)}</t></is></c>'
                for column, text in zip("ABCDEFGHIJ", row, strict=False)
                if text
            )
            data += f'<row r="{number}">{"".join(cells)}</row>'
        parts[f"xl/worksheets/{at}.xml"] = f"<worksheet {_MAIN}><sheetData>{data}</sheetData></worksheet>"
    return zipped(parts)


def ods(sheets: Sheets) -> bytes:
    """With the empty rest of each row and sheet spelled out, as LibreOffice does."""
    rest = '<table:table-cell table:number-columns-repeated="1000"/></table:table-row>'
    tables = ""
    for name, rows in sheets.items():
        tables += f'<table:table table:name="{name}">'
        for row in rows:
            cells = (f"<table:table-cell><text:p>{escape(text)}</text:p></table:table-cell>" for text in row)
            tables += f"<table:table-row>{''.join(cells)}{rest}"
        tables += f'<table:table-row table:number-rows-repeated="1048000">{rest}</table:table>'
    spaces = " ".join(
        f'xmlns:{space}="urn:oasis:names:tc:opendocument:xmlns:{space}:1.0"'
        for space in ("office", "table", "text")
    )
    body = f"<office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body>"
    content = f"<office:document-content {spaces}>{body}</office:document-content>"
    return zipped({"mimetype": "application/vnd.oasis.opendocument.spreadsheet", "content.xml": content})


PACKERS: dict[str, Callable[[bytes], bytes]] = {
    "gz": lambda data: gzip.compress(data, 1, mtime=0),
    "bz2": lambda data: bz2.compress(data, 1),
    "xz": lambda data: lzma.compress(data, preset=0),
    "zst": zstd.compress,
    "zip": lambda data: zipped({"games": data}),
    "tar": lambda data: tarred({"games": data}),
}
WORKBOOKS = {"xlsx": xlsx, "ods": ods}
