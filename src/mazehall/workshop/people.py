"""People joining a workshop, leaving it, and coming back on another device."""

from __future__ import annotations

from msgspec.structs import replace

from mazehall.tables.errors import Refused
from mazehall.tables.names import distinct
from mazehall.workshop.model import MAX_PEOPLE, Person, Workshop

#: Whoever is forgotten beyond these counts as someone who has not agreed to be named.
_FORMER_PEOPLE = 2 * MAX_PEOPLE
_EARLIER_DEVICES = 20
#: How many may wait, beyond the limit, for the facilitator to say that they have only changed devices.
_RETURNING = 20


def joined(workshop: Workshop, name: str, field: str, token: str) -> Workshop:
    """A workshop that is full or has ended still lets in someone who may be coming back."""
    namesakes = tuple(other.id for other in workshop.everyone if other.is_called(name))
    if workshop.ended and not namesakes:
        raise Refused(409, "workshop.refused.ended")
    if len(workshop.people) >= MAX_PEOPLE + _RETURNING * bool(namesakes):
        raise Refused(409, "workshop.refused.full", limit=MAX_PEOPLE)
    shown = distinct(name, [other.name for other in workshop.people])
    typed = "" if shown == name else name
    person = Person(workshop.joined + 1, shown, field, token, typed=typed, namesakes=namesakes)
    return replace(workshop, people=(*workshop.people, person), joined=person.id)


def without(workshop: Workshop, person_id: int) -> Workshop:
    gone = workshop.person(person_id)
    workshop = replace(workshop, people=tuple(person for person in workshop.people if person is not gone))
    if not gone.seated:
        return workshop
    former = (*workshop.former, gone)[-_FORMER_PEOPLE:]
    return replace(workshop, former=former, leaving=(gone,), pending=("seat",))


def rejoined(workshop: Workshop, person_id: int, was: int) -> Workshop:
    """The newcomer takes over the name, the seat, the notes and the consent. The old device is shut out."""
    new = workshop.person(person_id)
    old = next((other for other in workshop.everyone if other.id == was and other is not new), None)
    if old is None:
        raise Refused(404, "workshop.refused.no_such_person")
    if new.seated:
        raise Refused(409, "workshop.refused.has_a_seat")
    others = [person for person in workshop.people if person not in (old, new)]
    name = distinct(old.name, [other.name for other in others])
    earlier = (*old.earlier, (old.id, old.token))[-_EARLIER_DEVICES:]
    back = replace(old, id=new.id, token=new.token, name=name, earlier=earlier, seated=False, namesakes=())
    former = tuple(person for person in workshop.former if person is not old)
    return replace(workshop, people=(*others, back), former=former, pending=("seat",) * workshop.started)
