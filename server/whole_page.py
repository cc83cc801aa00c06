"""A page that is one response, with its styles, script, icon and first data: a whole room asks for it at once."""

import base64
import html
import re
import zlib
from collections.abc import Mapping
from typing import Any

import msgspec

from .built import plain

# A page asks to be sent whole by ending with this. Its data becomes the value.
GIVEN = '<data id="given" value="'
_GZIP = 16 + zlib.MAX_WBITS


def _words_of(script: str, words: Mapping[str, Any]) -> str:
    """For lib/words.js. A key may be put together from parts, but the script must spell each of them."""
    spelt = set(re.findall("[a-z0-9]+", script))
    wanted = {key: word for key, word in words.items() if spelt.issuperset(key.split("_"))}
    return msgspec.json.encode(wanted).decode().replace("<", "\\u003c")


class WholePage:
    def __init__(self, page: str, files: Mapping[str, bytes], words: Mapping[str, Any]) -> None:
        def named_by(tag: str) -> tuple[str, str]:
            [(whole, path)] = re.findall(f"({tag.format('/static/([^>]+)')})", page)
            return whole, plain(files[path]).decode()

        icon_tag, icon = named_by('<link rel="icon" href="{}">')
        style_tag, style = named_by('<link rel="stylesheet" href="{}">')
        script_tag, script = named_by('<script type="module" src="{}"></script>')
        script = f"globalThis.pageWords={_words_of(script, words)};{script}"
        self.inline = {"script": script, "style": style}
        picture = base64.b64encode(icon.encode()).decode()
        start, _, self._end = (
            page.replace(icon_tag, f'<link rel="icon" href="data:image/svg+xml;base64,{picture}">')
            .replace(style_tag, f"<style>{style}</style>")
            .replace(script_tag, f'<script type="module">{script}</script>')
            .rpartition(GIVEN)
        )
        # All that comes before the data is compressed once.
        self._start, self._packer = (start + GIVEN).encode(), zlib.compressobj(9, wbits=_GZIP)
        self._packed_start = self._packer.compress(self._start) + self._packer.flush(zlib.Z_FULL_FLUSH)

    def _rest(self, given: object) -> bytes:
        return (html.escape(msgspec.json.encode(given).decode()) + self._end).encode()

    def content(self, given: object) -> bytes:
        return self._start + self._rest(given)

    def packed(self, given: object) -> bytes:
        packer = self._packer.copy()
        return self._packed_start + packer.compress(self._rest(given)) + packer.flush()
