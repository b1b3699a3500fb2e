const LEVELS = 4;
const MOST_PARTS = 40;

const isElement = (value: object): boolean => 'nodeType' in value || 'jquery' in value;

function textOf(cell: unknown): string {
  if (Object(cell) !== cell) return String(cell);
  if (typeof cell === 'function' || isElement(cell as object)) return '';
  // Where a cell lies would make every mark look different.
  const parts = Object.entries(cell as object).filter(
    ([key, part]) =>
      Object(part) !== part && !/^(?:[xyijrc]|row|col\w*|id|index|pos\w*)$/.test(key),
  );
  return parts.map(([, part]) => String(part)).join();
}

function nineIn(parts: unknown[]): unknown[] | undefined {
  const isRow = (row: unknown): boolean => Array.isArray(row) && row.length === 3;
  if (parts.length === 3 && parts.every(isRow)) return parts.flatMap((row) => [...(row as [])]);
  // Some number their cells from 1, and leave the first place unused.
  return parts.length === 9 ? parts : parts.length === 10 ? parts.slice(1) : undefined;
}

/** Everything with nine cells that can be reached from some variables, by the way to it. */
export function boardsIn(variables: [name: string, value: unknown][]): Record<string, string[]> {
  const boards: Record<string, string[]> = {};
  const seen = new Set<unknown>();
  function visit(name: string, value: unknown, levels: number): void {
    if (typeof value === 'string' && value.length === 9) boards[name] = [...value];
    if (typeof value !== 'object' || !value || isElement(value)) return;
    const isList = Array.isArray(value) || ArrayBuffer.isView(value);
    const entries: [unknown, unknown][] = isList
      ? [...(value as unknown[]).slice(0, MOST_PARTS).entries()]
      : Object.entries(Object.getOwnPropertyDescriptors(value)).map(([key, one]) => [
          key,
          one.value,
        ]);
    const cells = nineIn(entries.map(([, part]) => part));
    if (cells) boards[name] = cells.map(textOf);
    if ((cells && isList) || levels === 0 || seen.has(value)) return;
    seen.add(value);
    for (const [key, part] of entries.slice(0, MOST_PARTS))
      visit(`${name}.${key}`, part, levels - 1);
  }
  for (const [name, value] of variables) visit(name, value, LEVELS);
  return boards;
}
