"""Who holds which seat. A restore takes the game back, but never this: a phone that was shut out stays out."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any, NamedTuple

from staff.core.text import Refusal
from staff.journal.ledger import Rulebook
from staff.journal.store import RETIRED, SEATING, WRITES, Store, secret_digest


class Seating(NamedTuple):
    """What one copy of a game knows. A damaged copy gives what can still be read."""

    changes: int
    writes: int
    secrets: dict[str, Any]
    retired: list[str]
    # None if they are damaged.
    posts: list[str] | None


def seating_in(file: Store, rules: Rulebook[Any, Any]) -> Seating:
    settings, posts = {}, None
    for key in (SEATING, WRITES, RETIRED, *rules.secrets):
        with suppress(Refusal):
            settings[key] = file.setting(key)
    with suppress(Refusal):
        posts = list(filter(rules.is_seating, file.posts_from(1)))
    secrets = {key: settings[key] for key in rules.secrets if settings.get(key) is not None}
    return Seating(settings.get(SEATING) or 0, settings.get(WRITES) or 0, secrets, settings.get(RETIRED) or [], posts)


def carry_over(copies: Iterable[Seating], file: Store, rules: Rulebook[Any, Any]) -> None:
    """Give the file the newest that any copy knows. Of copies that have seen as many changes, the first is believed."""
    known = sorted([*copies, seating_in(file, rules)], key=lambda each: each.changes, reverse=True)
    retired = {digest for each in known for digest in each.retired}

    def newest(values: list[Any]) -> Any:
        # An old copy that was played on may have a key which another has replaced, or the other way round.
        return next((value for value in values if secret_digest(value) not in retired), values[0])

    for key in rules.secrets:
        values = [each.secrets[key] for each in known if key in each.secrets]
        if values and isinstance(values[0], dict):
            seats = dict.fromkeys(seat for each in values for seat in each)
            file.set_setting(key, {seat: newest([each[seat] for each in values if seat in each]) for seat in seats})
        elif values:
            file.set_setting(key, newest(values))
    own, posts = file.posts_from(1), next(each.posts for each in known if each.posts is not None)
    if list(filter(rules.is_seating, own)) != posts:
        file.replace_posts([*(body for body in own if not rules.is_seating(body)), *posts])
    file.set_setting(RETIRED, sorted(retired))
    file.set_setting(WRITES, max(each.writes for each in known))
    file.set_setting(SEATING, known[0].changes)
