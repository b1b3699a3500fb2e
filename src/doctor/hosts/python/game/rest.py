"""Tells when a program that draws frame after frame has done all that it will do by itself."""

import re
from collections.abc import Iterable
from typing import Any

from .reachable import is_own, own_fields
from .session import Session, running_frames

# Frames in which nothing changes, after which the program is at rest.
STILL_FRAMES = 3
# A number that keeps changing may be a count towards a move, or only an animation.
RESTLESS_FRAMES = 130
RESTLESS_AFTER_SEARCH = 6
MOST_FRAMES = 400
# To read the boards takes longer than a frame.
FRAMES_A_READING = 10
NUMBERS = {int, float, bool}


def numbers_in(values: Iterable[Any], levels: int = 2) -> list[Any]:
    """The numbers among some variables, and in the fields of the program's objects."""
    found = []
    for value in values:
        kind = type(value)
        if kind in NUMBERS:
            found.append(value)
        elif levels and kind.__module__ != "builtins" and is_own(kind):
            found += numbers_in(own_fields(value).values(), levels - 1)
    return found


class Rest:
    """Watches the frames after one action."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.frames = 0
        self.shown: Any = None
        self.boards: Any = None
        self.numbers: Any = None
        # The last frames in which something was seen to happen, and in which a number changed.
        self.seen_at = self.stirred_at = 0

    def is_still(self) -> bool:
        patience = RESTLESS_AFTER_SEARCH if self.session.searched else RESTLESS_FRAMES
        is_quiet = self.frames - max(self.stirred_at, self.seen_at) >= STILL_FRAMES
        return is_quiet or self.frames - self.seen_at >= patience

    def read_boards(self) -> None:
        boards = self.session.boards()
        if boards != self.boards:
            self.boards, self.seen_at = boards, self.frames
            if self.session.is_last:
                self.session.keep(boards.items())

    def has_come(self, words: Iterable[str]) -> bool:
        """Called once a frame, with the words on the screen. A running clock there is no news."""
        session = self.session
        self.frames += 1
        shown = session.search_count, re.sub(r"[\d.]", "", "".join(words))
        spaces = [*session.spaces.values(), *(frame.f_locals for frame in running_frames())]
        numbers = [numbers_in(space.values()) for space in spaces]
        if shown != self.shown:
            self.shown, self.seen_at = shown, self.frames
        if numbers != self.numbers:
            self.numbers, self.stirred_at = numbers, self.frames
        if self.seen_at == self.frames or self.frames % FRAMES_A_READING == 0 or self.is_still():
            self.read_boards()
        return self.is_still() or self.frames >= MOST_FRAMES

    def needed(self) -> int:
        """How many frames the action turned out to need."""
        is_restless = self.frames - self.stirred_at < STILL_FRAMES
        return (
            min(self.frames, self.seen_at + RESTLESS_AFTER_SEARCH) if is_restless else self.frames
        )
