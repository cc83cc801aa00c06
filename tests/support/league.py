"""Finished evenings with a chosen ranking, each played on a chosen day."""

import random
from datetime import datetime, timedelta
from itertools import count
from unittest.mock import patch

from msgspec.structs import replace

from staff.election.game_file import ElectionFile
from staff.election.rules import entries as e
from staff.election.teams.entries import FormTeams, Listed
from tests.support import games

_TICKS = count()


def on(day):
    """Whatever is recorded inside it is recorded on this day."""
    start = datetime.fromisoformat(f"{day}T19:00").astimezone()
    return patch("staff.journal.ledger._now", lambda: start + timedelta(microseconds=next(_TICKS)))


def set_up(path, names, bots=(), members=None, language="en"):
    """`members` has a list of names for each of `names`, which are then teams."""
    setup = games.setup_for(20, language=language)
    players = tuple(e.Entrant(number, name, bot=name in bots) for number, name in enumerate(names, start=1))
    lineup = tuple(each.number for each in players[:5])
    people = [(name, team) for team, each in enumerate(members or (), start=1) for name in each]
    teams = [FormTeams(tuple(Listed(number, *each) for number, each in enumerate(people, start=1)))] if members else []
    file = ElectionFile(path)
    file.create(replace(setup, players=players, schedule=(lineup,)), *teams)
    return file


def play(file, reds, *more):
    """Each player ends with this many red chips, or uncounted for None."""
    chips = [e.CountChips(number, games.chips(red=red)) for number, red in enumerate(reds, start=1) if red is not None]
    file.ledger.enter(lambda _: [*more, e.EndEarly(), *chips])
    file.ledger.enter(lambda _: [e.Finish(accepted=True)])
    return file


def evening(path, day, scores, *more, **options):
    """`scores` are by name, or else just the names, best first."""
    scores = scores if isinstance(scores, dict) else {name: len(scores) - place for place, name in enumerate(scores)}
    with on(day):
        return play(set_up(path, list(scores), **options), scores.values(), *more)


def season(folder, evenings, people, language="en"):
    """The regulars come more often, and some people are better than others. The second evening is in teams."""
    chance = random.Random(1)
    given, family = {
        "en": (
            "Ada Bruno Carmen Dmitri Esi Farid Greta Hana Ivo June Kofi Lena Milo Nina Omar Pia Quentin Rosa Sven Tam",
            "Brightwell Sala Ortiz Volkov Mensah Aziz Lind Mori Petrov Park Owusu Roth Fotheringay Costa Said Lund Yu",
        ),
        "ja": (
            "青木 坂本 上田 杉山 石川 遠藤 近藤 岡本 柴田 金子 菊地 長谷川 森 小野寺 藤井 西村 福田 太田 三浦 中川",
            "結菜 悠真 咲良 航 大和 湊 琴音 千尋 楓 陸 真央 健太郎 美月 蓮 さくら 翔 葵",
        ),
    }[language]
    names = [f"{given.split()[n % 20]} {family.split()[n % 17]}" for n in range(people)]
    skill = {name: chance.random() for name in names}
    for index in range(evenings):
        day = datetime(2026, 1, 9).date() + timedelta(days=12 * index)
        came = [name for name in names if chance.random() < 0.8]
        order = sorted(came, key=lambda name: skill[name] + 2 * chance.random())
        title = [e.SetTitle({"en": "Spring Cup", "ja": "春の選手権"}[language])] if index % 3 == 2 else []
        teams = [order[team::10] for team in range(10)] if index == 1 and people < 120 else None
        scores = {name: 60 - 60 * place // len(order) for place, name in enumerate(order)}
        ranking = [f"T{team}" for team in range(10)] if teams else scores
        evening(folder / f"{day}.staff", day, ranking, *title, members=teams, language=language)
