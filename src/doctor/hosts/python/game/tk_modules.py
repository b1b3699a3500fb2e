"""What a program gets for `import tkinter`, and for the packages that only restyle it."""

from typing import Any

from . import tk_controls, tk_widgets
from .imitated_module import imitated
from .program import Json
from .session import Screen, Session
from .small_modules import Picture
from .stand_ins import StandIn
from .tk_canvas import Canvas
from .tk_controls import Checkbutton, Choice, Combobox, Scale, Text, ThemedOptionMenu
from .tk_desk import open_desk
from .tk_widgets import Frame, Label, Tk, TkWidget

CONSTANTS = """N S E W NW NE SW SE NS EW NSEW CENTER LEFT RIGHT TOP BOTTOM BOTH X Y NONE END ALL
NORMAL DISABLED ACTIVE HIDDEN RAISED SUNKEN FLAT RIDGE GROOVE SOLID HORIZONTAL VERTICAL ROUND BUTT
WORD CHAR INSERT CURRENT ARC CHORD PIESLICE FIRST LAST SINGLE BROWSE PROJECTING"""


class Question(Screen):
    def __init__(self, labels: list[str]) -> None:
        self.labels = labels

    def controls(self) -> list[Json]:
        return [{"click": f"answer {label}", "label": label} for label in self.labels]


def tell(*_: object, **__: object) -> str:
    """A message with one button is read, and closed."""
    Session.now.look()
    return "ok"


def asking(answers: dict[str, Any]) -> Any:
    def ask(title: Any = "", message: Any = "", **_: object) -> Any:
        # A bare "Yes" would not say what is agreed to.
        by_label = {f"{message or title} {word}": value for word, value in answers.items()}
        while True:
            click = Session.now.next_action(False, Question(list(by_label)))["click"]
            if (label := click.removeprefix("answer ")) in by_label:
                return by_label[label]

    return ask


def typing(kind: type) -> Any:
    def ask(title: Any = "", prompt: Any = "", **options: Any) -> Any:
        while True:
            try:
                value = kind(Session.now.ask(f"\n{prompt}"))
            except ValueError:
                continue
            if options.get("minvalue", value) <= value <= options.get("maxvalue", value):
                return value

    return ask


def taken(module: Any, names: str) -> dict[str, Any]:
    return {name: getattr(module, name) for name in names.split()}


MESSAGES = imitated(
    "messagebox",
    dict.fromkeys(["showinfo", "showwarning", "showerror"], tell)
    | dict.fromkeys(["askyesno", "askyesnocancel"], asking({"Yes": True, "No": False}))
    | dict.fromkeys(["askokcancel", "askretrycancel"], asking({"OK": True, "Cancel": False}))
    | {"askquestion": asking({"Yes": "yes", "No": "no"})},
)
DIALOGS = imitated(
    "simpledialog", {"askstring": typing(str), "askinteger": typing(int), "askfloat": typing(float)}
)
VARIABLES = taken(tk_widgets, "Variable StringVar IntVar DoubleVar BooleanVar")
WIDGETS = (
    taken(tk_controls, "Button Radiobutton Checkbutton Scale Entry Spinbox OptionMenu")
    | dict.fromkeys(["Frame", "LabelFrame", "Labelframe", "Separator", "Progressbar"], Frame)
    | {"Label": Label, "Widget": TkWidget, "Menubutton": Frame, "Scrollbar": Scale}
)
THEMED = WIDGETS | {"Combobox": Combobox, "OptionMenu": ThemedOptionMenu, "Style": StandIn("Style")}
PLAIN = (
    {name: name.lower() for name in CONSTANTS.split()}
    | {"YES": 1, "TRUE": 1, "ON": 1, "NO": 0, "FALSE": 0, "OFF": 0}
    | VARIABLES
    | WIDGETS
    | taken(tk_widgets, "Tk Toplevel TclError")
    | {"Canvas": Canvas, "Menu": tk_controls.Menu, "Text": Text, "Listbox": Text, "Message": Label}
    | {"PhotoImage": Picture, "Event": object, "Grid": StandIn("Grid")}
    | {"mainloop": lambda *_: open_desk().main_loop()}
)
TKINTER = imitated("tkinter", PLAIN)
# These must be imported by name, and so are not among what `*` gives.
TKINTER.messagebox, TKINTER.simpledialog = MESSAGES, DIALOGS
TKINTER.ttk, TKINTER.constants = imitated("ttk", THEMED), TKINTER
TKINTER.scrolledtext = imitated("scrolledtext", {"ScrolledText": Text})

CUSTOM = (
    {f"CTk{name}": PLAIN[name] for name in "Button Label Frame Canvas Entry Toplevel".split()}
    | dict.fromkeys(["CTkOptionMenu", "CTkComboBox", "CTkSegmentedButton"], Choice)
    | dict.fromkeys(["CTkCheckBox", "CTkSwitch"], Checkbutton)
    | {"CTk": Tk, "CTkRadioButton": PLAIN["Radiobutton"], "CTkSlider": Scale, "CTkTextbox": Text}
    | {"CTkImage": Picture, "CTkScrollableFrame": Frame}
    | {
        name: StandIn(name)
        for name in ("set_appearance_mode", "set_default_color_theme", "CTkFont")
    }
)
TK_MODULES = {
    "tkinter": TKINTER,
    "Tkinter": TKINTER,
    "ttk": TKINTER.ttk,
    "tkMessageBox": MESSAGES,
    "tkSimpleDialog": DIALOGS,
    "customtkinter": imitated("customtkinter", PLAIN | CUSTOM),
    "ttkbootstrap": imitated("ttkbootstrap", PLAIN | THEMED | {"Window": Tk, "constants": TKINTER}),
}
