"""The deck for first-timers and children. Every card only adds, so no order, choice or judgement is ever asked for."""

from staff.election.decks.idea import Idea

IDEAS = (
    Idea(1, "{0} +3", 4, "{colour} Is Cool", "{colour}がはやりはじめた"),
    Idea(11, "{0} +2, {4} -2", 3, "See-Saw", "シーソー"),
    Idea(21, "{0} +5", 2, "Three Cheers for {colour}", "{colour}が大人気"),
    Idea(31, "{0} -3", 2, "{colour} Is So Last Year", "{colour}にあきちゃった"),
    Idea(41, "at end: if {0} >= 3 then +10", 1, "{colour} Fan Club", "{colour}ファンクラブ"),
    Idea(7, "proposer cash +10", 5, "Pocket Money", "おこづかい"),
    Idea(8, "losers cash +5", 2, "Nice Try", "がんばったで賞"),
    Idea(9, "at end: if colours = 6 then +10", 1, "Rainbow Prize", "にじいろ賞"),
)
