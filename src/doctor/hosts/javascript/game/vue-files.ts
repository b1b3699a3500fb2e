// Makes a module of a single-file component, as Vue's bundler plug-in would. No line moves.
import type { SourceFile } from '../../../intake/files.ts';
import { declaredBy } from '../names.ts';
import { scriptsOf, unitsOf } from '../units.ts';

/** The names that the modules call. */
export const [WITH_TEMPLATE, FROM_SETUP] = ['$withTemplate', '$fromSetup'];
/** What `<script setup>` may call without an import, in the order in which `FROM_SETUP` gives them. */
const MACROS = 'defineProps, defineEmits, withDefaults, defineExpose, defineOptions';

const TEMPLATE = /^<template\b[^>]*>([^]*)<\/template>/m;
const IMPORT = /^[\s;]*import\b(?:([^'"]*)from)?\s*(['"]).*?\2;?/gm;

/** The keys and texts in a macro's argument or type. A few too many do no harm. */
function namesGivenTo(macro: string, script: string): string[] {
  const call = new RegExp(
    String.raw`${macro}(?:<([^]*?)>\(\)|\((\{[^]*?\n\s*\}|.*)\)|\((\[[^]*?\])\))`,
  );
  const given = call.exec(script)?.slice(1).find(Boolean) ?? '';
  const type =
    /^\w+$/.test(given) && new RegExp(String.raw`(?:interface|type) ${given}\b[^]*?\n\s*\}`);
  const text = (type && type.exec(script)?.[0]) || given;
  return text.match(/\w+(?=\??:)|(?<=['"])[\w:-]+(?=['"])/g) ?? [];
}

function fromSetup(file: SourceFile, script: string, template: string): string {
  const imports = [...script.matchAll(IMPORT)];
  const last = imports.at(-1);
  const end = last ? last.index + last[0].length : script.indexOf(';');
  const shown = template
    .toLowerCase()
    .replaceAll('-', '')
    .split(/[^\w$]+/);
  const imported = imports
    .flatMap(
      ([, names = '']) =>
        names.replace(/^\s*type .*|\btype \w+|\w+ as /gs, '').match(/[\w$]+/g) ?? [],
    )
    .filter((name) => shown.includes(name.toLowerCase()));
  const declared = unitsOf([file]).units.flatMap(({ syntax }) => syntax.body.flatMap(declaredBy));
  const options = {
    props: namesGivenTo('defineProps', script),
    emits: namesGivenTo('defineEmits', script),
  };
  const opening = `;export default ${FROM_SETUP}(${JSON.stringify(options)}, (${MACROS}) => {`;
  const names = new Set([...imported, ...declared]);
  return `${script.slice(0, end)}${opening}${script.slice(end)}\n;return {${[...names]}}; });`;
}

/** Any other file is left as it is. */
export function withoutVueSyntax(file: SourceFile): SourceFile {
  const [, template] = TEMPLATE.exec(file.text) ?? [];
  if (!file.name.endsWith('.vue') || !template) return file;
  const script = scriptsOf(file.text) || 'export default {};';
  const code = /<script\b[^>]*\bsetup\b/.test(file.text)
    ? fromSetup(file, script, template)
    : script;
  return {
    ...file,
    text: `${code}\nexport {};${WITH_TEMPLATE}(exports, ${JSON.stringify(template)});`,
  };
}
