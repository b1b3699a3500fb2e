"""tkinter's widgets and variables. They keep their options and handlers, and draw nothing."""

import re
from typing import Any

from .blame import Imitation
from .loader import ignore
from .session import Session
from .tk_desk import open_desk

SHORT = {"background": "bg", "foreground": "fg", "borderwidth": "bd", "fg_color": "bg"}
DEFAULTS = {"state": "normal", "bg": "#d9d9d9", "fg": "#000000", "width": 0, "height": 0}
SEQUENCES = {"<1>": "<Button-1>", "<KeyPress>": "<Key>", "<KP_Enter>": "<Return>"}
# Methods that change only how things look.
COSMETIC = re.compile(
    r"(?:wm_)?(?:title|resizable|icon\w+|m(?:in|ax)size|attributes|protocol|transient|state)"
    r"|(?:grid_)?(?:row|column)configure|\w*propagate|focus\w*|grab_\w+|option_\w+|[xy]view\w*"
    r"|overrideredirect|bell|flash|eval|call|see|icursor|selection_\w+|select_range|tag_config\w*"
    r"|wait_visibility|tk_setPalette|grid_anchor|add_separator|entryconfig\w*|start|stop|step"
)


class TclError(Exception):
    pass


def sequence_of(text: str) -> str:
    """One spelling for each event."""
    text = text.replace("ButtonPress", "Button")
    key = re.fullmatch(r"<(?:Key|KeyPress)-(\w+)>|(\w)|<([a-zA-Z]|[06-9])>", text)
    return f"<Key-{key[key.lastindex]}>" if key else SEQUENCES.get(text, text)


class Variable(Imitation):
    _my_kind: Any = staticmethod(lambda value: value)
    _my_empty: Any = ""

    def __init__(self, master: Any = None, value: Any = None, name: Any = None) -> None:
        self.value = self._my_empty if value is None else value
        self._my_traces: list[Any] = []

    def get(self) -> Any:
        return self._my_kind(self.value)

    def set(self, value: Any) -> None:
        self.value = value
        for function in self._my_traces:
            Session.now.call_back(function, "", "", "write")

    def trace_add(self, mode: str, callback: Any) -> None:
        if mode[0] == "w":
            self._my_traces.append(callback)

    trace = trace_variable = trace_add


class StringVar(Variable):
    _my_kind = str


class IntVar(Variable):
    _my_kind, _my_empty = staticmethod(lambda value: int(float(value))), 0


class DoubleVar(Variable):
    _my_kind, _my_empty = float, 0.0


class BooleanVar(Variable):
    _my_kind, _my_empty = staticmethod(lambda value: value not in (0, "0", "False")), False


