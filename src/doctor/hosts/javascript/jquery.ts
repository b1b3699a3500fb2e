import createJquery from 'jquery';
import { domino } from './domino.ts';

/** As in `jquery` or `jquery/dist/jquery.slim.js`. */
export const meansJquery = (request: string): boolean => /^jquery(?:\/|$)/.test(request);

/** Bootstrap's dialogs and jQuery UI's effects, which may be called on a variable too. */
const USUAL_PLUGINS = ['modal', 'tooltip', 'effect', 'dialog', 'collapse'];

/** The methods that some code calls straight on a selection, as in `$('select').select2()`. */
export const jqueryMethodsIn = (code: string): string[] =>
  code.match(/(?<=\$\([^()]*\)\.)\w+(?=\()/g) ?? [];

/** With no screen, an animation ends at once. Any of `methods` that jQuery lacks is a plugin, and does nothing. */
export function jqueryFor(window: object, methods: string[] = []): JQueryStatic {
  // It draws a number to name itself by, which is no lot of the program's.
  const dice = Math.random;
  Math.random = () => 0.5;
  const jquery = (createJquery as unknown as (window: object) => JQueryStatic)(window);
  Math.random = dice;
  jquery.fx.off = true;
  for (const name of [...USUAL_PLUGINS, ...methods].filter((one) => !(one in jquery.fn)))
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
