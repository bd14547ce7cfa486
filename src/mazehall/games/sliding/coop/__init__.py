from mazehall.games.sliding.coop.rules import CoopRules

RULES = CoopRules()
