from msgspec.structs import replace

from tests.conformance.driver import Profile


def move_the_coin(state, viewer, chance):
    return replace(state, coin=chance.choice([door for door in range(9) if door not in state.opened]))


PROFILES = [Profile("nine-doors", [{"players": 2}, {"players": 4}], move_the_coin)]
