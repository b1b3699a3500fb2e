"""One round: hands the program its actions, and takes the scene when they are used up."""

import contextlib
import random
import sys
import types
from collections.abc import Callable, Iterable, Iterator
from operator import length_hint
from typing import Any, NoReturn

from .blame import MADE_UP, Unsupported, error_for_scene
from .loader import FILE, Interruption
from .nine_cells import printed_boards
from .program import LOOPS_A_SEARCH, STEP, Json, counter, hang
from .stand_ins import touched
from .variables import Boards, Roots, boards_in_variables, named

PROMPT_LENGTH = 1500
MOST_WRITTEN = 4000
MOST_LOOKS = 60
# For one action. These take so much longer than a step that a loop of them is ended sooner.
MOST_LINES = 50_000
MOST_PAUSES = 3000


class Machinery:
    """What runs a round. It is no part of the program's state."""


class Screen(Machinery):
    """What a window offers. A console offers nothing."""

    def boards(self) -> Boards:
        return {}

    def roots(self) -> Roots:
        """What of the program it holds on to."""
        return []

    def grids(self) -> list[list[str]]:
        return []

    def controls(self) -> list[Json]:
        return []

    def linger(self) -> None:
        """The program has run to its end, but the window may still be open."""


def running_frames() -> list[types.FrameType]:
    """The program's own, outermost first."""
    frames, frame = [], sys._getframe()
    while frame:
        if frame.f_code.co_filename == FILE:
            frames.append(frame)
        frame = frame.f_back
    return frames[::-1]


