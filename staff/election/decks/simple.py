"""The deck for first-timers and children. Every card only adds, so no order, choice or judgement is ever asked for."""

from staff.election.decks.idea import Idea

IDEAS = (
    Idea(1, "{0} +3", 4, "{colour} Chips Are In", "{colour}のチップがはやりはじめた"),
    Idea(11, "{0} +2, {4} -2", 3, "See-Saw", "シーソー"),
    Idea(21, "{0} +5", 2, "{colour} Chip Craze", "{colour}のチップが大人気"),
    Idea(31, "{0} -3", 2, "{colour} Chips Are Out", "{colour}のチップにあきちゃった"),
    Idea(41, "at end: if {0} >= 3 then +10", 1, "{colour} Chip Club", "{colour}のファンクラブ"),
    Idea(7, "proposer cash +10", 5, "Pocket Money", "おこづかい"),
    Idea(8, "losers cash +5", 2, "Nice Try", "がんばったで賞"),
    Idea(9, "at end: if colours = 6 then +10", 1, "Rainbow Prize", "にじいろ賞"),
)
