"""The widgets with which a person chooses or types something."""

from typing import Any

from .tk_widgets import IntVar, StringVar, TkWidget, Variable


class Button(TkWidget):
    def invoke(self) -> Any:
        return None if self.cget("state") == "disabled" else self._my_run()

    def _my_choose(self, at: int) -> None:
        Button.invoke(self)

    def state(self, flags: Any = ()) -> tuple[str, ...]:
        if "disabled" in flags or "!disabled" in flags:
            self._my_options["state"] = "disabled" if "disabled" in flags else "normal"
        return ("disabled",) if self.cget("state") == "disabled" else ()

    def instate(self, flags: Any) -> bool:
        return all((flag.lstrip("!") in Button.state(self)) != (flag[0] == "!") for flag in flags)


class WithValue(TkWidget):
    _my_key = "variable"

    def _my_variable(self) -> Variable:
        if not isinstance(self._my_options.get(self._my_key), Variable):
            self._my_options[self._my_key] = self._my_new_variable()
        return self._my_options[self._my_key]

    def _my_new_variable(self) -> Variable:
        return StringVar()

    def get(self) -> Any:
        return self._my_variable().get()

    def set(self, value: Any) -> None:
        self._my_variable().set(value)


class Radiobutton(WithValue):
    def _my_choices(self) -> list[str]:
        return [self._my_label()]

    def select(self) -> None:
        self._my_variable().set(self.cget("value"))

    def deselect(self) -> None:
        if self._my_variable().value == self.cget("value"):
            self._my_variable().set("")

    def invoke(self) -> None:
        self.select()
        self._my_run()

    def _my_choose(self, at: int) -> None:
        self.invoke()


class Checkbutton(Radiobutton):
    def _my_new_variable(self) -> Variable:
        return IntVar()

    def select(self) -> None:
        self.set(self._my_options.get("onvalue", 1))

    def deselect(self) -> None:
        self.set(self._my_options.get("offvalue", 0))

    def toggle(self) -> None:
        (self.deselect if self.get() == self._my_options.get("onvalue", 1) else self.select)()

    def invoke(self) -> None:
        self.toggle()
        self._my_run()


class Choice(WithValue):
    """One of the option `values`, as customtkinter offers it."""

    def _my_values(self) -> list[Any]:
        values = self.cget("values")
        return values.split() if isinstance(values, str) else list(values)

    def _my_new_variable(self) -> Variable:
        return StringVar(value=next(iter(self._my_values()), ""))

    def _my_choices(self) -> list[str]:
        return list(map(str, self._my_values()))

    def _my_choose(self, at: int) -> None:
        self.set(self._my_values()[at])
        self._my_run(self._my_values()[at])


class OptionMenu(Choice):
    def __init__(self, master: Any, variable: Variable, *values: Any, **options: Any) -> None:
        super().__init__(master, variable=variable, values=values, **options)
        self._my_options["menu"] = Menu(self)


class ThemedOptionMenu(OptionMenu):
    def __init__(
        self, master: Any, variable: Variable, default: Any = None, *values: Any, **options: Any
    ) -> None:
        super().__init__(master, variable, *values, **options)
        if default:
            variable.set(default)


class Combobox(Choice):
    _my_key = "textvariable"
    _my_new_variable = WithValue._my_new_variable

    def current(self, at: int | None = None) -> Any:
        if at is not None:
            return self.set(self._my_values()[at])
        return self._my_choices().index(self.get()) if self.get() in self._my_choices() else -1

    def _my_choose(self, at: int) -> None:
        self.current(at)


class Scale(Choice):
    """Only its two ends are offered."""

    def _my_values(self) -> list[Any]:
        return [self._my_options.get("from_", 0), self._my_options.get("to", 100)]

    def _my_new_variable(self) -> Variable:
        return IntVar(value=self._my_values()[0])

    def _my_choices(self) -> list[str]:
        return [f"{self.cget('label') or 'slider'} {value}" for value in self._my_values()]


class Entry(WithValue):
    _my_key = "textvariable"
    _my_takes_text = True

    def get(self, *_: object) -> str:
        return str(self._my_variable().value)

    def insert(self, index: Any, text: object, *_: object) -> None:
        old = Entry.get(self)
        at = index if isinstance(index, int) else len(old)
        self.set(f"{old[:at]}{text}{old[at:]}")

    def delete(self, first: Any, last: Any = None) -> None:
        old = Entry.get(self)
        start = first if isinstance(first, int) else 0
        end = start + 1 if last is None else last if isinstance(last, int) else len(old)
        self.set(old[:start] + old[end:])


class Text(Entry):
    """A log of the game, which is not typed into."""

    _my_takes_text = False


class Spinbox(Entry):
    def _my_new_variable(self) -> Variable:
        return StringVar(value=next(iter(self.cget("values")), self.cget("from_")))


class Menu(TkWidget):
    """Its entries are offered as if it were open."""

    def __init__(self, *given: Any, **options: Any) -> None:
        super().__init__(*given, **options)
        self._my_manager = "menu"

    def _my_add(self, kind: type, label: str, options: dict[str, Any]) -> None:
        entry = kind(self, **{"text": label, "value": label} | options)
        entry._my_manager = "menu"

    def add_command(self, label: str = "", **options: Any) -> None:
        self._my_add(Button, label, options)

    def add_radiobutton(self, label: str = "", **options: Any) -> None:
        self._my_add(Radiobutton, label, options)

    def add_checkbutton(self, label: str = "", **options: Any) -> None:
        self._my_add(Checkbutton, label, options)

    def add_cascade(self, **_: object) -> None:
        """The menu that it opens is offered by itself."""