class Session(Machinery):
    # The one in progress, for the stand-ins.
    now: "Session"

    def __init__(self, given: Json, words: set[str], notes: Json) -> None:
        self.actions: list[Json] = given["actions"]
        self.seed: int = given["seed"]
        self.steps: int = min(given["steps"] // STEP, sys.maxsize)
        self.until_search: bool = given["untilSearch"]
        # Every name in the program's text, and what a screen has learned in earlier rounds.
        self.words = words
        self.notes = notes
        self.done = 0
        # Counts what the program does outside its own variables, which cannot be replayed.
        self.outside_effects = 0
        self.scene: Json | None = None
        self.must_repeat = False
        self.screens: dict[type, Any] = {}
        self.built_ins: Json = {}
        self.spaces: dict[str, Json] = {}
        self.written: list[str] = []
        self.writes = 0
        self.lines = self.pauses = 0
        self.frames: dict[str, list[list[str]]] = {}
        self.looks = 0
        self.printer: types.FrameType | None = None
        self.error: Json | None = None
        self.is_rough = False
        self.is_searching = False
        self.is_trying = False
        self.searched = False
        self.search_count = 0
        self.seconds = 0.0
        self.readings = 0
        self.threads: list[Callable[[], Any]] = []
        self.is_in_thread = False
        touched.clear()
        self.has_drawn = self.has_own_seed = False
        self.seed_with(self.seed)

    def seed_with(self, seed: Any, reseed: Any = random.seed) -> None:
        reseed(seed)
        self.unused_random = random.getstate()

    def note_draws(self) -> bool:
        self.has_drawn |= random.getstate() != self.unused_random
        return self.has_drawn

    @property
    def is_last(self) -> bool:
        return self.done == len(self.actions)

    def open(self, kind: type) -> Any:
        if kind not in self.screens:
            self.screens[kind] = kind(self)
        return self.screens[kind]

    def turn(self) -> tuple[Any, ...]:
        """The same in all the rounds that have gone the same way so far."""
        actions = [item for action in self.actions[: self.done] for item in action.items()]
        return self.seed, *actions

    def allow(self, loops: int, searches: int) -> None:
        self.built_ins["_step"], self.loops_left = counter(loops)
        self.count_search, self.searches_left = counter(searches)

    def allowed(self) -> tuple[int, int]:
        return length_hint(self.loops_left), length_hint(self.searches_left)

    def count_afresh(self) -> None:
        self.allow(self.steps, self.steps // LOOPS_A_SEARCH)

    def boards(self, frames: list[types.FrameType] | None = None) -> Boards:
        lasting = [root for name, space in self.spaces.items() for root in named(name, space)]
        frames = running_frames() if frames is None else frames
        found: Boards = {}
        for screen in self.screens.values():
            found |= screen.boards()
            lasting += screen.roots()
        return found | boards_in_variables(lasting, frames)

    def keep(self, boards: Iterable[tuple[str, list[str]]]) -> None:
        for name, cells in boards:
            frames = self.frames.setdefault(name, [])
            if frames[-1:] != [cells]:
                frames.append(cells)

    def look(self) -> None:
        """A person could see the board now."""
        if self.is_last and not (self.is_searching or self.is_trying or self.scene):
            self.looks += 1
            if self.looks <= MOST_LOOKS:
                self.keep(self.boards().items())

    @contextlib.contextmanager
    def trying(self) -> Iterator[None]:
        """Around a loop that tries moves."""
        self.looks = min(self.looks, MOST_LOOKS - 1)
        self.look()
        was_trying, self.is_trying, done = self.is_trying, True, self.done
        try:
            yield
        finally:
            self.is_trying = was_trying and done == self.done

    def begin_search(self) -> None:
        self.looks = min(self.looks, MOST_LOOKS // 2)
        self.printer = None
        if not self.searched:
            self.look()
        self.searched = True
        self.search_count += 1
        if self.until_search and self.is_last:
            self.take_scene()
            self.stop()

    def write(self, text: str, printer: types.FrameType | None = None) -> int:
        """A function that prints many lines is taken to show one board."""
        self.writes += 1
        self.lines += not self.is_searching
        if self.lines > MOST_LINES:
            hang()
        if self.is_last:
            self.written.append(text)
            if len(self.written) > 2 * MOST_WRITTEN:
                del self.written[:MOST_WRITTEN]
            if "\n" in text and (printer is None or printer is not self.printer):
                self.look()
                self.printer = printer
        return len(text)

    def pause(self) -> None:
        """A program that only sleeps or draws from now on has come to its end."""
        self.pauses += not self.is_searching
        if self.pauses > MOST_PAUSES:
            if self.is_in_thread:
                raise Unsupported("A thread that waits for another")
            self.take_scene()
            self.stop()

    def sleep(self, seconds: Any = 0) -> None:
        if not self.is_searching:
            self.seconds += seconds if isinstance(seconds, (int, float)) else 0
            self.look()
            self.run_threads()
            self.pause()

    def clock(self) -> float:
        """
        No time passes in a search, so none is cut short. Elsewhere each reading takes longer than
        the last, so that a loop that waits for the time to pass soon ends.
        """
        self.readings += 1
        if not self.is_searching:
            self.seconds += min(self.readings, 50) / 1000
        return self.seconds

    def run_threads(self) -> None:
        """Each runs to its end, as soon as the main one pauses."""
        while self.threads and not self.is_in_thread:
            self.is_in_thread = True
            try:
                self.call_back(self.threads.pop(0))
            finally:
                self.is_in_thread = False

    def call_back(self, function: Any, *given: Any) -> Any:
        """A window or a thread reports an error, and the program goes on."""
        try:
            return function(*given)
        except Exception as error:
            self.note(error)
            return None

    def next_action(self, may_type: bool, screen: Screen | None) -> Json:
        """An action that nothing waits for is lost, as it would be on a real screen."""
        self.is_searching = self.is_trying = False
        self.run_threads()
        while not (self.scene or self.is_last):
            action = self.actions[self.done]
            self.done += 1
            self.outside_effects += 1
            # With one seed for all moves, a rare draw would come up always or never.
            if not self.has_own_seed:
                self.note_draws()
                self.seed_with(repr(self.turn()))
            self.searched, self.error, self.readings = False, None, 0
            self.lines = self.pauses = 0
            self.count_afresh()
            if may_type if "type" in action else screen:
                return action
        self.take_scene(may_type, screen)
        self.stop()

    def ask(self, question: object = "") -> str:
        self.write(str(question), self.printer)
        return self.next_action(True, None)["type"]

    def note(self, error: BaseException) -> None:
        is_rough = self.is_rough or self.is_in_thread and isinstance(error, Interruption)
        self.error = self.error or error_for_scene(error, is_rough or bool(touched & MADE_UP))

    def take_scene(
        self,
        may_type: bool = False,
        screen: Screen | None = None,
        frames: list[types.FrameType] | None = None,
    ) -> None:
        if self.scene:
            return
        if not self.is_trying:
            self.keep(self.boards(frames).items())
        text = "".join(self.written)
        self.keep(("printed", cells) for cells in printed_boards(text[-MOST_WRITTEN:]))
        self.scene = {
            "boards": self.frames,
            "grids": screen.grids() if screen else [],
            "controls": screen.controls() if screen else [],
            "searched": self.searched,
            "random": self.note_draws(),
        }
        self.scene |= {"prompt": text[-PROMPT_LENGTH:]} if may_type else {}
        self.scene |= {"programError": self.error} if self.error else {}

    def repeat(self) -> NoReturn:
        """Gives up this start, because of something that has just been learned."""
        self.must_repeat = True
        self.take_scene()
        self.stop()

    def stop(self) -> NoReturn:
        # Whatever swallows this, such as a `continue` under `finally`, meets it again at once.
        self.built_ins["_step"] = self.count_search = self.stop
        raise Interruption("input")
