"""The chips' outlines, as SVG paths in a box of 24. They are read from the board's own file, so all agree."""

import json
from pathlib import Path

import staff_static
from staff.core.colours import Colour

_MODULE = (Path(staff_static.__file__).parent / "lib" / "chip_shapes.js").read_text("utf-8")
_PATHS = json.loads(_MODULE[_MODULE.index("{") : _MODULE.rindex("}") + 1])
SHAPES: dict[Colour, str] = {colour: _PATHS[colour.key] for colour in Colour}
