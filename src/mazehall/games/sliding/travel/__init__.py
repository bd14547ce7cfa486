from mazehall.games.sliding.travel.rules import TravelRules

RULES = TravelRules()
