import type { PyodideAPI } from 'pyodide';
import { MOST_NODES } from '../../../runtime/cells/limits.ts';
import { loadHost } from '../../../runtime/python/host-modules.ts';
import { type LogEntry, traceFromLog } from '../../../runtime/python/replay.ts';
import { MOST_EVENTS } from '../../../runtime/trace/record-reader.ts';
import { splitFiles } from '../../intake/files.ts';
import { STEPS_TO_START } from '../../limits.ts';
import type { GameScene, Round } from '../game.ts';
import {
  type Host,
  isProgramError,
  type Loaded,
  type Program,
  type ProgramError,
} from '../host.ts';
import type { Definition } from '../outline.ts';
import clocks from './clocks.py?raw';
import { GAME_MODULES } from './game/modules.ts';
import imitatedModule from './imitated_module.py?raw';
import loader from './loader.py?raw';
import { NUMPY_MODULES } from './numpy/modules.ts';
import outline from './outline.py?raw';
import program from './program.py?raw';
import python2 from './python_2.py?raw';
import quickCopy from './quick_copy.py?raw';
import standIns from './stand_ins.py?raw';
import stopEarly from './stop_early.py?raw';

type Open = (source: string, files: string, steps: number) => (request: string) => string;

type GameStart = { number: number; file: string };

const NOTHING_TO_SEE: GameScene = {
  boards: {},
  grids: [],
  controls: [],
  searched: false,
  random: false,
};

const linesOf = (definitions: Definition[]): number[] => definitions.map(({ line }) => line);

export function pythonHost(pyodide: PyodideAPI): Host {
  const modules = {
    stand_ins: standIns,
    ...NUMPY_MODULES,
    outline,
    stop_early: stopEarly,
    quick_copy: quickCopy,
    python_2: python2,
    imitated_module: imitatedModule,
    clocks,
    loader,
    program,
    ...GAME_MODULES,
  };
  const open = loadHost<Open>(
    pyodide,
    modules,
    'lambda *given: module.PlayableProgram(*given).ask',
  );

  function read(source: string): Program {
    const send = open(source, JSON.stringify(splitFiles(source)), STEPS_TO_START);
    const ask = <Answer>(...request: unknown[]): Answer =>
      JSON.parse(send(JSON.stringify(request)));
    return {
      ...ask<Pick<Program, 'outline' | 'unread'>>('outline'),
      games(searches) {
        const starts = ask<GameStart[] | ProgramError>('games', linesOf(searches));
        return (isProgramError(starts) ? [] : starts).map(({ number, file }) => {
          function play(round: Round): GameScene {
            const scene = ask<GameScene | ProgramError>('play', number, round);
            return isProgramError(scene) ? { ...NOTHING_TO_SEE, programError: scene } : scene;
          }
          return Object.assign(play, { file });
        });
      },
      prepare(adapter, { beside, searches, traced, stopsEarly }): Loaded {
        const reset: Loaded['reset'] = () => {
          const ran = ask<object>('reset', adapter, beside.line, linesOf(searches), stopsEarly);
          return isProgramError(ran) ? ran : null;
        };
        return {
          reset,
          declared: () => ask('declared'),
          call: (...given) => ask('call', ...given),
          trace(board, turn, steps, readBoard) {
            if (reset()) return { problem: 'no-tree' };
            const limits = [MOST_NODES, MOST_EVENTS];
            return traceFromLog(
              ask<{ log: LogEntry[] | null }>('trace', board, turn, steps, linesOf(traced), limits)
                .log,
              readBoard,
            );
          },
        };
      },
    };
  }
  return { language: 'python', read };
}
