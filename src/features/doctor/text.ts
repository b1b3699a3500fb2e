import type { ProgramError } from '../../doctor/hosts/host.ts';
import { MOST_BYTES, MOST_MINUTES } from '../../doctor/limits.ts';
import type { SourceProblem } from '../../doctor/intake/read-source.ts';
import { number } from '../../i18n/format.ts';
import { type Lang, messages, type Sentences } from '../../i18n/lang.ts';

const KB = MOST_BYTES / 1024;

export const doctorText = messages(
  {
    program: 'Your program',
    placeholder:
      'Paste your tic-tac-toe program here, just as it is, or drop its files or its folder.',
    check: 'Check',
    stop: 'Stop',
    open: 'Open files',
    example: 'Try an example',
    back: 'Back to my program',
    unsaved: {
      blocked:
        'This browser does not let the site save, so your program will not survive a reload.',
      full: 'The browser’s storage is full, so your program cannot be saved.',
      unreadable:
        'Some saved drafts are damaged, or come from a newer version. They are set aside, untouched.',
    },
    leftOut: (files: string[]) =>
      `Left out, as another program with a search of its own: ${files.join(', ')}. To check that, open its files alone.`,
    python: 'Open the Python instead',
    notLoaded: 'The doctor could not be loaded. Check the connection, and try again.',
    limits: `JavaScript, TypeScript or Python, up to ${KB} KB: several files, a web page, React or a notebook. A check stops after ${MOST_MINUTES} minutes. Nothing leaves this device.`,
    adapter: 'The call, as code',
    adapterHelp: {
      move: 'This adapter gets nine characters (X, O and . for empty) and whose turn it is, and returns your move as 0 to 8 in reading order. If it has misunderstood your program, correct it.',
      score:
        'Your function only gives a score, so the doctor scores each move with it and takes the best. This adapter gets nine characters (X, O and . for empty) and whose turn it is, and returns the score for X. If it has misunderstood your program, correct it.',
    },
    adapterLabel: 'Adapter',
    use: 'Use this adapter',
    forget: 'Work it out again',
    own: 'Your own adapter is in use.',
  },
  {
    program: '내 프로그램',
    placeholder:
      '틱택토 프로그램을 고치지 말고 그대로 붙여 넣거나, 파일이나 폴더를 끌어다 놓으세요.',
    check: '검사',
    stop: '멈춤',
    open: '파일 열기',
    example: '예제로 해 보기',
    back: '내 프로그램으로 돌아가기',
    unsaved: {
      blocked: '이 브라우저에서는 저장할 수 없어 새로 고침하면 프로그램이 사라집니다.',
      full: '브라우저의 저장 공간이 가득 차서 프로그램을 저장할 수 없습니다.',
      unreadable:
        '저장된 코드 중 일부가 손상되었거나 더 새로운 버전에서 만든 것입니다. 건드리지 않고 따로 두었습니다.',
    },
    leftOut: (files) =>
      `탐색이 따로 있는 다른 프로그램이어서 뺀 파일: ${files.join(', ')}. 검사하려면 그 프로그램의 파일만 열어 주세요.`,
    python: '파이썬 쪽 열기',
    notLoaded: '진료실을 불러오지 못했습니다. 연결을 확인하고 다시 해 보세요.',
    limits: `${KB}KB 이하의 자바스크립트, 타입스크립트, 파이썬 코드를 받습니다. 파일 여러 개나 웹 페이지, 리액트, 노트북도 됩니다. 검사는 ${MOST_MINUTES}분이 지나면 멈춥니다. 코드는 이 기기 밖으로 나가지 않습니다.`,
    adapter: '호출하는 코드',
    adapterHelp: {
      move: '이 어댑터는 아홉 글자(X, O, 빈칸은 점)와 차례를 받아, 프로그램의 수를 윗줄부터 0~8로 돌려줍니다. 프로그램을 잘못 이해했다면 고쳐 주세요.',
      score:
        '함수가 점수만 돌려주므로, 수마다 점수를 매겨 가장 좋은 수를 고릅니다. 이 어댑터는 아홉 글자(X, O, 빈칸은 점)와 차례를 받아 X 기준 점수를 돌려줍니다. 프로그램을 잘못 이해했다면 고쳐 주세요.',
    },
    adapterLabel: '어댑터',
    use: '이 어댑터 쓰기',
    forget: '다시 알아내기',
    own: '직접 고친 어댑터를 쓰고 있습니다.',
  },
);

