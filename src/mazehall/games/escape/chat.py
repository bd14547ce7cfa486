"""Telling whether a typed line names the value of a card, in English or French. It sees only the text.

Most numbers at a table count cards, people, seconds or a total. So a number is held back only where the words
around it make it a card, and whatever is in doubt passes.
"""

from __future__ import annotations

import re
import unicodedata


def _any(words: str) -> str:
    """A pattern for one of these words, in which `_` stands for a space."""
    return "(?:" + "|".join(words.split()).replace("_", " ") + ")"


_SPELLED = _any(
    "two three four five six seven eight nine ten eleven twelve thirteen "
    "deux trois quatre cinq sept huit neuf dix onze douze treize"
)
_DIGITS = r"(?<![\w/+=-])(?<!\d[.,:])(?:1[0-3]|[1-9])(?![.,:]\d)"
_NUMBER = rf"(?:{_DIGITS}|\b{_SPELLED})"
_PLURAL = rf"(?:\b(?:{_SPELLED}s|sixes)|(?<!\w)(?:1[0-3]|[1-9])'?s)"
_COURT = _any("aces? deuces? jacks? knaves? queens? kings? valets? dames? reines? rois?")
_SUIT = _any("hearts? spades? clubs? diamonds? coeurs? piques? trefles? carreaux?")
#: What follows a card. Any other word is probably the thing that a number counts: "a ten second wait".
_GOES_ON = _any(
    "and but so then if too now here instead again also anyway though for in on left please ok lol i you "
    "to that which is was will would from this et mais donc alors si aussi ici pour en dans sur je j'ai qui "
    "stp svp mdr maintenant ca c'est"
)
_STOP = r" *(?:[^\w\s'+=/%<>-]|- |$)"
#: "10 or less" is a limit, and "a 4 or a 5" two cards.
_OR = rf" (?:or|ou) (?:an? |une? |le |la )?(?:{_NUMBER}|{_COURT})\b"
_END = rf"(?={_STOP}| {_GOES_ON}\b|{_OR})"
_LETTER = r"[jqkvdr]"
#: After "a" or "my", even "one", "un", "as" and a letter are cards.
_RANK = rf"(?:(?:{_NUMBER}|one|un|as|{_LETTER}){_END}|a(?={_STOP})|{_COURT}\b)"
_KIND = _any("red black low high big small lonely single petite? grosse? gros beau")
_MINE = _any(
    "mine highest lowest best biggest smallest my_(?:\\w+_)?card la_mienne ma_(?:\\w+_)?carte "
    "plus_(?:haute|basse|forte|faible|petite|grande|grosse)(?:_carte)? mon_max mon_min my_max my_min"
)
_IS = _any("_is 's _are _was ,?_c'est _est _vaut _fait _?[:=]") + "(?: only| just| worth)?"
_HOLDING = _any(
    "i_have i've i've_got i_got got i_hold holding i_(?:only|just|also|still)_have you_have have_you "
    "anyone_have who_has j'ai jai j'ai_que tu_as t'as qui_a me_reste"
)
_LAYING = _any(
    "play playing played discard discarding discarded put(?:ting)?(?:_down)? "
    "joue jouer pose poser mets mettre defausse defausser"
)
_MEASURE = _any("second sec minute min hour box card point player person round step year day total of_a")
_TO_BE = _any("is of must be should at least most a to needs est de doit faire etre fait au moins plus un")

