"""What the side games' tests share."""

import shlex

from tests.support.commands import done

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed")
LONG_NAMES = ("Maximiliana Featherstonehaugh-Smythe", "勅使河原 美智子（営業第二部）", "<b>Bo</b>", "Åsa Öberg", "Ed")


def played(rules, bots, game, stop=lambda game: False):
    """Each of the bots' entries, checked, with the game after it."""
    while not stop(game) and (entry := bots.next_entry(game)):
        game = rules.entered(game, entry)
        yield entry, game


def ask(staff, line, answers=()):
    """A line's words are taken as they are, quotes and all."""
    return done(staff, shlex.join(line.split()), answers=answers or None, wants_hints=True).removesuffix("\n")


def refused(staff, line, code=1):
    return staff.refuses("--lang", "en", *line.split(), code=code).removesuffix("\n")
