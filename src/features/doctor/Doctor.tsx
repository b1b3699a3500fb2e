import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Consultation } from '../../doctor/consult.ts';
import { isDriverOutput } from '../../doctor/intake/driver-lines.ts';
import { type ChosenFile, gather, type Gathered } from '../../doctor/intake/gather.ts';
import { readSource, type SourceProblem } from '../../doctor/intake/read-source.ts';
import type { DoctorRequest } from '../../doctor/reports.ts';
import { type Lang, sentenceFor } from '../../i18n/lang.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { FileButton } from '../../ui/controls/FileButton.tsx';
import { cellText } from '../cells/text.ts';
import { useDraft } from '../cells/use-draft.ts';
import { AdapterPanel } from './AdapterPanel.tsx';
import { type Driver, Drivers } from './Drivers.tsx';
import { droppedFiles } from './dropped-files.ts';
import { ProgramBox } from './ProgramBox.tsx';
import { doctorText, sourceProblems } from './text.ts';
import './doctor.css';

type Reporter = typeof import('./DoctorResult.tsx');
/** What the reader has said of how the program is called. */
type Told = Omit<DoctorRequest, 'source'>;

interface Props {
  lang: Lang;
  example: string;
  drivers: Driver[];
}

export function Doctor({ lang, example, drivers }: Props): JSX.Element {
  const text = doctorText[lang];
  const draft = useDraft('doctor/program', '');
  // The example, or a driver's answers, are shown in place of the program and never saved over it.
  const [trial, setTrial] = useState<string>();
  const [problem, setProblem] = useState<SourceProblem | 'notLoaded'>();
  const [folder, setFolder] = useState<Gathered>();
  const [told, setTold] = useState<Told>({});
  const [shown, setShown] = useState<{
    visit: Consultation;
    Result: Reporter['DoctorResult'];
    run: AbortController;
  }>();
  const running = useRef<AbortController>();
  // Files are read a moment after they are chosen, and Check may come in between.
  const opening = useRef<Promise<string | null>>();
  const code = trial ?? draft.code;
  const visit = shown?.visit;
  const busy = !!visit && visit.stage !== 'finished' && !visit.cutShort;
  useEffect(() => () => running.current?.abort(), []);

  // The report starts at the foot of a small screen. A reader who has moved on is left in peace.
  useEffect(() => {
    const result = document.querySelector('.doctor-result');
    if (busy || !result || document.activeElement?.matches('textarea, [role=textbox]')) return;
    if (result.getBoundingClientRect().top > innerHeight / 2)
      result.scrollIntoView({ block: 'nearest' });
  }, [busy]);

  function clear(): void {
    const run = running.current;
    running.current = undefined;
    run?.abort();
    setShown(undefined);
    setProblem(undefined);
  }

  async function check(given: Told, program = code): Promise<void> {
    const opened = await opening.current;
    if (opened === null) return;
    clear();
    setTold(given);
    const read = readSource(opened ?? program);
    if ('problem' in read) return setProblem(read);
    const run = (running.current = new AbortController());
    try {
      const { consult, DoctorResult: Result } = await import('./DoctorResult.tsx');
      await consult({ ...given, source: read.source }, read.language, run.signal, (next) => {
        if (running.current === run) setShown({ visit: next, Result, run });
      });
    } catch {
      setProblem('notLoaded');
    }
  }

  async function open(files: ChosenFile[] | Promise<ChosenFile[]>): Promise<string | null> {
    clear();
    const gathered = await Promise.resolve(files)
      .then(gather)
      .catch(() => ({ problem: 'unopened' }) as const);
    if ('problem' in gathered) {
      setProblem(gathered);
      return null;
    }
    const opened = gathered.source;
    setFolder(gathered);
    setTold({});
    const areAnswers = isDriverOutput(opened.replaceAll('\r', ''));
    setTrial(areAnswers ? opened : undefined);
    if (!areAnswers && opened !== draft.code) draft.add(opened);
    return opened;
  }

  function edit(next: string): void {
    if (next === code.replace(/\r\n?/g, '\n')) return;
    opening.current = undefined;
    setProblem(undefined);
    setFolder(undefined);
    // A function is known by its line, which an edit may move.
    setTold({ ...told, corrections: { ...told.corrections, line: undefined } });
    (trial === undefined ? draft.setCode : setTrial)(next);
  }

  function replace(change: () => void): void {
    opening.current = undefined;
    clear();
    setTold({});
    setFolder(undefined);
    change();
  }

  function toggleExample(): void {
    replace(() => setTrial(trial === undefined ? example : undefined));
    if (trial === undefined) void check({}, example);
  }

  function onDrop(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.type === 'drop') opening.current = open(droppedFiles(event.dataTransfer));
  }

  const refusal =
    typeof problem === 'string'
      ? text[problem]
      : problem && sentenceFor(sourceProblems[lang], problem);
  const adapter = told.adapter ?? visit?.adapter;
  const cannotRun =
    (typeof problem === 'object' && problem.problem === 'other-language') ||
    visit?.stopped?.obstacle === 'missing';
  return (
    <div class="stack" onDragOverCapture={onDrop} onDropCapture={onDrop}>
      <div class="panel stack">
        <ProgramBox lang={lang} code={code} onChange={edit} onRun={() => check(told)} />
        <p class="notice" role="alert">
          {[refusal, draft.problem && text.unsaved[draft.problem]].filter(Boolean).join(' ') ||
            null}
        </p>
        <div class="controls">
          <Button primary onPress={() => check(told)}>
            {text.check}
          </Button>
          <Button off={!busy} onPress={() => running.current!.abort()}>
            {text.stop}
          </Button>
          <FileButton
            label={text.open}
            multiple
            onFiles={(files) =>
              (opening.current = open(files.map((content) => ({ name: content.name, content }))))
            }
          />
          {!!folder?.inPython.length && (
            <Button onPress={() => (opening.current = open(folder.inPython))}>{text.python}</Button>
          )}
          <Button onPress={toggleExample}>{trial === undefined ? text.example : text.back}</Button>
          {trial === undefined && draft.showOther && (
            <Button onPress={() => replace(draft.showOther!)}>{cellText[lang].otherDraft}</Button>
          )}
          {trial === undefined && draft.undoReset && (
            <Button onPress={() => replace(draft.undoReset!)}>{text.back}</Button>
          )}
        </div>
        {!!folder?.leftOut.length && (
          <p class="doctor-names" role="status">
            {text.leftOut(folder.leftOut)}
          </p>
        )}
        <p class="legend">
          {told.adapter !== undefined && <b>{text.own} </b>}
          {text.limits}
        </p>
      </div>
      {shown && (
        <shown.Result
          key={shown.run}
          lang={lang}
          visit={shown.visit}
          corrections={told.corrections ?? {}}
          onCorrect={(corrections) => check({ corrections })}
        />
      )}
      {adapter !== undefined && (
        <AdapterPanel
          key="adapter"
          lang={lang}
          task={visit?.task ?? 'move'}
          adapter={adapter}
          onChange={(next) => setTold({ adapter: next })}
          onUse={() => check({ adapter })}
          onForget={told.adapter === undefined ? undefined : () => check({})}
        />
      )}
      <Drivers key="drivers" lang={lang} drivers={drivers} wanted={cannotRun} />
    </div>
  );
}