# These go first: large numbers, sayings, and clauses about what the team must reach or count.
_HARMLESS = [
    r"\b(?:twenty|thirty|forty|fifty|vingt|trente|quarante|cinquante)[- ](?:et[- ])?\w+",
    r"\bdix[- ](?:sept|huit|neuf)\b|\b(?:quoi|rien) de neuf\b",
    rf"\b(?:total|sum|somme|spread|ecart|score|box|round|table|case|manche)(?: {_TO_BE}){{0,4}} {_NUMBER}\b",
    rf"{_NUMBER}s? (?:in total|in all|au total|en tout|to go|left to)\b",
    rf"\b{_KIND} one\b",
    rf"\b(?:(?:une?|chacune?|aucune?) des|of the) {_NUMBER}\b",
    # The French "a", and "à" typed without its accent, are no articles.
    r"\b(?:on|il|elle|y|en|qui|ca|est|sommes|passe|joue|jouer) a (?!un\b|une\b|l[ea']\b)",
    r"\b(?:les|vous|nous|tous) (?:deux|trois|quatre)\b|\ble un pour\b",
    rf"\bthe (?:one|{_NUMBER}) (?:that|which|you|i|in|on|from|for|to|is|left)\b",
    r"\b(?:ace|aced) (?:it|this|that)\b|\bking of the\b|\broi d(?:u|es)\b|\b(?:tu|toi) es un as\b",
]
_VALUES = [
    # "a 4", "my queen", "un roi"
    rf"\b(?:an?|my|your|un|une|mon|ma|ton|ta|aucun) (?:{_KIND} )?{_RANK}",
    rf"\b(?:the|le|la|du) (?:{_KIND} )?(?:(?:{_NUMBER}|{_LETTER}){_END}|{_COURT}\b)",
    rf"\b{_LAYING} (?:the one|le un)(?={_STOP})|^le un(?={_STOP})",
    rf"(?<!tu )(?<!me )\b[ld]'as{_END}|\b(?:des|mes|deux|trois|2|3) as\b",
    # After "I have a", a number is a card whatever follows, unless it measures something.
    rf"\b(?:{_HOLDING}|{_LAYING}) (?:an?|un) {_NUMBER}(?![\w/%-]| ?%| {_MEASURE}s?\b)",
    # "7 of hearts", "7H", "Q♣"
    rf"(?:{_NUMBER}|\b(?:one|un|as|{_COURT}|{_LETTER})) (?:of|de) {_SUIT}\b",
    rf"(?:{_NUMBER}|\b[ajqkvdr]) ?[♠-♧]|\b(?:{_LAYING}|{_HOLDING}) (?:10|[2-9jqk])[hdc]\b",
    "[\U0001f0a1-\U0001f0de]",
    # "two sixes", "no kings", "une paire de 8"
    rf"\b(?:{_SPELLED}s|sixes)\b|\b(?:two|three|both|no|only|des|deux|trois|pas de|[23]) {_COURT}\b",
    rf"\b(?:pair of|paire de) (?:{_NUMBER}\b|{_PLURAL}|{_COURT}\b)|\b(?:two|three|both) {_PLURAL}\b",
    rf"\b(?:deux|trois|des|mes) {_NUMBER}(?={_STOP})",
    # "mine is 7", "ma plus haute vaut 9"
    rf"\b{_MINE}{_IS} ?(?:(?:{_NUMBER}|one|un){_END}|{_COURT}\b)",
    rf"\b(?:card|carte)(?: is| qui)? (?:worth|vaut|de valeur) (?:{_NUMBER}|one|un){_END}",
    # "I have 7", "playing king", "j'ai 3, 5 et 9". Up to four may well be a number of cards.
    rf"\b(?:{_HOLDING}|{_LAYING}) (?:{_COURT}\b|[jqk]{_END})",
    rf"\b(?:{_HOLDING}|{_LAYING}) (?!(?:[1-4]|two|three|four|deux|trois|quatre)\b){_NUMBER}(?! left){_END}",
    rf"\b(?:{_HOLDING}|my hand is|my cards are) {_NUMBER}(?:,? |,| and | et )(?:{_NUMBER}|{_COURT}){_END}",
    rf"^\W*{_COURT}\W*$",
]
_HARMLESS_WORDS, _VALUE = re.compile("|".join(_HARMLESS)), re.compile("|".join(_VALUES))


def names_a_value(text: str) -> bool:
    letters = unicodedata.normalize(
        "NFKD", text.replace("’", "'").casefold().replace("œ", "oe").replace("à", "at")
    )
    plain = "".join(
        str(unicodedata.decimal(letter, letter))
        for letter in letters
        if unicodedata.category(letter) not in ("Mn", "Me", "Cf")
    )
    spaced = " ".join(plain.replace("_", " ").split())
    return bool(
        _VALUE.search(_HARMLESS_WORDS.sub("many", spaced)) or re.fullmatch(r"\W*[JQK][SHDC]?\W*", text)
    )
