"""QR codes, as squares for a page and as text for a terminal."""

import qrcode

_QUIET_ZONE = 2
# For a pair of squares, one above the other: light or dark.
_HALF_BLOCKS = {(False, False): " ", (True, False): "▀", (False, True): "▄", (True, True): "█"}


def qr_squares(text: str) -> list[list[bool]]:
    """True for dark, with a light border."""
    code = qrcode.QRCode(border=_QUIET_ZONE, error_correction=qrcode.constants.ERROR_CORRECT_L)
    code.add_data(text)
    return [[bool(square) for square in row] for row in code.get_matrix()]


def page_qr(text: str) -> list[str]:
    """A string for each row, with 1 for dark."""
    return ["".join("01"[dark] for dark in row) for row in qr_squares(text)]


def terminal_qr(text: str) -> str:
    """Ink is dark, so this must be printed black on white."""
    rows = qr_squares(text)
    rows.append([False] * len(rows))
    return "\n".join(
        "".join(_HALF_BLOCKS[pair] for pair in zip(upper, lower, strict=True))
        for upper, lower in zip(rows[::2], rows[1::2], strict=False)
    )


def in_colour(code: str, encoding: str) -> str:
    """The code, black on white. An encoding without block characters gets coloured spaces."""
    try:
        code.encode(encoding)
    except UnicodeError:
        halves = [[block in ink for block in line] for line in code.split("\n") for ink in ("▀█", "▄█")]
        return "\n".join("".join("\x1b[40m  " if dark else "\x1b[107m  " for dark in row) + "\x1b[0m" for row in halves)
    return "\n".join(f"\x1b[30;107m{line}\x1b[0m" for line in code.split("\n"))
