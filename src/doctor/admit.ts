import type { Host, ProgramError, Setting } from './hosts/host.ts';
import type { ReadProgram } from './playing/play-own-game.ts';
import { blankAdapter, finalAdapter, STOPS_EARLY } from './reading/adapter.ts';
import { RETURNED } from './reading/answer-places.ts';
import { entriesOf } from './reading/entries.ts';
import { describeCall } from './reading/describe.ts';
import type { Judged } from './reading/judge-ways.ts';
import { errorIn, isJudged, learnCall, settingOf, trialOf } from './reading/learn.ts';
import type { DoctorRequest, Obstacle, Report } from './reports.ts';

/** A program that is ready to be checked. */
export interface Patient extends ReadProgram {
  host: Host;
  adapter: string;
  setting: Setting;
  /** Absent if the adapter is the reader's own. */
  judged?: Judged;
  /** The same program, called in another way, which is reported. It comes with `judged`. */
  calledAs?: (judged: Judged) => Patient;
  /** A name that the search uses, and for which there is only a stand-in. */
  missing?: string | undefined;
  /** As in `Learned`. */
  passedOver?: string | undefined;
}

/** A missing name, or a wait for a person, says nothing of how a program plays. */
export const isBlock = ({ kind }: ProgramError): boolean => kind === 'input' || kind === 'name';

export const obstacleOf = (programError: ProgramError): Obstacle => ({
  obstacle: programError.inAdapter ? 'adapter' : 'blocked',
  programError,
});

/** Finds a program's adapter, or says what stands in the way. */
export function admit(
  host: Host,
  { source, program, graph }: ReadProgram,
  { adapter, corrections = {} }: DoctorRequest,
  report: Report,
): Patient | Obstacle {
  const entries = entriesOf(graph);
  const unreadable =
    program.unread && ({ obstacle: 'unreadable', programError: program.unread } as const);
  if (unreadable && graph.searches.length === 0) return unreadable;
  const [first] = graph.definitions;
  if (!first || !graph.definitions.some(({ name }) => name)) return { obstacle: 'no-function' };
  const patient = { host, source, program, graph };

  if (adapter !== undefined) {
    const isNamed = ({ name }: { name: string }): boolean =>
      adapter.split(/[^\p{L}\d_$]+/u).includes(name);
    const entry = entries.find(({ definition }) => isNamed(definition)) ?? {
      definition: graph.definitions.find(isNamed) ?? first,
      search: graph.searches[0] ?? [],
    };
    const stopsEarly = STOPS_EARLY.test(adapter);
    return { ...patient, adapter, setting: settingOf(graph, { ...entry, stopsEarly }) };
  }

  const learned = learnCall(program, graph, host.language, corrections);
  const { found, missing, pairs = [] } = learned ?? {};
  const functions = [...new Set(entries.map(({ definition }) => definition))].map(
    ({ name, line }) => ({ name, line }),
  );
  const alternatives = { functions, marks: pairs };
  const error = errorIn(found);
  if (
    !learned ||
    !isJudged(found) ||
    (!found.sound && !found.slips && missing) ||
    (error?.kind === 'name' && !error.inAdapter && !found.sound)
  ) {
    const trial = trialOf(found);
    const draft = trial && finalAdapter(trial.way, trial.place ?? RETURNED, 'XO');
    report({ type: 'adapter', adapter: draft ?? blankAdapter(host.language), alternatives });
    if (unreadable) return unreadable;
    if (missing) return { obstacle: 'missing', name: missing };
    return error?.kind === 'name' && !error.inAdapter
      ? obstacleOf(error)
      : { obstacle: 'unknown', programError: error };
  }

  const { entry, setting, passedOver } = learned;
  function calledAs(judged: Judged): Patient {
    const written = finalAdapter(judged.trial.way, judged.place, judged.sides);
    const reading = describeCall(judged, entry, graph);
    report({ type: 'adapter', adapter: written, reading, alternatives });
    return { ...patient, adapter: written, setting, judged, missing, passedOver, calledAs };
  }
  return calledAs(found);
}
