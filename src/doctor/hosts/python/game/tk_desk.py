"""tkinter's windows as a person meets them, and the loop that hands out clicks and timers."""

import types
from collections import Counter
from collections.abc import Callable
from typing import Any

from .program import Json
from .reachable import is_own
from .session import Screen, Session
from .tk_grids import grids_among, shown
from .variables import Boards, Roots

# A person waits this long for the program, and sits through this many turns of any one timer.
PATIENCE_SECONDS = 8
MOST_REPEATS = 40
IDLE_UPDATES = 30
CLICK = ("<Button-1>", "<Button>", "<ButtonRelease-1>", "<ButtonRelease>")
DIGITS = "123456789"
LOOKS = ("image", "bg")


def event_on(widget: Any, x: int = 5, y: int = 5, key: str = "") -> Any:
    point = {"x": x, "y": y, "x_root": x, "y_root": y}
    return types.SimpleNamespace(widget=widget, num=1, char=key, keysym=key, state=0, **point)


def send(widget: Any, sequences: Any, event: Any) -> None:
    """An event reaches the widget, and then its window."""
    for sequence in sequences:
        for one in dict.fromkeys([widget, widget.winfo_toplevel()]):
            if not one._my_is_gone:
                one._my_send(sequence, event)


def is_enabled(widget: Any) -> bool:
    return widget._my_options.get("state") != "disabled"


