"""
pygame's window as a person meets it, and the queue of events.

A program asks for events in every frame, and never says that it is waiting. So after an action it
is given empty frames until it has come to rest, and only then the next action.
"""

import re
from typing import Any

from .blame import Imitation
from .layout import grids_on, middle_of, without_marks
from .program import Json
from .pygame_surface import Surface
from .rest import Rest
from .session import Screen, Session

QUIT, KEYDOWN, KEYUP, ACTIVEEVENT, USEREVENT = 256, 768, 769, 32768, 32866
MOUSEMOTION, MOUSEBUTTONDOWN, MOUSEBUTTONUP = 1024, 1025, 1026
KEYS = {f"K_{key}": ord(key) for key in "0123456789abcdefghijklmnopqrstuvwxyz"}
KEYS |= {"K_RETURN": 13, "K_SPACE": 32, "K_ESCAPE": 27, "K_BACKSPACE": 8, "K_TAB": 9}
OTHER_KEYS = [f"KP{digit}" for digit in range(10)] + [f"KP_{digit}" for digit in range(10)]
OTHER_KEYS += "UP DOWN LEFT RIGHT KP_ENTER DELETE LSHIFT RSHIFT LCTRL RCTRL F1 F2 F11".split()
KEYS |= {f"K_{name}": 1000 + at for at, name in enumerate(OTHER_KEYS)}
NEVER_OFFERED = {"K_ESCAPE", "K_BACKSPACE", "K_q", "K_F11"}

FRAME_SECONDS = 0.7


class Event(Imitation, is_bare=True):
    def __init__(self, type: int, fields: Any = None, **more: Any) -> None:
        vars(self).update(fields or {}, **more, type=type)

    @property
    def dict(self) -> Json:
        return vars(self)

    def __bool__(self) -> bool:
        return self.type != 0


class Window(Screen):
    def __init__(self, session: Session) -> None:
        self.session = session
        self.surface = Surface()
        # A program may wipe its surface before it asks for events, but a person sees the last flip.
        self.shown = self.surface
        self.queue: list[Event] = []
        # What is left of an action, one event to a frame.
        self.coming = [Event(ACTIVEEVENT, gain=1, state=1)]
        self.timers: dict[int, list[Any]] = {}
        self.mouse = (0, 0)
        self.is_pressed = False
        self.key: int | None = None
        self.frames = 0
        self.rest = Rest(self.session)

    def next_frame(self) -> None:
        session = self.session
        if session.is_searching or session.is_trying and session.searched:
            return
        session.pauses = 0
        session.run_threads()
        if not self.coming and self.is_at_rest():
            self.take_action()
        if self.coming:
            self.deliver(self.coming.pop(0))
            return
        session.seconds += FRAME_SECONDS
        for kind, timer in list(self.timers.items()):
            event, seconds, due, loops = timer
            if due <= session.seconds:
                self.queue.append(event)
                timer[2:] = session.seconds + seconds, loops - 1
                if loops == 1:
                    del self.timers[kind]

    def is_at_rest(self) -> bool:
        """To watch is slow, so the number of frames is noted for the rounds that follow."""
        session = self.session
        self.frames += 1
        needed = session.notes.get(session.turn())
        if needed is not None and not session.is_last:
            return self.frames >= needed
        if not self.rest.has_come(self.shown._my_texts.values()):
            return False
        needed = session.notes[session.turn()] = self.rest.needed()
        if needed != self.frames and not session.is_last:
            session.repeat()
        return True

    def take_action(self) -> None:
        kind, *where = self.session.next_action(False, self)["click"].split(" ")
        self.frames, self.rest = 0, Rest(self.session)
        if kind == "key":
            key = KEYS[where[0]]
            fields = {"key": key, "unicode": chr(key) if key < 128 else "", "mod": 0}
            self.coming = [Event(KEYDOWN, fields), Event(KEYUP, fields)]
        elif kind == "point":
            fields = {"pos": (int(where[0]), int(where[1])), "button": 1}
            moved = Event(MOUSEMOTION, pos=fields["pos"], rel=(0, 0), buttons=(0, 0, 0))
            # Some programs move only while they handle an event, and a hand is never quite still.
            self.coming = [
                moved,
                Event(MOUSEBUTTONDOWN, fields),
                Event(MOUSEBUTTONUP, fields),
                moved,
            ]

    def deliver(self, event: Event) -> None:
        self.queue.append(event)
        self.mouse = getattr(event, "pos", self.mouse)
        self.is_pressed = event.type == MOUSEBUTTONDOWN
        self.key = event.key if event.type == KEYDOWN else None

    def grids(self) -> list[list[str]]:
        shapes, size = list(self.shown._my_shapes), self.shown._my_size
        found = [[f"point {x} {y}" for x, y in grid] for grid in grids_on(shapes, size)]
        for prefix in ("K_", "K_KP", "K_KP_"):
            if {f"{prefix}1", f"{prefix}9"} <= self.session.words:
                found.append([f"key {prefix}{digit}" for digit in range(1, 10)])
        return found

    def controls(self) -> list[Json]:
        surface = self.shown
        texts = [(middle_of(box), text) for box, text in surface._my_texts.items()]
        texts = without_marks(texts, list(surface._my_shapes), surface._my_size)
        keys = {}
        for name in sorted(self.session.words & KEYS.keys() - NEVER_OFFERED):
            word = "(?:enter|return)" if name == "K_RETURN" else name[2:]
            told = rf"(?:press|hit|key|type|or)\W+{word}\b|[\[('\"]{word}[])'\"]|^{word}\s*[-:.=)]"
            lines = [text for _, text in texts if re.search(told, text, re.I)]
            keys[f"key {name}"] = lines[0] if lines else f"Key {name[2:]}"
        # Words that name a key are not for clicking.
        points = {f"point {round(x)} {round(y)}": one for (x, y), one in texts}
        found = {
            click: text
            for click, text in points.items()
            if text not in keys.values() and not re.match(r"\W*press", text, re.I)
        }
        return [{"click": click, "label": label} for click, label in (found | keys).items()]


def open_window() -> Window:
    return Session.now.open(Window)
