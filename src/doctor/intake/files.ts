// Several files are kept as one text, with a heading line before each. So there is one draft and
// one editor, and a line number means the same everywhere.

export interface SourceFile {
  name: string;
  text: string;
}

export const isPythonName = (name: string): boolean => /\.(?:pyw?|ipynb)$/i.test(name);

export const isSourceName = (name: string): boolean =>
  isPythonName(name) || /\.(?:[cm]?[jt]sx?|html?|vue|svelte)$/i.test(name);

const HEADING = /^(?:\/\/|#) ==== (.+) ====\s*$/;

export function joinFiles(files: SourceFile[]): string {
  if (files.length === 1) return files[0]!.text;
  const heading = (name: string): string => `${isPythonName(name) ? '#' : '//'} ==== ${name} ====`;
  return files.map(({ name, text }) => `${heading(name)}\n${text.trimEnd()}\n`).join('\n');
}

/** Each file's text starts with as many empty lines as there are lines before it. */
export function splitFiles(source: string): SourceFile[] {
  const files = [{ name: '', text: '' }];
  for (const [index, line] of source.split('\n').entries()) {
    const name = HEADING.exec(line)?.[1];
    // The ending of the name tells it from a reader's own comment, such as `# ==== RULES ====`.
    if (name && isSourceName(name)) files.push({ name, text: '\n'.repeat(index + 1) });
    else files.at(-1)!.text += `${line}\n`;
  }
  return files.filter(({ name, text }) => name || text.trim());
}

export const bytesIn = (text: string): number => new TextEncoder().encode(text).length;

export const stemOf = (path: string): string => path.replace(/^.*\/|\.\w+$/g, '');

export const lineAt = (source: string, index: number): number =>
  source.slice(0, index).split('\n').length;

/** Only the line ends of some text, so that what follows it stays on its own lines. */
export const blanked = (text: string): string => text.replace(/[^\n]/g, '');

/** The name of the file that a line of the joined text is in. It is empty if there is only one. */
export const fileAt = (source: string, line: number): string =>
  splitFiles(source).find(({ text }) => text.split('\n').length > line)?.name ?? '';