export const sourceProblems: Record<Lang, Sentences<SourceProblem>> = {
  en: {
    empty: () => 'There is no program yet. Paste one, open a file, or try the example.',
    binary: () => 'That is not a text file. Open the source itself: a .js, .ts or .py file.',
    'other-language': () =>
      'This does not look like JavaScript, TypeScript or Python, which are all that the doctor can run. For any other language, use a driver, below.',
    indentation: () =>
      'This Python has lost its indentation, as happens when it is copied from some web pages. Copy it from the original file, or open that file.',
    'no-source': () =>
      'None of those files is JavaScript, TypeScript, Python, a web page or a notebook.',
    unopened: () => 'Those files could not be opened.',
    'too-large': ({ bytes }) =>
      `That is ${number(Math.ceil(bytes / 1024))} KB, and the limit is ${KB} KB. Keep only the game and the search.`,
  },
  ko: {
    empty: () => '아직 프로그램이 없습니다. 코드를 붙여 넣거나, 파일을 열거나, 예제로 해 보세요.',
    binary: () => '텍스트 파일이 아닙니다. .js, .ts, .py 소스 파일을 열어 주세요.',
    'other-language': () =>
      '자바스크립트, 타입스크립트, 파이썬만 실행할 수 있는데 다른 언어로 보입니다. 다른 언어라면 아래의 드라이버를 쓰세요.',
    indentation: () =>
      '파이썬 코드의 들여쓰기가 사라졌습니다. 웹 페이지에서 복사할 때 생기곤 하는 일입니다. 원본 파일에서 복사하거나 그 파일을 열어 주세요.',
    'no-source': () =>
      '자바스크립트, 타입스크립트, 파이썬, 웹 페이지, 노트북 파일이 하나도 없습니다.',
    unopened: () => '파일을 열 수 없습니다.',
    'too-large': ({ bytes }) =>
      `${KB}KB까지만 받는데 ${number(Math.ceil(bytes / 1024))}KB입니다. 게임 규칙과 탐색 부분만 남겨 주세요.`,
  },
};

export const programErrorText = messages<
  Record<ProgramError['kind'], (detail: string) => string> & { at: (line: number) => string }
>(
  {
    at: (line) => `Line ${line}: `,
    syntax: (detail) => `The code cannot be read (${detail}).`,
    thrown: (detail) => `It throws “${detail}”.`,
    name: (detail) => `It uses a name that does not exist (${detail}).`,
    recursion: () =>
      'It calls itself without end. Does each call get a board that is one move further on?',
    hang: () => 'It was still running long after any search would have finished.',
    input: () =>
      'It waits for a person in the middle of choosing a move, and nobody is there to answer.',
  },
  {
    at: (line) => `${line}번째 줄: `,
    syntax: (detail) => `문법이 맞지 않아 읽을 수 없습니다(${detail}).`,
    thrown: (detail) => `오류가 납니다(${detail}).`,
    name: (detail) => `없는 이름을 씁니다(${detail}).`,
    recursion: () =>
      '자기 자신을 끝없이 부릅니다. 호출할 때마다 한 수 더 진행된 판을 넘기고 있나요?',
    hang: () => '탐색이 끝나고도 남을 시간이 지났는데 계속 돌고 있었습니다.',
    input: () => '수를 고르는 도중에 사람의 입력을 기다리는데, 여기서는 답할 사람이 없습니다.',
  },
);

export const driverText = messages(
  {
    title: 'Java, C, C++, C# or Python packages? Run it at home',
    steps: [
      'Download positions.txt and the driver for your language, into your program’s folder.',
      'Write choose, which takes nine characters (X, O and . for empty) and whose turn it is, calls your search, and returns its move as 0 to 8 in reading order.',
      'Run the driver in place of your game. It writes answers.txt.',
      'Open answers.txt here, or drop it on the page, and press Check.',
    ],
    language: 'Language',
    download: (file: string) => `Download ${file}`,
  },
  {
    title: '자바, C, C++, C#, 파이썬 패키지는 내 컴퓨터에서 실행하기',
    steps: [
      'positions.txt와 언어에 맞는 드라이버를 프로그램이 있는 폴더에 내려받습니다.',
      'choose 함수를 만듭니다. 아홉 글자(X, O, 빈칸은 점)와 차례를 받아 탐색을 호출하고, 고른 수를 윗줄부터 0~8로 돌려주면 됩니다.',
      '게임 대신 드라이버를 실행하면 answers.txt가 만들어집니다.',
      'answers.txt를 여기서 열거나 끌어다 놓고 검사를 누릅니다.',
    ],
    language: '언어',
    download: (file) => `${file} 내려받기`,
  },
);
