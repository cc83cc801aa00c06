"""From a card in someone's own words toward the notation. It only suggests: no deck is read this way."""

import re

_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_TERM = r"(?:term|turn|round|election)s?"
_COLOUR = r"(?:red|yellow|green|blue|white|pink|dearest|cheapest|chosen|random|all|others)"
_WHO = rf"(?:own backers|holders of {_COLOUR}|proposer|winners|losers|backers|everyone|richest|poorest)"
_ANYONE = r"(?:whoever|anyone|everyone|people|those)(?: who)?"
_CASH = r"(\d+)(?: cash)?"
_CANNOT = r"(?:can't|cannot|can not|may not|must not|never)"
# Each works on what the earlier ones leave.
_ENGLISH = (
    (r",? (?:else|otherwise)\b.*|[.!]$", ""),
    (rf"\b(?:{'|'.join(_NUMBERS)})\b(?! winners?\b)", lambda word: str(_NUMBERS.index(word[0]))),
    (rf"\ban? (?=(?:{_COLOUR} )?chip)", "1 "),
    (r"\b(?:everybody|(?:all|every|each) (?:players?|person))\b", "everyone"),
    (r"\b(?:the|a|an|players?|person|prices? of) |'s price\b", ""),
    (rf"\b({_COLOUR}) (?:colou?r|price)s?\b", r"\1"),
    (r"(\d \w+|\d|\bper \w+)(?<!per) chips?\b", r"\1"),
    (r"\b(\d+) (?:points?|coins?|dollars?|yen|money)\b|\$(\d+)", r"\1\2"),
    # When.
    (rf"^(?:every|each|per) {_TERM}\b[:,]?", "each term:"),
    (rf"^(?:after|in) (\d+) {_TERM}\b[:,]?", r"in \1 terms:"),
    (rf"^next {_TERM}\b[:,]?", "in 1 term:"),
    (r"^at (?:game )?end(?: of game)?\b[:,]?", "at end:"),
    (rf"^(.+?),? (?:every|each) {_TERM}$", r"each term: \1"),
    (rf"^(.+?),? (?:after|in) (\d+) {_TERM}$", r"in \2 terms: \1"),
    # Who, and which colour.
    (r"\b(?:most expensive|highest)(?: colou?r)?", "dearest"),
    (r"\b(?:least expensive|lowest)(?: colou?r)?", "cheapest"),
    (r"\b(?:leader|wealthiest|first place)\b", "richest"),
    (r"\blast place\b", "poorest"),
    (r"\b(?:voters|supporters)\b", "backers"),
    (r"\b(?:my|your)(?: own)? backers\b|\b(?:whoever|\w+ who) voted for (?:me|you)\b", "own backers"),
    (r"\b(?:i|me|you)\b", "proposer"),
    (r"(?<!1 )(?<!one )\b(winner|loser)\b(?! first)", r"\1s"),
    (r"\b(\w+) (?:holders|owners)\b(?! of)", r"holders of \1"),
    (rf"\b{_ANYONE} (?:with|has|have|hold\w*|own\w*) (?:1 |any )?({_COLOUR})", r"holders of \1"),
    (r"(?<=^at end: )(?:whoever has )?((?:most|fewest) \w+) (?:gets?|gains?) \+?(\d+)", r"if \1 then +\2"),
    (r"\bfor (?:each|every) (\w+)(?: chip)?", r"per \1"),
    # Limits and conditions.
    (rf"\b({_COLOUR}) is frozen\b", r"freeze \1"),
    (rf"\b({_COLOUR}) {_CANNOT} (?:\w+ )?(?:below|under) (\d+)", r"floor \1 \2"),
    (rf"\b({_COLOUR}) {_CANNOT} (?:\w+ )?(?:above|over) (\d+)", r"cap \1 \2"),
    (r"(?:\bis )?(?:at least (\d+)|(\d+) or (?:more|above|higher))", r">= \1\2"),
    (r"(?:\bis )?(?:at most (\d+)|(\d+) or (?:less|below|lower))", r"<= \1\2"),
    (r"(?:\bis )?\b(?:above|over|more than) (?=\d)", "> "),
    (r"(?:\bis )?\b(?:below|under|less than) (?=\d)", "< "),
    # Prices and counts are whole, so "more than 11" is "at least 12".
    (r"([<>]) ?(-?\d+)", lambda test: f"{test[1]}= {int(test[2]) + (1 if test[1] == '>' else -1)}"),
    (rf"(?<!at end: )\bif (?:price )?({_COLOUR} [<>]?= ?-?\d+),?(?: then)?", r"if price \1 then"),
    # Payouts.
    (rf"\b(?:tax|fine) ({_WHO}) (?:by )?{_CASH}", r"\1 cash -\2"),
    (rf"\b({_WHO}) (?:takes?|steals?) {_CASH} from ({_WHO})", r"\3 pays \1 \2"),
    (rf"\btake (\d+(?: \w+)?) from ({_WHO})", r"\2 loses \1"),
    (rf"(^|[:,] |then )give ({_WHO}) (?=\d)", r"\1\2 gets "),
    (rf"(^|[:,] |then )give (\d+(?: \w+)?) to ({_WHO})", r"\1\3 gets \2"),
    (rf"\b(?:gives?|pays?) {_CASH} to ({_WHO})", r"pays \2 \1"),
    (r"\bgives? (?=[a-z])", "pays "),
    (rf"\b(?:gains?|receives?) (?=\d+ {_COLOUR})", "gets "),
    (r"\b(?:gets?|gains?|earns?|receives?) \+?(\d+)(?: cash\b|(?= per\b| and\b|,|$))", r"cash +\1"),
    (r"\b(?:loses?|pays?) -?(\d+)(?: cash\b|(?= per\b| and\b|,|$))", r"cash -\1"),
    # Prices.
    (rf"\b(?:raise|increase) ({_COLOUR}) (?:by )?(?=\d)", r"\1 +"),
    (rf"\b(?:lower|decrease|reduce|drop|cut) ({_COLOUR}) (?:by )?(?=\d)", r"\1 -"),
    (r"\b(?:(?:goes |go )?up|rises?|increases?|plus) (?:by )?(?=\d)", "+"),
    (r"\b(?:(?:goes |go )?down|falls?|drops?|decreases?|minus) (?:by )?(?=\d)", "-"),
    (rf"\bdouble ({_COLOUR})|\b({_COLOUR}) (?:doubles?|is doubled)\b", r"\1\2 x2"),
    (rf"\btriple ({_COLOUR})|\b({_COLOUR}) (?:triples?|is tripled)\b", r"\1\2 x3"),
    (rf"\bhalve ({_COLOUR})|\b({_COLOUR}) (?:halves?|is halved)\b", r"\1\2 /2"),
    (rf"\b(?:set )?({_COLOUR}) (?:to|becomes|is set to|is worth) (?=-?\d)", r"\1 = "),
    (rf"\bswap ({_COLOUR}) (?:and|with|for) ", r"swap \1 "),
    (rf"^({_COLOUR}) (?=\d+$)", r"\1 +"),
    (r",? and\b", ","),
)
_JA_COLOUR = "(?:赤|黄|緑|青|白|ピンク|一番高い色|一番安い色|選んだ色|ランダム|全色)"
_JA_WHO = "(?:公約した人|当選者|落選者|自分の支持者|支持者|全員|首位|最下位|を持つ人)"
_JAPANESE = (
    ("[。!]$", ""),
    ("一番(?:の)?(?:お)?金持ち(?:の人)?|トップ(?:の人)?", "首位"),
    ("一番(?:の)?貧乏(?:な人|人)?|ビリ(?:の人)?", "最下位"),
    ("みんな", "全員"),
    ("^次の期(?:に|は)?[、,:]? ?", "1期後: "),
    ("([上下])げて[、,]?", r"\1げる、"),
    (r"(\d+)(?:円|ポイント)", r"\1"),
    (rf"^((?:毎期|\d+期後)\S* ?)?(?:もし)?({_JA_COLOUR})が(\d+以[上下]なら)", r"\1\2の価格が\3"),
    (rf"({_JA_COLOUR})(?:の価格)?[をが](\d+)(?:上げる|上がる|増やす|アップ)", r"\1+\2"),
    (rf"({_JA_COLOUR})(?:の価格)?[をが](\d+)(?:下げる|下がる|減らす|ダウン)", r"\1-\2"),
    (rf"({_JA_COLOUR})(?:の価格)?[をが](\d+)に(?:する|なる)", r"\1=\2"),
    (rf"^({_JA_COLOUR})(?=\d+$)", r"\1+"),
    (rf"({_JA_COLOUR}を\d+枚)[、,]?({_JA_WHO})に(?:あげる|渡す|配る)?$", r"\2は\1もらう"),
    (rf"({_JA_WHO})に({_JA_COLOUR}を\d+枚)(?:あげる|渡す|配る)?$", r"\1は\2もらう"),
    (rf"({_JA_WHO})から({_JA_COLOUR}を\d+枚)(?:取る|とる|奪う|没収)$", r"\1は\2失う"),
    (rf"({_JA_WHO})から({_JA_WHO})[へに](?:現金)?を?(\d+)(?:渡す|払う)?$", r"\1は\2に\3払う"),
    (rf"({_JA_WHO})(?:[はが]|に)(?:現金)?を?(\d+)(?:あげる|配る|もらう|得る)?$", r"\1は現金+\2"),
    (rf"({_JA_WHO})(?:[はが]|から)(?:現金)?を?(\d+)(?:失う|払う|取る|没収)$", r"\1は現金-\2"),
)


def reworded(typed: str, is_japanese: bool) -> str:
    """With the writer's own colours and numbers, which an example would lose. It must be folded already."""
    for plain, notation in _JAPANESE if is_japanese else _ENGLISH:
        typed = re.sub(plain, notation, typed)
    return typed
