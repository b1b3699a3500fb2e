// The packages that a program gets in earnest. None of them needs a page.
import * as toolkit from '@reduxjs/toolkit';
import * as immer from 'immer';
import * as immutable from 'immutable';
import * as redux from 'redux';
import { thunk } from 'redux-thunk';
import underscore from 'underscore';
import { lodashFor } from './lodash.ts';

const PACKAGES = new Map<string, unknown>([
  ['@reduxjs/toolkit', toolkit],
  // Before version 10, `produce` was the default export.
  ['immer', { ...immer, default: immer.produce }],
  ['immutable', immutable],
  ['redux', redux],
  // Before version 3 it was the default export.
  ['redux-thunk', { thunk, default: thunk }],
  ['underscore', underscore],
]);

export const packageFor = (request: string): unknown => PACKAGES.get(request) ?? lodashFor(request);

/** The globals that a page's script tags would fetch. lodash and underscore both go by `_`. */
export function packagesOnPage(page: string): Record<string, unknown> {
  const [, name] = /<script\b[^>]*\bsrc=[^>]*\b(lodash|underscore)\b/.exec(page) ?? [];
  return name ? { _: packageFor(name) } : {};
}
