"""Records what a call returns and changes, so that a later start can have the same without it."""

import io
import pickle
from itertools import islice
from operator import is_
from typing import Any, NamedTuple

from .np_array import make, ndarray
from .surroundings import PLAIN, SHARED, Surroundings, Unreadable, contents_of


class Record(NamedTuple):
    pickled: bytes
    shared: list[Any]
    # How many holders must have their numbers before it can be replayed.
    needs: int


class Recorder(pickle.Pickler):
    """Copies only what the call made. Holders go by their numbers, and shared values below zero."""

    def __init__(self, file: io.BytesIO, around: Surroundings) -> None:
        super().__init__(file)
        self.numbers = around.numbers
        self.shared: list[Any] = []
        self.needs = 0

    def persistent_id(self, value: Any) -> int | None:
        if type(value) in PLAIN:
            return None
        if (number := self.numbers.get(id(value))) is not None:
            self.needs = max(self.needs, number + 1)
        elif isinstance(value, SHARED):
            self.shared.append(value)
            return -len(self.shared)
        return number

    def reducer_override(self, value: Any) -> Any:
        is_array = type(value) is ndarray
        return (make, (value.store, value.layout, value.cell_type)) if is_array else NotImplemented


def difference(old: Any, new: Any) -> tuple[bool, Any] | None:
    """Whether to empty the holder first, and what to put into it. None if nothing has changed."""
    if not (old or new):
        return None
    is_extended = len(new) >= len(old) and all(map(is_, old, new, strict=False))
    if not is_extended:
        return True, new
    if isinstance(new, list):
        return (False, new[len(old) :]) if len(new) > len(old) else None
    changed = {key: new[key] for key, value in old.items() if new[key] is not value}
    changed |= dict(islice(new.items(), len(old), None))
    return (False, changed) if changed else None


def record_of(around: Surroundings, result: Any) -> Record:
    """`around` was read in full before the call."""
    changes = []
    for holder, before in zip(around.holders, around.contents, strict=True):
        fields, items = contents_of(holder)
        fields, items = difference(before[0], fields), difference(before[1], items)
        if fields or items:
            changes.append((holder, fields, items))

    file = io.BytesIO()
    recorder = Recorder(file, around)
    try:
        recorder.dump((result, changes))
    except Exception as error:
        raise Unreadable from error
    return Record(file.getvalue(), recorder.shared, recorder.needs)


def put_fields(holder: Any, is_whole: bool, fields: dict[str, Any]) -> None:
    """Past any `__setattr__` of the program's, which has had its say."""
    base = type if isinstance(holder, type) else object
    for name in contents_of(holder)[0] if is_whole else ():
        base.__delattr__(holder, name)
    for name, value in fields.items():
        base.__setattr__(holder, name, value)


def replay(around: Surroundings, record: Record) -> Any:
    around.read_up_to(record.needs)
    unpickler = pickle.Unpickler(io.BytesIO(record.pickled))
    unpickler.persistent_load = lambda at: record.shared[~at] if at < 0 else around.holders[at]
    result, changes = unpickler.load()
    for holder, fields, items in changes:
        if fields:
            put_fields(holder, *fields)
        if items:
            is_whole, new = items
            if is_whole:
                holder.clear()
            (holder.update if isinstance(holder, (dict, set)) else holder.extend)(new)
    return result