class Desk(Screen):
    def __init__(self, session: Session) -> None:
        self.session = session
        self.windows: list[Any] = []
        self.timers: dict[str, tuple[float, Any, Any]] = {}
        self.count = 0
        self.arrangement: Any = None
        self.updates = 0
        self.is_quitting = False
        self.has_looped = False

    def number(self) -> int:
        self.session.outside_effects += 1
        self.count += 1
        return self.count

    def rearrange(self) -> int:
        """A widget has come, gone or moved. Gives a number that is higher than any before."""
        self.arrangement = None
        return self.number()

    def arranged(self) -> tuple[list[Any], list[list[Any]]]:
        """The widgets that can be seen, and the grids among them."""
        if self.arrangement is None:
            placed = shown(self.windows)
            self.arrangement = [widget for _, widget in placed], grids_among(placed)
        return self.arrangement

    def later(self, seconds: float, function: Any, given: Any) -> str:
        name = f"after#{self.number()}"
        self.timers[name] = self.session.seconds + seconds, function, given
        return name

    def run_timers(self, seconds: float, is_over: Callable[[], bool]) -> None:
        session, runs = self.session, Counter()
        end = session.seconds + seconds
        session.run_threads()
        while self.timers and not is_over():
            name = min(self.timers, key=lambda one: self.timers[one][0])
            due, function, given = self.timers[name]
            kind = getattr(function, "__code__", None)
            runs[kind] += 1
            if due > end or runs[kind] > MOST_REPEATS:
                return
            del self.timers[name]
            if runs[kind] <= 2:
                session.look()
            session.seconds = max(session.seconds, due)
            session.call_back(function, *given)
            session.run_threads()

    def loop_until(self, is_done: Callable[[], bool]) -> None:
        def is_over() -> bool:
            return is_done() or not self.windows

        while True:
            self.run_timers(PATIENCE_SECONDS, is_over)
            if is_over():
                return
            self.take_action()

    def main_loop(self) -> None:
        self.has_looped = True
        for canvas in self.canvases(self.arranged()[0]):
            event = event_on(canvas, 0, 0)
            event.width, event.height = canvas.winfo_width(), canvas.winfo_height()
            canvas._my_send("<Configure>", event)
        self.loop_until(lambda: self.is_quitting)
        self.is_quitting = False

    def update(self) -> None:
        """A program that calls this again and again has a loop of its own, or an animation."""
        session = self.session
        if session.is_searching or session.is_trying:
            return
        self.updates += 1
        if self.updates <= 2:
            session.look()
        self.run_timers(0, lambda: False)
        if self.updates > IDLE_UPDATES * (10 if "mainloop" in session.words else 1):
            self.take_action()

    def linger(self) -> None:
        """As in IDLE, which runs the loop for a program that does not."""
        if not self.has_looped:
            self.main_loop()

    def take_action(self) -> None:
        placed, grids = self.arranged()
        entries = [one for one in placed if one._my_takes_text and is_enabled(one)]
        has_board = grids or any(one._my_grids() for one in placed if entries)
        empty = [] if has_board else [one for one in entries if not one.get()]
        if empty:
            labels = [one._my_label() for one in placed[: placed.index(empty[0])]]
            self.session.write("\n" + "\n".join(filter(None, labels)))
        action = self.session.next_action(bool(empty), self)
        self.updates = 0
        if "type" in action:
            empty[0].set(action["type"])
            send(empty[0], ["<Return>"], event_on(empty[0]))
            return
        kind, *where = action["click"].split(" ")
        if kind == "cell" and int(where[0]) < len(grids):
            self.click(grids[int(where[0])][int(where[1])], 0)
        elif kind == "control" and (widget := self.by_name(placed).get(where[0])):
            self.click(widget, int(where[1]))
        elif kind == "point" and (canvases := self.canvases(placed))[int(where[0]) :]:
            canvas = canvases[int(where[0])]
            send(canvas, CLICK, event_on(canvas, int(where[1]), int(where[2])))
        elif kind == "key":
            window = self.windows[-1]
            send(window, [f"<Key-{where[0]}>", "<Key>"], event_on(window, key=where[0]))

    def click(self, widget: Any, at: int) -> None:
        event = event_on(widget)
        send(widget, CLICK[:2], event)
        if is_enabled(widget) and not widget._my_is_gone:
            widget._my_choose(at)
            send(widget, ["<<ComboboxSelected>>"], event)
        send(widget, CLICK[2:], event)

    def by_name(self, placed: list[Any]) -> dict[str, Any]:
        """Each is counted within its own window, so that it keeps its name when another opens."""
        named, counts = {}, Counter()
        for widget in placed:
            window = self.windows.index(widget.winfo_toplevel())
            named[f"{window}.{counts[window]}"] = widget
            counts[window] += 1
        return named

    def canvases(self, placed: list[Any]) -> list[Any]:
        return [one for one in placed if hasattr(type(one), "create_line")]

    def boards(self) -> Boards:
        found = {}
        for at, grid in enumerate(self.arranged()[1]):
            found[f"widgets {at}"] = [one._my_label() for one in grid]
            for name in LOOKS:
                found[f"widgets {at} {name}"] = [str(one._my_options.get(name)) for one in grid]
        return found

    def roots(self) -> Roots:
        """A game's object may be held by nothing but the handlers of its widgets."""
        found: dict[int, tuple[str, Any]] = {}
        for widget in [*self.windows, *self.arranged()[0]]:
            handlers = [one for some in widget._my_handlers.values() for one in some]
            for handler in [widget._my_options.get("command"), *handlers]:
                cells = getattr(handler, "__closure__", None) or ()
                held = [cell.cell_contents for cell in cells if cell != types.CellType()]
                inner = getattr(handler, "func", handler)
                if type(inner) is types.FunctionType and inner.__closure__:
                    # Once the function that made it has returned, its variables live only here.
                    code = inner.__code__
                    found.setdefault(id(code), (f"window {code.co_qualname}", inner))
                for value in [getattr(inner, "__self__", None), *held, widget]:
                    if id(value) not in found and is_own(type(value)):
                        found[id(value)] = f"window {type(value).__name__}", value
        return list(found.values())

    def grids(self) -> list[list[str]]:
        placed, grids = self.arranged()
        found = [[f"cell {at} {n}" for n in range(9)] for at in range(len(grids))]
        for at, canvas in enumerate([] if found else self.canvases(placed)):
            found += [[f"point {at} {x} {y}" for x, y in grid] for grid in canvas._my_grids()]
        keys = self.windows[-1]._my_handlers
        if "<Key>" in keys or "<Key-9>" in keys:
            found.append([f"key {digit}" for digit in DIGITS])
        return found

    def controls(self) -> list[Json]:
        placed, grids = self.arranged()
        cells = grids[0] if grids else []
        found = [
            (f"control {name} {at}", label)
            for name, widget in self.by_name(placed).items()
            if is_enabled(widget) and widget not in cells
            for at, label in enumerate(widget._my_choices())
        ]
        for at, canvas in enumerate(self.canvases(placed)):
            spots = [] if canvas in cells else canvas._my_spots()
            found += [(f"point {at} {round(x)} {round(y)}", text) for (x, y), text in spots]
        return [{"click": click, "label": label} for click, label in found]


def open_desk() -> Desk:
    return Session.now.open(Desk)
