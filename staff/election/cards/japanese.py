"""The notation in Japanese words and word order, put into the English that the families parse."""

import re

_WORDS = {
    "at end": "終了時",
    "each term": "毎期",
    "elections": "選挙",
    "one winner": "当選1人",
    "three winners": "当選3人",
    "winner first": "1位から",
    "candidates vote": "候補者も投票",
    "short speeches": "演説半分",
    "allow trading": "交換解禁",
    "repeal all": "全廃",
    "repeal": "廃止",
    "lasting": "継続",
    "manual": "手動",
    "dearest": "一番高い色 最高値",
    "cheapest": "一番安い色 最安値",
    "chosen": "選んだ色",
    "random": "ランダム ランダムな色 くじの色 くじで出た色",
    "all": "全色 すべて",
    "others": "ほか 他",
    "proposer": "公約した人 本人",
    "winners": "当選者",
    "losers": "落選者",
    "backers": "支持者",
    "own backers": "自分の支持者 本人の支持者 公約した人の支持者",
    "everyone": "全員",
    "richest": "首位 首位の人",
    "poorest": "最下位 最下位の人",
    "holders": "持つ人 持っている人 保有者",
    "pays": "払う 支払う",
    "price": "価格",
    "terms": "期後",
    "cash": "現金",
    "gets": "もらう",
    "loses": "失う",
    "draws": "引く",
    "swap": "入れ替える 入れ替え 入替",
    "exchange": "交換",
    "freeze": "凍結",
    "floor": "下限",
    "cap": "上限",
    "if": "もし",
    "then": "ならば なら",
    "most": "最多",
    "fewest": "最少",
    "per": "につき ごとに",
    "chips": "チップ",
    "colours": "色数",
    "sets": "セット",
    "wins": "当選回数 当選",
    "votes": "得票",
    "/2": "半分",
    # Particles and counters.
    "": "は が を と に の 枚 点 回 票 ずつ",
}
# Words that a refusal may ask for, which Japanese says by word order or with a word above.
_NAMED_ONLY = {
    "least": "最少",
    "for": "に交換",
    "trading": "交換解禁",
    "term": "毎期",
    "end": "終了時",
    "own": "自分の支持者",
}
_ENGLISH = {word: english for english, words in _WORDS.items() for word in words.split()}
_KNOWN = re.compile("|".join(sorted(_ENGLISH, key=len, reverse=True)))
_THING, _NUMBER = r"([^\W\d]+)", r"([-+]?\d+)"
_WHO = r"own\sbackers|holders\sof\s[^\W\d]+|proposer|winners|losers|backers|everyone|richest|poorest"
# Japanese puts the verb last. A space in a pattern stands for any spacing.
_ORDERS = [
    (re.compile(pattern.replace(" ", r"\s*")), english)
    for pattern, english in (
        (r"^ (at\send|each\sterm|elections) [:,]?", r"\1: "),
        (r"^ (\d+) terms [:,]?", r"in \1 terms: "),
        (rf"{_NUMBER} 倍", r" x\1"),
        (rf"{_NUMBER} 以上", r" >= \1"),
        (rf"{_NUMBER} 以下", r" <= \1"),
        (rf"(?:\bif )?\b{_THING}\s+price ([<>]?=) {_NUMBER} then ,?", r"if price \1 \2 \3 then "),
        (rf"(?:\bif )?\b{_THING}\s+price {_NUMBER} then ,?", r"if price \1 = \2 then "),
        (rf"{_THING}\s+holders\b(?! of)", r"holders of \1"),
        (rf"{_THING} 1? per cash {_NUMBER} (?=,|$)", r"cash \2 per \1"),
        (rf"({_WHO}) (?:cash)? (\d+) pays (?=,|$)", r"pays \1 \2"),
        (rf"{_THING} (\d+) (gets|loses) (?=,|$)", r"\3 \2 \1"),
        (r"(\d+) draws (?=,|$)", r"draws \1"),
        (rf"{_THING}\s+{_THING}\s+swap (?=,|$)", r"swap \1 \2"),
        (rf"{_THING} (\d+) {_THING}\s+exchange $", r"exchange \2 \1 for \3"),
        (rf"^ {_THING}\s+(freeze|floor|cap)\b", r"\2 \1"),
        (rf"{_THING} 1? per {_NUMBER} $", r"\2 per \1"),
        (rf"{_THING}\s+(most|fewest) then", r"\2 \1 then"),
        (rf"{_THING} (\d+) then", r"\1 = \2 then"),
        (r"^(at\send:)(?! if)(?=.*then)", r"\1 if"),
    )
]


def in_japanese(word: str) -> str:
    """The usual Japanese for a word of the notation. A sign stays as it is."""
    return (_WORDS.get(word) or _WORDS.get(f"{word}s") or _NAMED_ONLY.get(word, word)).split()[0]


def in_english(notation: str) -> str:
    """It must be folded already. Colours stay as they are, and so does any word that is not known."""
    if not re.search(f"{_KNOWN.pattern}|倍", notation):
        return notation
    notation = _KNOWN.sub(lambda word: f" {_ENGLISH[word[0]]} ", notation)
    for pattern, english in _ORDERS:
        notation = pattern.sub(english, notation)
    return notation
