"""What a program gets for `import pygame`. Sound, and whatever else is not here, does nothing."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from . import pygame_window
from .blame import Imitation
from .imitated_module import imitated, members_of
from .loader import ignore
from .pygame_rect import Rect, Vector2
from .pygame_surface import DRAW, Font, FreeFont, Surface, load_picture, scaled
from .pygame_window import FRAME_SECONDS, KEYS, Event, open_window
from .session import Session

DESKTOP = (1920, 1080)
EVENTS = """QUIT KEYDOWN KEYUP ACTIVEEVENT USEREVENT MOUSEMOTION MOUSEBUTTONDOWN
MOUSEBUTTONUP""".split()
UNSENT = """VIDEORESIZE MOUSEWHEEL TEXTINPUT FINGERDOWN WINDOWCLOSE VIDEOEXPOSE
RESIZABLE FULLSCREEN SRCALPHA DOUBLEBUF HWSURFACE NOFRAME SCALED RLEACCEL""".split()


class Events:
    def get(eventtype: Any = None, *_: object, **__: object) -> list[Event]:
        window = open_window()
        window.next_frame()
        kinds = [eventtype] if isinstance(eventtype, int) else eventtype
        found = [one for one in window.queue if not kinds or one.type in kinds]
        window.queue = [one for one in window.queue if one not in found]
        return found

    def poll() -> Event:
        """A frame ends with the answer that there is no event."""
        window = open_window()
        if window.queue:
            return window.queue.pop(0)
        window.next_frame()
        return Event(0)

    def wait(timeout: int = 0) -> Event:
        while not (event := Events.poll()) and not timeout:
            Session.now.built_ins["_step"]()
        return event

    def pump() -> None:
        open_window().next_frame()

    def clear(*_: object) -> None:
        open_window().queue.clear()

    def post(event: Event) -> None:
        Session.now.outside_effects += 1
        open_window().queue.append(event)


class Mouse:
    def get_pos() -> tuple[int, int]:
        return open_window().mouse

    def get_pressed(*_: object, **__: object) -> tuple[bool, bool, bool]:
        Session.now.pause()
        return open_window().is_pressed, False, False

    def get_focused() -> bool:
        return True


class Keyboard:
    def get_pressed() -> dict[Any, bool]:
        return defaultdict(bool, {open_window().key: True})

    def name(key: int) -> str:
        return next((name[2:].lower() for name in KEYS if KEYS[name] == key), "")


class Display:
    def set_mode(size: Any = (0, 0), *_: object, **__: object) -> Surface:
        surface = open_window().shown = open_window().surface
        Surface.__init__(surface, size if size[0] else DESKTOP)
        return surface

    def get_surface() -> Surface:
        return open_window().surface

    def get_window_size() -> tuple[int, int]:
        return open_window().surface.get_size()

    def Info() -> Event:
        return Event(1, current_w=DESKTOP[0], current_h=DESKTOP[1])

    def flip(*_: object) -> None:
        """The frames that follow an action are watched anyway."""
        window = open_window()
        window.shown = window.surface.copy()
        if window.frames == 0:
            Session.now.look()
        Session.now.pause()

    update = flip


class Time:
    def get_ticks() -> int:
        return int(Session.now.clock() * 1000)

    def wait(milliseconds: float) -> float:
        Session.now.sleep(milliseconds / 1000)
        return milliseconds

    delay = wait

    def set_timer(event: Any, millis: float, loops: int = 0) -> None:
        Session.now.outside_effects += 1
        event = event if isinstance(event, Event) else Event(event)
        timers, seconds = open_window().timers, millis / 1000
        timers.pop(event.type, None)
        if millis:
            timers[event.type] = [event, seconds, Session.now.seconds + seconds, int(loops)]

    class Clock(Imitation):
        def tick(self, framerate: float = 0) -> int:
            Session.now.seconds += 0 if Session.now.is_searching else 1 / (framerate or 60)
            return self.get_time()

        def get_time(self) -> int:
            return int(FRAME_SECONDS * 1000)

        def get_fps(self) -> float:
            return 60.0

        tick_busy_loop = tick


class Color(tuple):
    def __new__(cls, *given: Any) -> "Color":
        """A colour that is given by its name is only told from others."""
        parts = given[0] if len(given) == 1 else given
        parts = [*parts.encode().ljust(3)[-3:]] if isinstance(parts, str) else parts
        return super().__new__(cls, (*parts, 255)[:4])


class Sprite(Imitation):
    def __init__(self, *groups: Any) -> None:
        self._my_groups: list[Group] = []
        for group in groups:
            for one in group if isinstance(group, (list, tuple)) else [group]:
                one.add(self)

    def kill(self) -> None:
        for group in list(self._my_groups):
            group.remove(self)

    update = ignore


class Group(Imitation):
    def __init__(self, *sprites: Any) -> None:
        self._my_sprites: list[Any] = []
        self.add(*sprites)

    def __iter__(self) -> Iterator[Any]:
        return iter(self.sprites())

    def __len__(self) -> int:
        return len(self._my_sprites)

    def sprites(self) -> list[Any]:
        return list(self._my_sprites)

    def add(self, *sprites: Any) -> None:
        for one in sprites:
            if not isinstance(one, Sprite):
                self.add(*one)
            elif one not in self._my_sprites:
                self._my_sprites.append(one)
                vars(one).setdefault("_my_groups", []).append(self)

    def remove(self, *sprites: Any) -> None:
        self._my_sprites = [one for one in self._my_sprites if one not in sprites]

    def empty(self) -> None:
        self._my_sprites.clear()

    def update(self, *given: Any, **named: Any) -> None:
        for one in self:
            one.update(*given, **named)

    def draw(self, surface: Surface) -> None:
        for one in self:
            surface.blit(one.image, one.rect)


class PygameError(RuntimeError):
    pass


CONSTANTS = {name: getattr(pygame_window, name) for name in EVENTS} | KEYS
CONSTANTS |= {name: 1 << (16 + at) for at, name in enumerate(UNSENT)}
CONSTANTS |= {"NOEVENT": 0, "BUTTON_LEFT": 1, "BUTTON_RIGHT": 3, "Rect": Rect, "Color": Color}
PARTS = {
    "locals": CONSTANTS,
    "constants": CONSTANTS,
    "event": members_of(Events) | {"Event": Event},
    "mouse": members_of(Mouse),
    "key": members_of(Keyboard),
    "display": members_of(Display),
    "time": members_of(Time),
    "draw": DRAW,
    "font": {"Font": Font, "SysFont": Font},
    "freetype": {"Font": FreeFont, "SysFont": FreeFont},
    "image": {"load": load_picture},
    "transform": dict.fromkeys(["scale", "smoothscale"], scaled)
    | dict.fromkeys(["rotate", "rotozoom", "flip", "scale_by", "scale2x"], Surface.copy),
    "sprite": {"Sprite": Sprite, "Group": Group},
    "math": {"Vector2": Vector2},
    "rect": {"Rect": Rect},
    "surface": {"Surface": Surface},
    "mixer": {},
}
PYGAME = CONSTANTS | {name: imitated(f"pygame.{name}", part) for name, part in PARTS.items()}
PYGAME |= {"Surface": Surface, "Vector2": Vector2, "error": PygameError, "init": lambda: (5, 0)}
PYGAME_MODULES = {"pygame": imitated("pygame", PYGAME)}
PYGAME_MODULES["pygame"].quit = lambda: Session.now.look()
