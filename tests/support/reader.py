"""A player who knows only what is printed on a card, in English, and works out what it does."""

import re

NAMES = ["red", "yellow", "green", "blue", "white", "pink"]
WHICH = rf"({'|'.join(NAMES)}|the dearest colour|the cheapest colour|every colour|every other colour|that colour)"
WHO = {
    "the proposer": [1],
    "this law's proposer": [1],
    "each winner of the election": [1, 2],
    "each loser of the election": [3, 4, 5],
}


def colours(words, prices, picked=None, touched=()):
    if words in NAMES or words == "that colour":
        return [picked if words == "that colour" else NAMES.index(words)]
    if words.startswith("every"):
        return [colour for colour in range(6) if "other" not in words or colour not in touched]
    return [colour for colour in range(6) if prices[colour] == (max if "dearest" in words else min)(prices)]


def carry_out(sentence, room, picked):
    """Price changes and payouts. `room` has `prices`, and `cash` and `chips` by player."""
    before, prices, touched = list(room["prices"]), room["prices"], []
    for part in sentence.replace(", dropping fractions", "").split(", "):
        if found := re.fullmatch(rf"{WHICH} and {WHICH} swap prices", part):
            (one,), (other,) = (colours(words, before, picked) for words in found.groups())
            prices[one], prices[other] = prices[other], prices[one]
        elif found := re.fullmatch(rf"{WHICH} (up|down|becomes|is doubled|is halved) ?(\d*)", part):
            for colour in colours(found[1], before, picked, list(touched)):
                old, number = prices[colour], int(found[3] or 0)
                sums = {"up": old + number, "down": old - number, "becomes": number, "is doubled": old * 2}
                prices[colour] = sums.get(found[2], int(old / 2))
                touched.append(colour)
        elif found := re.fullmatch(r"(.*) gets (\d+) cash", part):
            for player in WHO[found[1]]:
                room["cash"][player] += int(found[2])
        else:
            found = re.fullmatch(r"(.*) gets (\d+) (?:(\w+) chips?|chips? of (that colour))", part)
            for player in WHO[found[1]]:
                room["chips"][player][colours(found[3] or found[4], before, picked)[0]] += int(found[2])


def end_points(sentence, room, player, wins):
    prices, chips, cash = room["prices"], room["chips"][player], room["cash"][player]

    def held(words):
        return sum(chips[colour] for colour in colours(words, prices))

    if found := re.fullmatch(r"everyone's cash is divided by (\d+), dropping fractions", sentence):
        return int(cash / int(found[1])) - cash
    if found := re.fullmatch(rf"up to (\d+) of your chips of {WHICH} score as {WHICH}", sentence):
        gain = prices[colours(found[3], prices)[0]] - prices[colours(found[2], prices)[0]]
        return min(held(found[2]), int(found[1])) * gain
    points, rest = re.fullmatch(r"([+-]\d+) points (.*)", sentence).groups()
    times = {
        rf"for each {WHICH} chip": held,
        rf"for each chip of {WHICH}": held,
        r"for each election that you won": lambda: wins,
        rf"if you hold no {WHICH}": lambda words: held(words) == 0,
        rf"if you hold (\d+) or more {WHICH}": lambda count, words: held(words) >= int(count),
        r"if you hold all six colours": lambda: all(chips),
        r"if you were never elected": lambda: wins == 0,
        rf"for whoever holds the most {WHICH}, ties included": lambda words: (
            held(words) == max(other[NAMES.index(words)] for other in room["chips"].values())
        ),
    }
    (count,) = (how(*found.groups()) for pattern, how in times.items() if (found := re.fullmatch(pattern, rest)))
    return int(points) * count
