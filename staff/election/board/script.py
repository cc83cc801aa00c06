"""The MC's script: the line to say for each picture on the board."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import assert_never

from staff.core.colours import Colour
from staff.core.text import Text
from staff.election.board.announcements import clashes, end_laws
from staff.election.board.show import ALL_SPEAKERS, OPENING, RevealScene, Shot, Show, TermScene
from staff.election.board.winners_questions import OpenOrder, WinnersQuestion
from staff.election.cards.base import Payout
from staff.election.rules.holdings import inexact_players
from staff.election.rules.payouts import backers_draw
from staff.election.rules.player import Player
from staff.election.rules.scoring import Standing
from staff.election.rules.state import Game
from staff.election.rules.term import Step, Term
from staff.election.teams.state import TeamGame
from staff.election.views.enactment_steps import chips_moved, procedure_notes
from staff.election.views.explanation import margin
from staff.election.views.members import named_members, named_speaker
from staff.election.views.narration import handful, is_by_lot
from staff.election.views.reckonings import for_the_room, waits_for_the_room

_LEADING_RANKS = 3
_MOST_NAMES_READ = 11


def _with_reading(person: Player) -> object:
    return Text("table.with_reading", name=person.name, reading=person.reading) if person.reading else person.name


def spoken(player: Player) -> Text:
    """A name with its reading, where the roster has one."""
    return Text("script.person", number=player.number, name=_with_reading(player))


def _on_stage(game: Game, number: int, term: int) -> Text:
    """The candidate, or whoever speaks for it in that term."""
    candidate, speaker = spoken(game.player(number)), named_speaker(game, number, term)
    return Text("team_script.speaker", team=candidate, speaker=_with_reading(speaker)) if speaker else candidate


def _members(game: Game, team: int) -> list[Text]:
    return [Text("team_script.member", name=_with_reading(member)) for member in named_members(game, team)]


def _with_members(game: Game, player: Player) -> Text:
    members = _members(game, player.number)
    return Text("team_script.with_members", team=spoken(player), members=members) if members else spoken(player)


def _one_a_line(things: Sequence[object]) -> object:
    *earlier, lines = things[:_MOST_NAMES_READ]
    if len(things) > _MOST_NAMES_READ:
        earlier, lines = [*earlier, lines], Text("entry.more_people", count=len(things) - _MOST_NAMES_READ)
    for thing in reversed(earlier):
        lines = Text("script.lines", first=thing, rest=lines)
    return lines


def _called(game: Game, numbers: Iterable[int]) -> object:
    return _one_a_line([spoken(player) for player in game.people(numbers)])


def _called_up(game: Game, numbers: Iterable[int], term: int) -> object:
    return _one_a_line([_on_stage(game, number, term) for number in numbers])


def script(show: Show, shot: Shot) -> list[object]:
    """What to say, a paragraph at a time."""
    game = show.game
    match scene := shot.scene:
        case "lobby" if show.settings.aside:
            return [Text("script.rules_again"), Text("script.score")]
        case "lobby" if isinstance(game, TeamGame) and OPENING[shot.part] == "welcome":
            return list(_welcome_teams(show, game))
        case "lobby":
            return list(_opening(show, OPENING[shot.part]))
        case "standings" if game.paperless and game.phase == "tally":
            return [*_latest_draw(game), *_tally(show)]
        case "standings":
            return [*_standings(show), *_next_up(game)]
        case "slips":
            return [Text("sheet.say_new_schedule" if game.setup.sheets else "script.slips"), *_next_up(game)]
        case "break":
            seconds = show.pause.ends - show.pause.starts if show.pause else 0
            return [Text("script.break", minutes=round(seconds / 60)), *([] if game.open_term else _next_up(game))]
        case "tally":
            return list(_tally(show))
        case "count":
            asked = [line for question in show.questions for line in _ask(game, question)]
            return [*_result(game, game.terms[-1]), *asked]
        case "curtain" | "sweep" | "place" | "podium":
            return list(_finale(show, scene, shot.part))
        case "speeches" if show.lacks_the_floor(shot):
            speakers = [] if shot.part == ALL_SPEAKERS else [_on_stage(game, shot.part, game.term_number)]
            return [Text("script.speaker_left"), *speakers]
        # Whether anyone did vote for them is a secret, so this is said either way.
        case "ballots" if game.is_voting and show.times.struck:
            return [Text("party.script_vote_again", players=[spoken(each) for each in game.people(show.times.struck)])]
        case "call" | "speeches" | "ballots" | "enactment":
            return list(_in_term(game, game.terms[-1], scene, shot.part, not show.hides_standings))
        case _:
            assert_never(scene)


def _has_a_code_up(show: Show) -> bool:
    return bool(show.has_phones and show.party and show.party.mail.lobby_is_open)


def _welcome_teams(show: Show, game: TeamGame) -> Iterator[Text]:
    members = [member for team in game.by_team.values() for member in team]
    if game.individuals:
        yield Text("team_script.drawn")
    elif game.in_lobby and _has_a_code_up(show):
        is_awaited = not all(member.checked_in for member in members)
        yield Text("team_script.on_the_roster" if is_awaited else "team_script.pick")
    if not (game.in_lobby and (game.individuals or _has_a_code_up(show))):
        yield from _opening(show, "welcome")
    if game.paperless or any(member.is_named for member in members):
        yield Text("team_script.form_up")
    else:
        yield Text("team_script.form_up_unnamed", teams=len(game.remaining))
    yield Text("team_script.one_player")
    if game.paperless:
        yield Text("team_script.any_phone")


def _opening(show: Show, part: str) -> Iterator[Text]:
    game, house = show.game, show.game.house
    if part == "welcome" and game.in_lobby and not _has_a_code_up(show):
        yield Text("script.welcome_without_code")
        return
    if part == "rulings":
        yield Text("script.rulings")
        yield Text(f"script.rulings_repeal_{house.repeal}")
        yield Text("script.rulings_prices")
        yield Text("script.rulings_ties")
        return
    key = f"script.{part}"
    if game.paperless and part != "score":
        key = "party.script_started" if part == "welcome" and not game.in_lobby else f"party.script_{part}"
    elif game.dealt and part in ("chips", "pledges"):
        key = f"sheet.script_{part}"
    yield Text(
        key,
        players=len(game.remaining),
        terms=game.term_total,
        chips=house.starting_chips,
        price=house.opening_price,
        times=house.candidacies,
        speech=house.speech_seconds,
    )


def _next_up(game: Game) -> list[object]:
    if not (game.upcoming and game.upcoming[0]):
        return []
    return [Text("script.get_ready"), _called_up(game, game.upcoming[0], game.term_number + 1)]


def _in_term(game: Game, term: Term, scene: TermScene, part: int, shows_scores: bool) -> Iterator[object]:
    match scene:
        case "call":
            yield Text("script.call", term=term.number, terms=game.term_total)
            yield _called_up(game, term.candidates, term.number)
            yield from procedure_notes(game, term)
        case "speeches" if part != ALL_SPEAKERS:
            key = "script.bots_speech" if game.player(part).bot else "script.speech"
            yield Text(key, player=_on_stage(game, part, term.number), seconds=game.speech_seconds)
            if cards := [game.card(card).titled for card in term.pledges.get(part, ())]:
                yield Text("script.their_pledges", first=cards[0], second=cards[1])
        case "speeches":
            yield Text("script.all_pledges")
            yield from clashes(game, term)
        case "ballots" if part == 0:
            yield Text("party.script_ballots") if game.paperless else Text("script.write", term=term.number)
            yield from [Text("script.candidates_vote")] if term.procedure.candidates_vote else ()
        case "ballots":
            yield Text("script.hands", voters=len(game.voters(term)))
            yield _called(game, term.candidates)
        case "enactment":
            step = term.steps[part]
            if step.player is None:
                yield Text("script.standing_law", card=step.card.wording)
            else:
                yield Text("script.enact", player=spoken(game.player(step.player)), card=step.card.titled)
            yield from [] if step.drawn is None else [Text("reckoning.script_drawn", colour=step.drawn)]
            yield from _effects(game, term, step)
            yield from (Text("reckoning.script", what=each) for each in for_the_room(game, step, shows_scores, spoken))
            yield from [Text("reckoning.script_ask")] * waits_for_the_room(game, step)
        case _:
            assert_never(scene)


def _effects(game: Game, term: Term, step: Step) -> Iterator[Text]:
    for colour in Colour:
        if step.before[colour] != step.after[colour]:
            yield Text("script.price", colour=colour, before=step.before[colour], after=step.after[colour])
    yield from (Text("script.held", colour=colour, price=step.after[colour]) for colour in step.held)
    yield from (_payout(game, term, payout) for payout in step.payouts if not payout.reckoning)
    if step.made:
        yield Text("script.law_renewed" if step.renews else "script.law_made")
    yield from (Text("script.abolished", law=law.card.wording) for law in step.abolished if law.card != step.card)
    if step.annulled and step.annulled.card:
        yield Text("script.annulled", card=step.annulled.card.wording)
    if step.why_idle:
        yield Text("script.sentence", words=step.why_idle)
    if step.draws:
        yield _draw(game, term, step.draws)


def _payout(game: Game, term: Term, payout: Payout) -> Text:
    if payout.draws and payout.crowd == "backers":
        return _draw(game, term, payout.draws)
    named = [spoken(player) for player in game.people(() if payout.crowd else payout.players)]
    players, chips = Text(f"script.{payout.crowd}") if payout.crowd else named, chips_moved(payout)
    if payout.is_loss and not any(chips):
        return Text("script.none_to_lose", players=players, colour=payout.colour)
    what = "loss" if payout.is_loss else "grant" if any(chips) else "blind_draw" if payout.draws else None
    key = what or ("gets_cash" if payout.cash >= 0 else "pays")
    facts = {"chips": handful(tuple(map(abs, chips))), "each": payout.draws, "amount": abs(payout.cash)}
    return Text(f"script.{key}", players=players, **facts)


def _draw(game: Game, term: Term, each: int) -> Text:
    key = "party.script_draw" if game.paperless else "script.draw"
    return Text(key, players=[spoken(player) for player in game.people(term.winners)], each=each)


def _result(game: Game, term: Term) -> Iterator[object]:
    if not term.winners:
        yield from (Text("script.janken"), _called_up(game, term.deciding_tie, term.number))
        return
    if is_by_lot(game, term.janken):
        yield Text("party.script_lot")
    for key, winner in zip(("script.first", "script.second", "script.third"), term.winners, strict=False):
        name = spoken(game.player(winner))
        if term.votes and not term.named_winners:
            name = Text("script.with_votes", player=name, votes=term.votes[winner])
        yield Text(key, player=name)


def _ask(game: Game, question: WinnersQuestion) -> Iterator[object]:
    player = spoken(game.player(question.player))
    if isinstance(question, OpenOrder):
        yield Text("script.ask_order", player=player)
        yield from question.supposed
        for card, outcome in zip(question.cards, question.outcomes, strict=False):
            yield Text("script.order_option", first=card.wording, outcome=outcome)
        if not question.outcomes:
            yield Text("script.their_pledges", first=question.cards[0].wording, second=question.cards[1].wording)
    elif question.options:
        card = question.card
        yield Text("script.ask_about_card", player=player, card=card.titled, question=card.effect.question)
        yield from () if card.effect.chooses_colour else question.options.values()
    else:
        yield Text("script.ask_later", player=player, card=question.card.titled)


def _tally(show: Show) -> Iterator[object]:
    game = show.game
    missing = {player.number for player in inexact_players(game)}
    if game.paperless:
        yield Text("party.script_played")
    elif missing.issubset(show.reported):
        yield Text("script.tally_reported" if missing else "script.tally_done")
    else:
        yield Text("script.tally" if show.has_phones else "script.tally_paper")
    prices = [Text("script.final_price", colour=colour, price=game.prices[colour]) for colour in Colour]
    yield Text("script.final_prices", prices=prices)
    laws = Counter(law.card.wording for law in end_laws(game))
    yield Text("script.end_laws" if laws else "script.no_end_laws")
    yield from (Text("script.law_copies", law=law, copies=n) if n > 1 else law for law, n in laws.items())


def _latest_draw(game: Game) -> Iterator[Text]:
    """The card that gave the chips out was on the board for only a few seconds."""
    if game.terms and (each := backers_draw(game.terms[-1].steps)):
        yield _draw(game, game.terms[-1], each)


def _standings(show: Show) -> Iterator[object]:
    game, table = show.game, show.standings
    yield from _latest_draw(game)
    leaders = [row for row in table.ranked if (row.rank or 0) <= _LEADING_RANKS and (table.by_score or row.wins)]
    if show.hides_standings:
        yield Text("script.frozen")
    elif table.by_score:
        exact = all(row.certainty == "exact" for row in table.ranked)
        yield Text("script.leaders" if exact else "script.leaders_estimated")
        yield _one_a_line([Text("script.leader", player=spoken(row.player), score=row.score) for row in leaders])
    else:
        yield Text("script.no_scores")
        if leaders:
            yield _one_a_line([Text("script.record", player=spoken(row.player), wins=row.wins) for row in leaders])


def _finale(show: Show, scene: RevealScene, part: int) -> Iterator[object]:
    rows = show.revealed_by(Shot(scene, part))
    match scene:
        case "curtain":
            yield Text("script.curtain")
            if not show.standings.by_score:
                yield Text("script.results_by_wins")
        case "sweep":
            yield Text("script.sweep", last=rows[-1].rank, first=rows[0].rank)
        case "place":
            sharing = [row for row in rows if row.rank == part]
            yield from _place(show.game, sharing, [row for row in rows if row.rank != part])
        case "podium":
            winners = [_with_members(show.game, row.player) for row in rows if row.rank == 1]
            yield from (Text("script.congratulations"), _one_a_line(winners)) if winners else ()
            yield Text("script.good_night")
        case _:
            assert_never(scene)


def _place(game: Game, sharing: list[Standing], below: list[Standing]) -> Iterator[object]:
    row = sharing[-1]
    if len(sharing) > 1:
        yield Text("script.joint_winners") if row.rank == 1 else Text("script.place_shared", rank=row.rank)
        yield _one_a_line([_with_members(game, each.player) for each in sharing])
    elif row.rank == 1:
        yield Text("script.winner", player=spoken(row.player))
    else:
        yield Text("script.place", rank=row.rank, player=spoken(row.player))
    if len(sharing) == 1 and (members := _members(game, row.player.number)):
        yield Text("team_script.members", members=members)
    if row.score is None:
        return
    parts = {"chips": row.chip_value, "cash": row.cash, "bonus": row.bonus}
    if len(sharing) == 1 and (row.cash or row.bonus):
        told = [Text(f"script.part_{part}", points=points) for part, points in parts.items() if points]
        yield Text("script.sentence", words=told)
    yield Text("script.total" if row.certainty == "exact" else "script.total_estimated", score=row.score)
    if row.decided_by:
        yield Text("script.tiebreak", other=spoken(below[0].player), why=margin(row, below[0], row.decided_by))
