import { readFileSync } from 'node:fs';
import { loadPyodide } from 'pyodide';
import { expect } from 'vitest';
import { examine } from '../../src/doctor/examine.ts';
import {
  noFindings,
  openDoubts,
  smallestFailure,
  verdictOf,
  withReport,
} from '../../src/doctor/findings.ts';
import { javascriptHost } from '../../src/doctor/hosts/javascript/host.ts';
import { pythonHost } from '../../src/doctor/hosts/python/host.ts';
import { gather } from '../../src/doctor/intake/gather.ts';
import { readSource } from '../../src/doctor/intake/read-source.ts';
import { callGraphOf } from '../../src/doctor/reading/call-graph.ts';

export const programText = (file) =>
  readFileSync(new URL(`../fixtures/programs/${file}`, import.meta.url), 'utf8');

/** A page whose sound program never begins. */
export const ALWAYS_SECOND = programText('games/careless-opener.html').replace(/<button.*/, '');

export function playableOf(source) {
  const program = javascriptHost.read(source);
  return { source, program, graph: callGraphOf(program.outline) };
}

/** The one text that the page makes of some files. */
export async function gathered(folder, files) {
  const read = (name) => ({ name, content: new Blob([programText(`${folder}/${name}`)]) });
  return (await gather(files.map(read))).source;
}

/**
 * `perfect` and `slow` are claims about every position, so JavaScript that should earn one is
 * checked to the end. Python would take minutes. It is stopped early, and must then claim nothing,
 * with no worse answer so far than it is known to give.
 */
export async function visitExpecting(text, verdict) {
  const needsAll = ['perfect', 'slow'].includes(verdict);
  const quick = !needsAll || readSource(text).language === 'python';
  const found = await visit(text, { quick });
  if (quick && needsAll) {
    expect([found.verdict, found.stopped, openDoubts(found)]).toEqual([null, undefined, []]);
    const grades = verdict === 'slow' ? ['perfect', 'slow'] : ['perfect'];
    expect(Object.keys(found.graded).sort()).toEqual(grades);
  } else expect(found.verdict).toBe(verdict);
  return found;
}

/** On the quick boards it plays perfectly, and the doctor has no doubt. */
export async function expectSound(source) {
  const found = await visit(source, { quick: true });
  expect([Object.keys(found.graded), found.doubts]).toEqual([['perfect'], []]);
  return found;
}

let python;
const ENOUGH = Symbol('enough');

/**
 * With `quick`, it stops as a reader might, once the boards of up to six empty cells are done.
 * `shown` is each verdict that the page would have shown, in turn.
 */
export async function visit(typed, { adapter, corrections, quick, onReport } = {}) {
  const { source, language } = readSource(typed);
  const host =
    language === 'python' ? await (python ??= loadPyodide().then(pythonHost)) : javascriptHost;
  let findings = noFindings();
  const shown = [];
  try {
    examine(host, { source, adapter, corrections }, (report) => {
      findings = withReport(findings, report);
      if (shown.at(-1) !== verdictOf(findings)) shown.push(verdictOf(findings));
      onReport?.(report, verdictOf(findings));
      if (quick && report.answers?.some(({ board }) => board.split('.').length > 7)) throw ENOUGH;
    });
  } catch (error) {
    if (error !== ENOUGH) throw error;
  }
  return { ...findings, shown, verdict: verdictOf(findings), failure: smallestFailure(findings) };
}
