// The ways in which a program under Node asks for a line.

export interface Terminal {
  process: object;
  /** What an import of a package for asking gives, if it is one. */
  library: (request: string) => object | undefined;
  /** Whether a callback waits for a line. */
  isListening: () => boolean;
  give: (line: string) => void;
}

/** `ask` waits for the line, and `write` only shows text. */
export function createTerminal(
  write: (text: unknown) => void,
  ask: (question?: unknown) => string,
  Later: PromiseConstructor,
): Terminal {
  let asked: ((line: string) => void) | undefined;
  let listeners: ((line: string) => void)[] = [];
  const nothing = (): void => {};
  const close = (): void => void ([asked, listeners] = [undefined, []]);

  function question(text: string, then?: (line: string) => void): unknown {
    write(text);
    return then ? void (asked = then) : new Later((resolve) => (asked = resolve));
  }
  function createInterface({ prompt = '> ' } = {}): object {
    const made = {
      ...{ question, close, pause: nothing, resume: nothing },
      setPrompt: (text: string) => (prompt = text),
      prompt: () => write(prompt),
      on: (type: string, listener: () => void) => (
        type === 'line' && listeners.push(listener),
        made
      ),
    };
    return made;
  }
  const stdin = {
    ...{ setEncoding: nothing, resume: nothing, pause: nothing },
    on(type: string, listener: (text: string) => void): void {
      if (type === 'data') listeners.push((line) => listener(`${line}\n`));
    },
  };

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
        return { question: ask, prompt: ask, questionInt: (text: string) => parseInt(ask(text)) };
      const readline = { createInterface, cursorTo: nothing, clearScreenDown: nothing };
      return /^(?:node:)?readline\b/.test(request)
        ? { ...readline, promises: readline }
        : undefined;
    },
    isListening: () => !!asked || listeners.length > 0,
    give(line) {
      const told = asked ? [asked] : listeners;
      asked = undefined;
      for (const listener of told) listener(line);
    },
  };
}
