"""What the fuzz tests share. `STAFF_FUZZ=50` makes them fifty times as long, and `STAFF_FUZZ_SEED` different."""

import os
import random
import re

AWKWARD = (
    *[
        "0",
        "1",
        "7",
        "-1",
        "+5",
        "−3",
        "ー2",
        "９９",
        "1000000",
        "1e9",
        "1.5",
        "²",
        "٣",
        "①",
        "_",
        "!",
        "=",
        "==",
        ",",
        "、",
        ":",
        "/",
        "x",
        '"',
        "'",
        "\\",
        "{",
        "{0}",
        "%s",
        "＝",
        "-",
        "--",
        "\u200b",
        "\u202e",
        "𠮷",
        "👩\u200d👩\u200d👧",
        "İ",
        "ß",
    ],
    *("", " ", "\u3000", "\t", "\n", "\0", "\x1b[2J", "\x9b", "\udc80", "9" * 30, "9" * 5000, "é" * 300),
)
CONTROL = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\ud800-\udfff]")


def rounds(usual):
    """The same generator, this many times."""
    rng = random.Random(int(os.environ.get("STAFF_FUZZ_SEED", 1)))
    return [rng] * (usual * int(os.environ.get("STAFF_FUZZ", 1)))


def mutated(rng, words, vocabulary):
    """A good line with a few words dropped, doubled, changed or glued on."""
    words = list(words)
    for _ in range(rng.choice((0, 1, 1, 1, 2, 3))):
        place, other = rng.randint(0, len(words)), rng.choice(rng.choice((AWKWARD, vocabulary)))
        here = words[place : place + 1]
        words[place : place + 1] = rng.choice(([], here * 2, [other], [other, *here], ["".join([*here, other])]))
    return words
