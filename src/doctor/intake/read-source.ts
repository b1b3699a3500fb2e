import { type CodeLanguage, languageOf } from '../../runtime/code-language.ts';
import { MOST_BYTES } from '../limits.ts';
import { bytesIn, splitFiles } from './files.ts';

export type SourceProblem =
  | { problem: 'empty' | 'binary' | 'other-language' | 'indentation' | 'no-source' | 'unopened' }
  | { problem: 'too-large'; bytes: number };

const OTHER =
  /^[ \t]*(?:#include\b|using (?:namespace|System)\b|import java\.|package \w+[\w.]*;?\s*$|(?:pub )?fn \w+\(|func \w+\(|public (?:final )?class |(?:(?:public|private|static) )*(?:int|void|char|bool(?:ean)?)(?:\[\])* \w+\(.*\)\s*\{?\s*$)/m;

/** Undoes what copying from a page or a chat does to code. No line moves, so line numbers stay true. */
function tidy(typed: string): string {
  let lines = typed
    .replace(/[\uFEFF\u200B]/g, '')
    .replace(/\u00A0/g, ' ')
    .split(/\r\n?|\n/);
  // Several files were not copied from a chat, so a fence among them is in a comment.
  const mayBeChat = !/"""|'''/.test(typed) && splitFiles(typed).every(({ name }) => !name);
  if (mayBeChat && lines.filter((line) => /^\s*```/.test(line)).length >= 2) {
    let inside = false;
    lines = lines.map((line) =>
      /^\s*```/.test(line) ? ((inside = !inside), '') : inside ? line : '',
    );
  }
  const margin = lines.reduce(
    (least, line) => (line.trim() ? Math.min(least, line.search(/\S/)) : least),
    Infinity,
  );
  const text = lines.map((line) => line.slice(margin)).join('\n');
  // Only where a word processor has left no straight quote at all.
  return /["']/.test(text) ? text : text.replace(/[“”]/g, '"').replace(/[‘’]/g, "'");
}

/** The code of a Jupyter notebook. Any other text is left as it is. */
export function outOfNotebook(text: string): string {
  if (!/^\s*\{[^]*"cell_type"/.test(text)) return text;
  try {
    const { cells } = JSON.parse(text) as {
      cells: { cell_type: string; source: string | string[] }[];
    };
    const code = cells.filter((cell) => cell.cell_type === 'code');
    return `${code.map(({ source }) => [source].flat().join('')).join('\n\n')}\n`;
  } catch {
    return text;
  }
}

export function readSource(
  typed: string,
): { source: string; language: CodeLanguage } | SourceProblem {
  const code = outOfNotebook(typed);
  const bytes = code.length > MOST_BYTES ? code.length : bytesIn(code);
  if (bytes > MOST_BYTES) return { problem: 'too-large', bytes };
  if (code.includes('\0')) return { problem: 'binary' };
  const source = tidy(code);
  if (!source.trim()) return { problem: 'empty' };
  const hasDef = /^[ \t]*def \S+\s*\(/m.test(source);
  if (OTHER.test(source) && !hasDef && !/\bfunction\b|\b(?:let|const) \w+ =/.test(source))
    return { problem: 'other-language' };
  const isPython = hasDef && !splitFiles(source).some(({ name }) => /\.[jt]sx?$/.test(name));
  if (isPython && /:[ \t]*$/m.test(source) && !/^[ \t]+\S/m.test(source))
    return { problem: 'indentation' };
  return { source, language: isPython ? 'python' : (languageOf(source) ?? 'typescript') };
}

/** As editors save source: UTF-8, UTF-16 with a mark, or the legacy Korean encoding. */
export function decodeSource(bytes: Uint8Array): string {
  const encoding = bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('euc-kr').decode(bytes);
  }
}
