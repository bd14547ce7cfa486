from mazehall.games.sliding.classic.rules import ClassicRules

RULES = ClassicRules()
