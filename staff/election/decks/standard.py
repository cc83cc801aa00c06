"""The standard deck. No number has more than two digits, and one that ends in 1 to 6 is for red to pink."""

from staff.core.text import Phrase
from staff.election.decks.idea import Idea

# Laws that share a topic contradict. A topic also keeps copies of one law from adding up.
_HOLDING = Phrase("holding {colour}", "{colour}の保有")
_PLAN = Phrase("economic plan", "経済計画")
_CONTROLS = Phrase("price controls", "物価統制")
_PAY = Phrase("political pay", "議員の待遇")
_TAX = Phrase("tax", "税制")
_HANDOUTS = Phrase("handouts", "給付")
_VARIETY = Phrase("variety", "色の数")
_CAREERS = Phrase("careers", "当選歴")
_TRADE = Phrase("trade", "交換")
_VOTING = Phrase("electoral reform", "選挙制度")
_SPEECHES = Phrase("speeches", "演説")

# fmt: off
IDEAS = (
    # Shifts, and trades between colours
    Idea(1, "{0} +5, others -1", 4, "Going Long on {colour}", "{colour}びいき"),
    Idea(11, "{0} +2, {4} -2", 3, "Creative Accounting", "予算の付け替え"),
    Idea(31, "{0} +10", 1.5,
         "Seeing Red / Gold Rush / Green Revolution / Out of the Blue / White Knight / Tickled Pink",
         "赤丸急上昇 / 黄金時代 / 緑の革命 / 青天井 / 白羽の矢 / バラ色の未来"),
    Idea(17, "{0} +3, {2} +3, {4} +3, others -3", 2, "Grand Coalition / The Pact", "大連立 / 野党共闘", period=2),
    # Set, multiply, halve, swap
    Idea(51, "{0} = 0", 1,
         "Red Card / Sold a Lemon / Green Around the Gills / Blue Monday / White Elephant / Pink Slip",
         "レッドカード / 黄昏の相場 / 青菜に塩 / 青息吐息 / 白紙撤回 / サクラチル"),
    Idea(27, "swap {0} {3}", 1, "Cabinet Reshuffle", "内閣改造", period=3),
    Idea(30, "all = 10", 0.5, "Clean Slate", "ご破算で願いましては"),
    # The dearest, the cheapest, all
    Idea(37, "dearest -8", 3, "The Bubble Bursts", "バブル崩壊"),
    Idea(38, "cheapest +8", 3, "Too Small to Fail", "公的資金の注入"),
    Idea(39, "swap dearest cheapest", 0.7, "Revolution!", "下剋上"),
    Idea(40, "dearest +4, cheapest -4", 2, "Winner Takes All", "勝てば官軍"),
    Idea(19, "all +2", 1, "Printing Money", "異次元の金融緩和"),
    # The winner's choice
    Idea(47, "chosen +7", 4, "Friends in High Places", "我田引水"),
    Idea(48, "chosen /2", 2, "Surprise Audit", "抜き打ち監査"),
    Idea(20, "chosen x2", 0.7, "Irrational Exuberance", "倍プッシュ"),
    Idea(49, "swap chosen dearest", 0.6, "Palace Coup", "クーデター"),
    # Drift
    Idea(71, "each term: {0} +2", 1.5, "{colour} Five-Year Plan", "{colour}の五か年計画", _PLAN),
    Idea(77, "each term: dearest -2, cheapest +2", 1, "Robin Hood Act", "ねずみ小僧法", _PLAN),
    Idea(78, "each term: dearest +1, cheapest -1", 1, "Trickle-Up Economics", "富める者はますます富む", _PLAN),
    # Floors, caps and freezes
    Idea(61, "freeze {0}", 0.7, "{colour} on Ice", "{colour}の塩漬け", _CONTROLS),
    Idea(67, "floor all 5", 1, "Safety Net", "セーフティーネット", _CONTROLS),
    Idea(68, "cap all 25", 1, "Tall Poppies", "出る杭は打たれる", _CONTROLS),
    # Cash, dividends and taxes
    Idea(9, "proposer cash +25", 5, "Expenses Claim", "政務活動費"),
    Idea(10, "proposer cash +40, all -1", 3, "Hand in the Till", "裏金づくり"),
    Idea(57, "losers cash +10", 2, "Consolation Prize", "残念賞"),
    Idea(58, "each term: proposer cash +5", 2, "Job for Life", "天下り", _PAY),
    Idea(59, "each term: winners cash +10", 1, "We Deserve a Raise", "お手盛りの歳費", _PAY),
    Idea(41, "at end: +5 per {0}", 1, "{colour} Dividend", "{colour}の株主優待", _HOLDING),
    Idea(60, "at end: -5 per dearest", 1, "Windfall Tax", "ぜいたく税", _TAX),
    Idea(69, "at end: cash /2", 1, "Anti-Corruption Drive", "政治とカネ", _TAX),
    # Chips
    Idea(8, "each term: backers draw 1", 2, "Bread and Circuses", "勝ち馬に乗れ", _HANDOUTS),
    Idea(21, "{0} +3, proposer gets 2 {0}", 2.5, "Insider Tip: {colour}", "{colour}のインサイダー"),
    Idea(50, "proposer gets 3 chosen", 4, "A Small Gift", "袖の下"),
    Idea(70, "at end: exchange 2 cheapest for dearest", 1, "Trading Up", "わらしべ長者", _TRADE),
    Idea(79, "allow trading", 1, "Open for Business", "楽市楽座", _TRADE),
    # Bonuses and penalties
    Idea(81, "at end: if {0} = 0 then +15", 1, "No {colour} Chips, Please", "脱・{colour}宣言", _HOLDING),
    Idea(91, "at end: if most {0} then +30", 1, "{colour} Chip Baron", "{colour}の大地主", _HOLDING),
    Idea(87, "at end: if colours = 6 then +15", 2, "Rainbow Coalition", "八方美人", _VARIETY),
    Idea(88, "at end: if colours = 6 then -15", 2, "Pick a Side", "器用貧乏", _VARIETY),
    Idea(89, "at end: if wins = 0 then +15", 2, "Clean Hands", "清き一般市民", _CAREERS),
    Idea(90, "at end: +10 per win", 2, "Honours List", "議員年金", _CAREERS),
    # Repeal
    Idea(7, "repeal", 5, "U-Turn", "朝令暮改"),
    Idea(80, "repeal all", 0.5, "Bonfire of the Laws", "徳政令"),
    # Later elections
    Idea(97, "elections: one winner", 0.7, "There Can Be Only One", "小選挙区制", _VOTING),
    Idea(98, "elections: candidates vote", 0.7, "Vote for Yourself", "自分に清き一票を", _VOTING),
    Idea(99, "elections: short speeches", 1, "Get to the Point", "巻きでお願いします", _SPEECHES),
)
# fmt: on
