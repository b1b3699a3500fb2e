import type { PlayerAction, RunnableGame, GameScene } from '../hosts/game.ts';
import { ROUNDS_TO_SIT, STEPS_TO_PLAY } from '../limits.ts';
import { type Keypad, keypadsNamedIn } from './keypads.ts';
import { speaksOfRules } from './plays-on.ts';

/** A scene, with all that was done to reach it. */
export interface Reached {
  actions: PlayerAction[];
  scene: GameScene;
}

/** One game of a program, tried again and again. */
export interface Sitting {
  /** Ways to type a move that the program's text suggests. */
  namedKeypads: Keypad[];
  /** Whether the program's text speaks of other rules. */
  mayBeVariant: boolean;
  /** Does the actions from a fresh start, and then answers any "press Enter". */
  after: (actions: PlayerAction[], seed: number) => Reached;
  /** Whether the last action sets off a search. The search itself is not waited for. */
  startsSearch: (actions: PlayerAction[], seed?: number) => boolean;
  /** Whether it is time to stop looking for seats. */
  isSpent: () => boolean;
  /** For rounds that are no part of looking for seats. */
  withoutCounting: (work: () => void) => void;
  /** A hang is costly, and may be the fault of a stand-in, so one ends the sitting. */
  hasHung: () => boolean;
}

const PAUSE =
  /\b(?:press|hit|pressione|presione|appuyez)\b[^\n]{0,12}\b(?:enter|return|any key|entr[ée]e)\W*(?:(?:to|for|para|pour) [^\n]*)?\s*$/i;
const MOST_PAUSES = 3;

export function sitDown(game: RunnableGame, source: string): Sitting {
  const scenes = new Map<string, GameScene>();
  let [hasHung, uncounted] = [false, 0];

  function play(actions: PlayerAction[], seed: number, untilSearch: boolean): GameScene {
    const key = JSON.stringify([actions, seed, untilSearch]);
    if (!scenes.has(key))
      scenes.set(key, game({ actions, seed, untilSearch, steps: STEPS_TO_PLAY }));
    const scene = scenes.get(key)!;
    hasHung ||= scene.programError?.kind === 'hang';
    return scene;
  }

  function after(given: PlayerAction[], seed: number): Reached {
    let [actions, scene] = [given, play(given, seed, false)];
    for (let count = 0; count < MOST_PAUSES && PAUSE.test(scene.prompt ?? ''); count += 1) {
      actions = [...actions, { type: '' }];
      const next = play(actions, seed, false);
      const boards = { ...scene.boards };
      for (const [name, frames] of Object.entries(next.boards))
        boards[name] = [...(boards[name] ?? []), ...frames];
      scene = { ...next, boards, searched: scene.searched || next.searched };
    }
    return { actions, scene };
  }

  return {
    namedKeypads: keypadsNamedIn(source),
    mayBeVariant: speaksOfRules(source),
    after,
    startsSearch: (actions, seed = 1) => play(actions, seed, true).searched,
    isSpent: () => hasHung || scenes.size - uncounted > ROUNDS_TO_SIT,
    withoutCounting(work) {
      const before = scenes.size;
      work();
      uncounted += scenes.size - before;
    },
    hasHung: () => hasHung,
  };
}
