"""The deck for rooms that know the game: lotteries, time bombs, and taxes on whoever is ahead. Best without paper."""

from staff.core.text import Phrase
from staff.election.decks.idea import Idea

_PLAN = Phrase("economic plan", "経済計画")
_WELFARE = Phrase("welfare", "福祉")
_CONTROLS = Phrase("price controls", "物価統制")
_HOLDING = Phrase("holding {colour}", "{colour}の保有")
_TAX = Phrase("tax", "税制")

# fmt: off
IDEAS = (
    # Prices, some of them only at the right moment
    Idea(1, "{0} +5, others -1", 2.5, "{colour} Fever", "{colour}フィーバー"),
    Idea(11, "if price {0} >= 15 then {0} = 5", 1, "{colour} Bubble Trouble", "{colour}のバブル崩壊"),
    Idea(21, "if price {0} <= 12 then {0} +4, proposer gets 2 {0}", 2, "Bargain Hunt: {colour}", "{colour}の底値買い"),
    Idea(17, "if price dearest >= 20 then dearest /2", 2, "Margin Call", "追い証"),
    Idea(18, "if price cheapest <= 5 then cheapest = 15", 2, "Back from the Dead", "起死回生"),
    Idea(47, "chosen +8", 4, "Pet Project", "肝いり政策"),
    # Lotteries
    Idea(27, "random +10", 3, "Lucky Dip", "福引き"),
    Idea(28, "random = 0", 1.5, "Bolt from Above", "寝耳に水"),
    Idea(29, "swap random dearest", 2, "Musical Chairs", "椅子取りゲーム"),
    Idea(30, "proposer gets 4 random", 4, "Mystery Parcel", "福袋"),
    Idea(37, "chosen +9, random -4", 2, "Side Effects", "副作用"),
    Idea(38, "each term: random +3", 1, "Weather Vane", "風見鶏", _PLAN),
    # Time bombs
    Idea(31, "in 2 terms: {0} -8", 1, "Ticking {colour}", "{colour}の時限爆弾"),
    Idea(41, "in 1 term: {0} +8", 1, "{colour} Futures", "{colour}の先物取引"),
    Idea(39, "in 2 terms: proposer cash +60", 3, "Golden Parachute", "退職金"),
    Idea(40, "in 3 terms: all = 10", 0.7, "Doomsday Clock", "終末時計"),
    Idea(48, "each term: if price dearest >= 20 then dearest -4", 1, "Circuit Breaker", "サーキットブレーカー", _PLAN),
    # The richest and the poorest. All are level at first, so `richest pays proposer` would decide the game in term 1.
    Idea(57, "richest cash -20, proposer cash +35", 5, "Shakedown", "ゆすりたかり"),
    Idea(58, "richest cash -25, poorest cash +25", 3, "Soak the Rich", "富裕税"),
    Idea(59, "everyone pays poorest 1", 1, "Whip-Round", "カンパ"),
    Idea(60, "poorest gets 2 random", 1.5, "Food Parcel", "救援物資"),
    Idea(67, "each term: richest pays poorest 8", 1, "Sherwood Forest", "義賊", _WELFARE),
    Idea(68, "each term: poorest cash +10", 1, "Leg Up", "底上げ", _WELFARE),
    # What people hold
    Idea(51, "everyone cash +3 per {0}", 1, "{colour} Harvest", "{colour}の豊作"),
    Idea(61, "holders of {0} cash -10", 0.7, "{colour} Licence Fee", "{colour}の保有税"),
    Idea(69, "holders of chosen pay proposer 1", 1, "Toll Booth", "関所"),
    Idea(70, "proposer cash +12 per chosen", 4, "Cashing In", "利益確定"),
    Idea(77, "everyone cash -3 per dearest", 1.5, "Mansion Tax", "資産課税"),
    Idea(78, "holders of random cash +10", 1, "Premium Bonds", "宝くじ"),
    # Votes
    Idea(8, "own backers cash +8, proposer cash +20", 3, "Pork Barrel", "ばらまき公約"),
    Idea(10, "own backers draw 1", 1.5, "Goody Bags", "お土産つき"),
    Idea(19, "proposer cash +3 per vote", 3, "Party Funding", "政党交付金"),
    Idea(20, "losers pay proposer 12", 3, "Lost Deposits", "供託金の没収"),
    Idea(9, "proposer cash +40", 5, "Slush Fund", "機密費"),
    # Laws, and their end
    Idea(81, "at end: +4 per {0}", 0.7, "{colour} Nest Egg", "{colour}のへそくり", _HOLDING),
    Idea(79, "at end: cash /2", 0.7, "Death Duties", "相続税", _TAX),
    Idea(80, "floor all 3", 1, "Bailout", "救済措置", _CONTROLS),
    Idea(7, "repeal", 4, "Cut the Wire", "爆弾処理"),
)
# fmt: on
