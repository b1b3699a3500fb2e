// The ways in which a program under Node asks for a line.

export interface Terminal {
  process: object;
  /** What an import of a package for asking gives, if it is one. */
  library: (request: string) => object | undefined;
  /** Whether a callback waits for a line. */
  isListening: () => boolean;
  give: (line: string) => void;
}

interface Listener {
  hears: (text: string) => void;
  /** What follows a line, for one that reads the stream itself. */
  ending: string;
  isOnce: boolean;
}

/** `ask` waits for the line, and `write` only shows text. */
export function createTerminal(
  write: (text: unknown) => void,
  ask: (question?: unknown) => string,
  Later: PromiseConstructor,
): Terminal {
  let asked: ((line: string) => void) | undefined;
  let listeners: Listener[] = [];
  const nothing = (): void => {};
  const close = (): void => void ([asked, listeners] = [undefined, []]);

  function question(text: string, then?: (line: string) => void): unknown {
    write(text);
    return then ? void (asked = then) : new Later((resolve) => (asked = resolve));
  }
  /** Gives an object the ways to listen for one event, and to stop. */
  function emitting(event: string, ending: string, members: object): object {
    const add =
      (isOnce: boolean) =>
      (type: string, hears: Listener['hears']): object => {
        if (type === event) listeners.push({ hears, ending, isOnce });
        return made;
      };
    function off(type = event, unwanted?: Listener['hears']): object {
      if (type === event)
        listeners = listeners.filter(({ hears }) => unwanted && hears !== unwanted);
      return made;
    }
    const made = {
      ...{ on: add(false), addListener: add(false), once: add(true) },
      ...{ off, removeListener: off, removeAllListeners: off, pause: nothing, resume: nothing },
      ...members,
    };
    return made;
  }
  const createInterface = ({ prompt = '> ' } = {}): object =>
    emitting('line', '', {
      question,
      close,
      setPrompt: (text: string) => (prompt = text),
      prompt: () => write(prompt),
    });
  const stdin = emitting('data', '\n', { setEncoding: nothing });

  return {
    process: {
      stdin,
      stdout: { write },
      argv: ['node', 'game'],
      env: {},
      exit: close,
      on: nothing,
    },
    library(request) {
      if (request === 'prompt-sync') return () => ask;
      if (request === 'readline-sync')
        return {
          ...{ question: ask, prompt: ask, keyIn: ask },
          questionInt: (text: string) => parseInt(ask(text)),
          keyInYN: (text: string) => /^y/i.test(ask(`${text} [y/n]: `)),
        };
      const readline = { createInterface, cursorTo: nothing, clearScreenDown: nothing };
      return /^(?:node:)?readline\b/.test(request)
        ? { ...readline, promises: readline }
        : undefined;
    },
    isListening: () => !!asked || listeners.length > 0,
    give(line) {
      const [answer, told] = [asked, listeners];
      asked = undefined;
      if (answer) return answer(line);
      listeners = listeners.filter(({ isOnce }) => !isOnce);
      for (const { hears, ending } of told) hears(line + ending);
    },
  };
}
