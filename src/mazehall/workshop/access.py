"""Who is asking about a workshop.

With a token, a workshop that exists answers just like one that does not. There is then nothing to guess, so
a right token works whatever else its address has tried.
"""

from __future__ import annotations

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from starlette.requests import Request

from mazehall.server import limits
from mazehall.server.http import bearer_hash, node_of, spend
from mazehall.tables.errors import Refused
from mazehall.workshop.holding import FRESH_SECONDS, HeldWorkshop, holding, look_up
from mazehall.workshop.model import Person, no_such_workshop


async def as_anyone(request: Request) -> HeldWorkshop:
    """For the routes that need only the code. A miss counts as a guess."""
    node, code = node_of(request), request.path_params["code"]
    if token := bearer_hash(request):
        with suppress(Refused):
            held = await look_up(node, code)
            if token == held.workshop.token or held.workshop.holder_of(token):
                return held
    spend(request, limits.GUESSES, cost=0)
    try:
        return await look_up(node, code, FRESH_SECONDS)
    except Refused:
        spend(request, limits.GUESSES)
        raise


async def as_participant(request: Request) -> tuple[HeldWorkshop, Person]:
    token = bearer_hash(request)
    # Someone who is not known may just have joined through another node.
    for within in (FRESH_SECONDS, 0):
        held = await look_up(node_of(request), request.path_params["code"], within)
        if person := held.workshop.holder_of(token):
            return held, person
    raise no_such_workshop()


async def as_facilitator(request: Request) -> HeldWorkshop:
    async with facilitator_holding(request) as held:
        return held


@asynccontextmanager
async def participant_holding(request: Request) -> AsyncIterator[tuple[HeldWorkshop, Person]]:
    async with holding(node_of(request), request.path_params["code"]) as held:
        if not (person := held.workshop.holder_of(bearer_hash(request))):
            raise no_such_workshop()
        yield held, person


@asynccontextmanager
async def facilitator_holding(request: Request) -> AsyncIterator[HeldWorkshop]:
    async with holding(node_of(request), request.path_params["code"]) as held:
        if bearer_hash(request) != held.workshop.token:
            raise no_such_workshop()
        yield held


async def vouches_for(request: Request, token: str) -> bool:
    """Whether this is the key of the workshop that the query names, as uploads and prints do."""
    with suppress(Refused):
        held = await look_up(node_of(request), request.query_params.get("workshop", ""))
        return token == held.workshop.token
    return False
