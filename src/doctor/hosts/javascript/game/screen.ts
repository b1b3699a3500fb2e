// What a person sees on a page: its grids of nine, and the other things to click.
import type { Control } from '../../game.ts';
import { controlsOn } from './controls.ts';
import { boardsOn, gridsOn, keypadsOn, type Target } from './grids.ts';

export interface Screen {
  boards: Record<string, string[]>;
  grids: string[][];
  controls: Control[];
}

/** A control is named by its path from the top of the page. */
export const isControlName = (name: string): boolean => name.startsWith('/');

export function targetNamed(page: Document, name: string): Target | undefined {
  if (!isControlName(name))
    return keypadsOn(page, gridsOn(page))
      .find((keypad) => keypad.has(name))
      ?.get(name);
  let element: Element | undefined = page.documentElement;
  for (const place of name.split('/').slice(1)) element = element?.children[Number(place)];
  return element && { element };
}

export function screenOf(page: Document): Screen {
  const grids = gridsOn(page);
  return {
    boards: boardsOn(page, grids),
    grids: keypadsOn(page, grids).map((keypad) => [...keypad.keys()]),
    controls: controlsOn(page, [...grids.values()].flat()),
  };
}
