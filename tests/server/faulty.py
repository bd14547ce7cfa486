"""`mazehall` with faults planted: the rules fail on one shift of seat 0, and the easy bot always."""

from mazehall.cli import main
from mazehall.games.sliding.classic.rules import ClassicRules
from mazehall.games.sliding.racer import RaceBot

apply, choose = ClassicRules.apply, RaceBot.choose
ClassicRules.apply = lambda rules, *given: (
    1 / 0 if (given[1], getattr(given[2], "line", 0)) == (0, 5) else apply(rules, *given)
)
RaceBot.choose = lambda bot, *given: 1 / 0 if bot.level == "easy" else choose(bot, *given)

if __name__ == "__main__":
    main()
