import createJquery from 'jquery';
import { domino } from './domino.ts';

/** As in `jquery` or `jquery/dist/jquery.slim.js`. */
export const meansJquery = (request: string): boolean => /^jquery(?:\/|$)/.test(request);

/** With no screen, an animation ends at once. */
export function jqueryFor(window: object): JQueryStatic {
  // It draws a number to name itself by, which is no lot of the program's.
  const dice = Math.random;
  Math.random = () => 0.5;
  const jquery = (createJquery as unknown as (window: object) => JQueryStatic)(window);
  Math.random = dice;
  jquery.fx.off = true;
  // Bootstrap's dialogs and jQuery UI's effects.
  for (const name of ['modal', 'tooltip', 'effect', 'dialog', 'collapse'])
    jquery.fn.extend({
      [name](this: JQuery) {
        return this;
      },
    });
  return jquery;
}

const HELPERS = ['each', 'extend', 'grep', 'inArray', 'makeArray', 'map', 'merge'] as const;
let pageless: JQueryStatic | undefined;

function callHelper(name: (typeof HELPERS)[number], ...given: unknown[]): unknown {
  pageless ??= jqueryFor({
    document: domino.createDocument('', true),
    setTimeout() {},
    addEventListener() {},
    location: { href: '' },
  });
  // With one argument, `extend` would add to jQuery itself.
  return Reflect.apply(pageless[name], {}, given);
}

/** The functions of jQuery that work on lists, and need no page. */
export const JQUERY = {
  isArray: Array.isArray,
  ...Object.fromEntries(HELPERS.map((name) => [name, callHelper.bind(null, name)])),
};
