// Every round starts afresh, and would repeat the long searches of its first moves. So what the
// search's own outermost calls of itself returned is noted, and given back when a round repeats them.
// The top of the search still runs, since that is where a program leaves its move in a variable.

/** One call's result, and how many random numbers it drew. */
type Note = { value: unknown; draws: number } | undefined;
export type Notes = Note[];

export interface Shortcuts {
  /** Gives back `earlier` in order, if there are any. Otherwise it fills the list that it returns. */
  begin: (earlier: Notes | undefined) => Notes;
  /** Goes before a call, and says whether to leave it out. */
  $known: () => boolean;
  /** Goes round a call, and gives its result. */
  $keep: (value: unknown) => unknown;
  isSearching: () => boolean;
}

function isPlainData(value: unknown, levels = 4): boolean {
  if (Object(value) !== value) return typeof value !== 'symbol';
  const isPlain = Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype;
  const parts = Object.values(value as object);
  return isPlain && levels > 0 && parts.every((part) => isPlainData(part, levels - 1));
}

export function createShortcuts(dice: { draws: number; draw: () => number }): Shortcuts {
  let [notes, repeats, place, depth, drawsBefore] = [[] as Notes, false, 0, 0, 0];
  return {
    begin(earlier) {
      [notes, repeats, place, depth] = [earlier ?? [], !!earlier, 0, 0];
      return notes;
    },
    $known() {
      if ((depth += 1) > 1) return false;
      drawsBefore = dice.draws;
      return repeats && !!notes[place];
    },
    $keep(value) {
      if ((depth -= 1) > 0) return value;
      const note = notes[place];
      place += 1;
      if (!repeats) {
        const draws = dice.draws - drawsBefore;
        notes.push(isPlainData(value) ? { value: structuredClone(value), draws } : undefined);
      }
      if (!repeats || !note) return value;
      for (let count = 0; count < note.draws; count += 1) dice.draw();
      return Object(note.value) === note.value ? structuredClone(note.value) : note.value;
    },
    isSearching: () => depth > 0,
  };
}
