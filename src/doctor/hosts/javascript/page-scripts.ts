// A script may be written for a page and for Node alike, and then asks which of them it is in.
import type { SourceFile } from '../../intake/files.ts';
import { fileMeantBy } from './modules.ts';
import { isPage } from './units.ts';

export const SCRIPT_SOURCE = /<script\b[^>]*?\bsrc\s*=\s*["']?([^"'\s>?]+)/gi;
const ASKS_FOR_NODE =
  /\btypeof\s*(?:\(\s*(?:module|exports|require)\s*\)|(?:module|exports|require)\b(?!\.))/g;
const OF_NODE = /\b(?:module\.exports\b|require\()/g;

/** The files of the folder that a pattern's first group names. An address on the web is none of them. */
export const filesNamed = (
  from: SourceFile,
  pattern: RegExp,
  prefix: string,
  files: SourceFile[],
): SourceFile[] =>
  [...from.text.replace(/<!--[^]*?-->/g, '').matchAll(pattern)].flatMap(([, path]) =>
    /^(?:\w+:)?\/\//.test(path!) ? [] : (fileMeantBy(prefix + path, from, files) ?? []),
  );

/** Such a script, if a page loads it, is told that there is no Node. So it shares its names with the page's other scripts. */
export function asPagesLoadThem(files: SourceFile[]): SourceFile[] {
  const scripts = files.filter((file) => !isPage(file));
  const loaded = files
    .filter(isPage)
    .flatMap((page) => filesNamed(page, SCRIPT_SOURCE, './', scripts));
  return files.map((file) => {
    const told = file.text.replace(ASKS_FOR_NODE, '"undefined"');
    const isForBoth = told !== file.text && loaded.includes(file);
    return isForBoth ? { ...file, text: told.replace(OF_NODE, '_$&') } : file;
  });
}
