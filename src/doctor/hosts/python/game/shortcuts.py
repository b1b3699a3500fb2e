"""
Watches a round's searches, and spares it the long ones that an earlier round has made.

A search is known by its moment: the seed, the actions so far, and how many searches came before it.
A moment that is new may still have a state that was met before. The first time that an outcome is
replayed, all that the program can reach is compared with what the real search left. If they differ,
the round starts again, and that search is always made.
"""

import functools
import random
import types
from dataclasses import dataclass
from typing import Any

from .blame import MADE_UP, Unsupported
from .session import Machinery, Session
from .side_effects import Record, record_of, replay
from .stand_ins import AS_A_VALUE, touched
from .surroundings import Surroundings, Unreadable

FEWEST_CALLS = 25
HOLDERS_A_CALL = 4
MOST_ON_TRUST = 20
MOST_BYTES = 100_000_000


@dataclass
class Outcome:
    record: Record
    loops: int
    calls: int
    # The digest of the state that it left, until a replay has been found to leave the same.
    unchecked: bytes | None
    random_state: Any
    readings: int
    prints: bool
    is_sound: bool = True


class Memory:
    """What lasts from round to round."""

    def __init__(self) -> None:
        # True for a search that is worth recording, and False for one that is not or cannot be.
        self.by_moment: dict[Any, Outcome | bool] = {}
        self.by_state: dict[bytes, Outcome] = {}
        self.bytes = 0
        # The more there is to read before a search, the longer one must be to be worth it.
        self.fewest_calls = FEWEST_CALLS


class Call:
    def __init__(self, function: types.FunctionType, given: Any, named: Any) -> None:
        self.run = functools.partial(function, *given, **named)
        self.roots = [function, *given, *named.keys(), *named.values()]

    def surroundings(self, *more: Any) -> Surroundings:
        return Surroundings([*self.roots, *more], list(Session.now.spaces.values()))


class Searches(Machinery):
    def __init__(self, session: Session, memory: Memory) -> None:
        self.session = session
        self.memory = memory
        self.first_turn: int | None = None

    def watched(self, function: types.FunctionType) -> Any:
        session = self.session

        @functools.wraps(function)
        def search(*given: Any, **named: Any) -> Any:
            session.count_search()
            if session.is_searching:
                return function(*given, **named)
            return self.outermost(Call(function, given, named))

        return search

    def outermost(self, call: Call) -> Any:
        session = self.session
        session.begin_search()
        if self.first_turn is None:
            self.first_turn = session.done
        session.is_rough |= bool(touched & MADE_UP)
        touched.clear()
        session.is_searching = True
        try:
            result = self.recall_or_search(call)
        finally:
            session.is_searching = False
        if touched & MADE_UP:
            raise Unsupported(f"The search needs {', '.join(sorted(touched - {AS_A_VALUE}))}")
        return result

    def recall_or_search(self, call: Call) -> Any:
        session, memory = self.session, self.memory
        moment = session.turn(), session.search_count
        known = memory.by_moment.get(moment)
        # The first searches are the longest, and should not be made twice to find that out.
        is_first = session.done == self.first_turn and session.search_count <= MOST_ON_TRUST
        if known is True or known is None and is_first:
            memory.by_moment[moment] = False
            around = call.surroundings()
            try:
                state = around.digest()
            except Unreadable:
                return call.run()
            memory.fewest_calls = max(FEWEST_CALLS, len(around.holders) // HOLDERS_A_CALL)
            if state not in memory.by_state:
                return self.record(call, moment, around, state)
            known = memory.by_moment[moment] = memory.by_state[state]
        if known and self.may_recall(known):
            return self.recall(call, known)
        before = session.allowed()[1]
        result = call.run()
        if known is None:
            memory.by_moment[moment] = before - session.allowed()[1] >= memory.fewest_calls
        return result

    def may_recall(self, outcome: Outcome) -> bool:
        loops, calls = self.session.allowed()
        is_seen = outcome.prints and self.session.is_last
        has_steps = outcome.loops <= loops and outcome.calls <= calls
        return outcome.is_sound and has_steps and not is_seen

    def record(self, call: Call, moment: Any, around: Surroundings, state: bytes) -> Any:
        session, memory = self.session, self.memory
        loops, calls = session.allowed()
        effects, readings, writes = session.outside_effects, session.readings, session.writes
        random_state = random.getstate()
        try:
            result = call.run()
        except BaseException:
            # With more steps, it may come to an end.
            memory.by_moment[moment] = True
            raise
        loops, calls = loops - session.allowed()[0], calls - session.allowed()[1]
        is_alone = effects == session.outside_effects and not touched & MADE_UP
        if calls < memory.fewest_calls or not is_alone or memory.bytes > MOST_BYTES:
            return result
        try:
            record, left = record_of(around, result), call.surroundings(result).digest()
        except Unreadable:
            # The attempt may have touched a stand-in, which the program did not.
            touched.clear()
            return result
        drawn = random.getstate() if random.getstate() != random_state else None
        readings, prints = session.readings - readings, session.writes > writes
        outcome = Outcome(record, loops, calls, left, drawn, readings, prints)
        memory.by_moment[moment] = outcome
        memory.bytes += len(record.pickled)
        if not (drawn or readings):
            memory.by_state[state] = outcome
        return result

    def recall(self, call: Call, outcome: Outcome) -> Any:
        session = self.session
        loops, calls = session.allowed()
        try:
            result = replay(call.surroundings(), outcome.record)
            if outcome.unchecked:
                outcome.is_sound = call.surroundings(result).digest() == outcome.unchecked
                outcome.unchecked = None
        except Exception:
            outcome.is_sound = False
        if not outcome.is_sound:
            session.repeat()
        session.allow(loops - outcome.loops, calls - outcome.calls)
        session.readings += outcome.readings
        if outcome.random_state:
            random.setstate(outcome.random_state)
        return result
