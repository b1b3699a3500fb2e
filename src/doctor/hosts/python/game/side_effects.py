"""Records what a call returns and changes, so that a later start can have the same without it."""

import io
import pickle
from itertools import islice
from operator import is_
from typing import Any, NamedTuple

from .surroundings import Surroundings, Unreadable, contents_of


class Record(NamedTuple):
    pickled: bytes
    # How many holders must have their numbers before it can be replayed.
    needs: int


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
    changes, used = [], [-1]
    for holder, before in zip(around.holders, around.contents, strict=True):
        fields, items = contents_of(holder)
        fields, items = difference(before[0], fields), difference(before[1], items)
        if fields or items:
            changes.append((holder, fields, items))

    def number_of(value: Any) -> int | None:
        number = around.numbers.get(id(value))
        if number is not None:
            used.append(number)
        return number

    file = io.BytesIO()
    pickler = pickle.Pickler(file)
    pickler.persistent_id = number_of
    try:
        pickler.dump((result, changes))
    except Exception as error:
        raise Unreadable from error
    return Record(file.getvalue(), max(used) + 1)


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
    unpickler.persistent_load = around.holders.__getitem__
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