class TkWidget(Imitation):
    _my_takes_text = False

    def __init__(self, master: Any = None, cnf: Any = None, **options: Any) -> None:
        desk = open_desk()
        self._my_options: dict[str, Any] = {}
        self._my_handlers: dict[str, list[Any]] = {}
        self._my_children: list[TkWidget] = []
        self._my_layout: dict[str, Any] = {}
        self._my_manager = ""
        self._my_is_gone = False
        self._my_number = desk.rearrange()
        self._my_parent = self._my_master = self._my_parent_for(master)
        (self._my_parent._my_children if self._my_parent else desk.windows).append(self)
        TkWidget.configure(self, cnf, **options)

    def _my_parent_for(self, master: Any) -> Any:
        if isinstance(master, TkWidget):
            return master
        return next(iter(open_desk().windows), None) or Tk()

    def _my_label(self) -> str:
        options = self._my_options
        variable = options.get("textvariable")
        return str(variable.value if isinstance(variable, Variable) else options.get("text", ""))

    def _my_choices(self) -> list[str]:
        """The words on each thing in it that can be clicked."""
        clicks = [one for one in self._my_handlers if one.startswith("<Button")]
        label = self._my_label().strip() or str(self._my_options.get("image") or "")
        return [label] if clicks or self._my_options.get("command") else []

    def _my_choose(self, at: int) -> None:
        """What a click does, besides its events."""

    def _my_grids(self) -> list[list[Any]]:
        """If the cells are drawn on it: the points to click, for each likely grid."""
        return []

    def _my_spots(self) -> list[tuple[Any, str]]:
        """If words are drawn on it: the point to click for each, and the words."""
        return []

    def _my_send(self, sequence: str, event: Any) -> None:
        for handler in list(self._my_handlers.get(sequence, ())):
            Session.now.call_back(handler, event)

    def _my_run(self, *given: Any) -> Any:
        command = self._my_options.get("command")
        return Session.now.call_back(command, *given) if callable(command) else None

    def _my_check(self) -> None:
        if self._my_is_gone:
            raise TclError(f'invalid command name "{self}"')

    def __getattr__(self, name: str) -> Any:
        if COSMETIC.fullmatch(name):
            return ignore
        if name in ("tk", "master"):
            return self if name == "tk" else self._my_master
        raise AttributeError(f"{type(self).__name__!r} has no {name!r}", name=name, obj=self)

    def __str__(self) -> str:
        kind = type(self).__name__.lower()
        if not self._my_parent:
            return "."
        alike = [one for one in self._my_parent._my_children if type(one) is type(self)]
        count = sum(one._my_number <= self._my_number for one in alike)
        return f"{str(self._my_parent).rstrip('.')}.!{kind}{count if count > 1 else ''}"

    def configure(self, cnf: Any = None, **options: Any) -> Any:
        self._my_check()
        if isinstance(cnf, str):
            return cnf, cnf, cnf, "", self.cget(cnf)
        for name, value in ({**cnf, **options} if cnf else options).items():
            if value is not None:
                self._my_options[SHORT.get(name, name)] = value
        return None

    def cget(self, name: str) -> Any:
        if name == "text":
            is_bound = "textvariable" in self._my_options
            return self._my_label() if is_bound else self._my_options.get(name, "")
        name = SHORT.get(name, name)
        value = self._my_options.get(name, DEFAULTS.get(name, ""))
        return str(value) if name == "image" else value

    config, __getitem__ = configure, cget

    def __setitem__(self, name: str, value: Any) -> None:
        self._my_options[SHORT.get(name, name)] = value

    def _my_lay_out(self, manager: str, layout: dict[str, Any]) -> None:
        order = open_desk().rearrange()
        if manager != self._my_manager:
            self._my_layout = {"order": order}
        self._my_manager = manager
        self._my_layout |= layout

    def grid(self, cnf: Any = None, **layout: Any) -> None:
        if self._my_manager not in ("grid", "removed"):
            others = self._my_parent._my_children if self._my_parent and "row" not in layout else []
            rows = [int(one._my_layout["row"]) for one in others if one._my_manager == "grid"]
            self._my_lay_out("grid", {"row": max(rows, default=-1) + 1, "column": 0})
        self._my_manager = "grid"
        self._my_lay_out("grid", (cnf or {}) | layout)

    def pack(self, cnf: Any = None, **layout: Any) -> None:
        self._my_lay_out("pack", (cnf or {}) | layout)

    def place(self, cnf: Any = None, **layout: Any) -> None:
        self._my_lay_out("place", (cnf or {}) | layout)

    def forget(self) -> None:
        open_desk().rearrange()
        self._my_manager = ""

    def grid_remove(self) -> None:
        open_desk().rearrange()
        self._my_manager = "removed" if self._my_manager == "grid" else self._my_manager

    def grid_info(self) -> dict[str, Any]:
        return dict(self._my_layout)

    def grid_slaves(self, row: Any = None, column: Any = None) -> list["TkWidget"]:
        return [
            one
            for one in reversed(self._my_children)
            if one._my_manager == "grid"
            and row in (None, one._my_layout["row"])
            and column in (None, one._my_layout["column"])
        ]

    def pack_slaves(self) -> list["TkWidget"]:
        return [one for one in self._my_children if one._my_manager in ("pack", "place")]

    grid_configure, pack_configure, place_configure = grid, pack, place
    grid_forget = pack_forget = place_forget = forget
    pack_info = place_info = grid_info
    place_slaves = slaves = pack_slaves

    def lift(self, *_: object) -> None:
        if self._my_parent and not self._my_is_gone:
            open_desk().rearrange()
            self._my_parent._my_children.remove(self)
            self._my_parent._my_children.append(self)

    def lower(self, *_: object) -> None:
        if self._my_parent and not self._my_is_gone:
            open_desk().rearrange()
            self._my_parent._my_children.remove(self)
            self._my_parent._my_children.insert(0, self)

    tkraise = lift

    def destroy(self) -> None:
        if self._my_is_gone:
            return
        if not self._my_parent:
            Session.now.look()
        self._my_is_gone = True
        open_desk().rearrange()
        for child in list(self._my_children):
            TkWidget.destroy(child)
        (self._my_parent._my_children if self._my_parent else open_desk().windows).remove(self)

    def bind(self, sequence: str = "", func: Any = None, add: Any = None) -> str:
        sequence = sequence_of(sequence)
        if func is not None:
            kept = self._my_handlers.get(sequence, []) if add else []
            self._my_handlers[sequence] = [*kept, func] if callable(func) else kept
        return sequence

    def unbind(self, sequence: str, funcid: Any = None) -> None:
        self._my_handlers.pop(sequence_of(sequence), None)

    def bind_all(self, sequence: str = "", func: Any = None, add: Any = None) -> str:
        return TkWidget.bind(self.winfo_toplevel(), sequence, func, add)

    def unbind_all(self, sequence: str) -> None:
        TkWidget.unbind(self.winfo_toplevel(), sequence)

    def after(self, ms: Any, func: Any = None, *given: Any) -> Any:
        if func is None:
            return Session.now.sleep(ms / 1000)
        return open_desk().later(ms / 1000, func, given)

    def after_idle(self, func: Any, *given: Any) -> str:
        return open_desk().later(0, func, given)

    def after_cancel(self, name: str) -> None:
        open_desk().timers.pop(name, None)

    def update(self) -> None:
        open_desk().update()

    def update_idletasks(self) -> None:
        Session.now.look()

    def mainloop(self, n: int = 0) -> None:
        open_desk().main_loop()

    def quit(self) -> None:
        open_desk().is_quitting = True

    def wait_window(self, window: Any = None) -> None:
        open_desk().loop_until(lambda: (window or self)._my_is_gone)

    def wait_variable(self, variable: Variable) -> None:
        writes: list[Any] = []
        variable.trace_add("write", lambda *given: writes.append(given))
        open_desk().loop_until(lambda: bool(writes))

    def winfo_toplevel(self) -> "TkWidget":
        return self._my_parent.winfo_toplevel() if self._my_parent else self

    def winfo_children(self) -> list["TkWidget"]:
        return list(self._my_children)

    def winfo_exists(self) -> bool:
        return not self._my_is_gone

    def winfo_ismapped(self) -> bool:
        return self._my_manager not in ("", "removed")

    def _my_size(self, name: str) -> int:
        size = self._my_options.get(name)
        if size and str(size).replace(".", "").isdigit():
            return int(float(size))
        return self._my_parent._my_size(name) if self._my_parent else 300

    def winfo_width(self) -> int:
        return self._my_size("width")

    def winfo_height(self) -> int:
        return self._my_size("height")

    def winfo_screenwidth(self) -> int:
        return 1920

    def winfo_screenheight(self) -> int:
        return 1080

    def winfo_x(self) -> int:
        return 0

    winfo_reqwidth, winfo_reqheight, winfo_viewable = winfo_width, winfo_height, winfo_ismapped
    winfo_y = winfo_rootx = winfo_rooty = winfo_x


class Toplevel(TkWidget):
    def __init__(self, master: Any = None, *_: object, **options: Any) -> None:
        TkWidget.__init__(self, None, **options)
        self._my_master = master
        self._my_manager = "window"

    def _my_parent_for(self, master: Any) -> None:
        return None

    def geometry(self, text: str = "") -> str:
        if size := re.match(r"(\d+)x(\d+)", text):
            self._my_options |= {"width": size[1], "height": size[2]}
        return f"{self.winfo_width()}x{self.winfo_height()}+0+0"

    def withdraw(self) -> None:
        TkWidget.forget(self)

    def deiconify(self) -> None:
        self._my_lay_out("window", {})

    wm_geometry, wm_withdraw, wm_deiconify = geometry, withdraw, deiconify


class Tk(Toplevel):
    def destroy(self) -> None:
        """The lesser windows go with it."""
        for window in list(open_desk().windows):
            if window is self or window._my_master is self:
                TkWidget.destroy(window)


class Frame(TkWidget):
    pass


class Label(TkWidget):
    pass
