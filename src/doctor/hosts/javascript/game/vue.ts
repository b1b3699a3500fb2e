// Vue 2 and 3, played by the build of Vue 3 that also understands 2.
import source from '@vue/compat/dist/vue.global.prod.js?raw';
import type { CompiledScope } from '../modules.ts';
import { isStandIn, itself } from '../stand-ins.ts';
import { VUE_CLASS_MAKER } from '../vue.ts';
import { FROM_SETUP, WITH_TEMPLATE } from './vue-files.ts';
import type { PageWindow } from './window.ts';

type Fields = Record<string, unknown>;
type Setup = (...macros: unknown[]) => Fields;

interface Vue {
  configureCompat: (settings: object) => void;
  createApp: (component: unknown) => { mount: (place: Element) => void };
  getCurrentInstance: () => { components: Fields };
}

export interface VueKit {
  library: () => Vue;
  /** The names that a component's module calls. */
  hooks: Fields;
  /** Shows a component by itself. */
  show: (component: unknown) => void;
}

/** What Vue takes from a page, other than the console. */
const NEEDED =
  'window self document Promise Date setTimeout requestAnimationFrame Document Element HTMLElement SVGElement'.split(
    ' ',
  );
const IS_VERSION_3 = /\bcreateApp\b|\$fromSetup\(/;

let start: ((...needed: unknown[]) => Vue) | undefined;

/** Vue keeps the page and its queues to itself, so each round gets a new one, when it first asks. */
export function createVue(
  window: PageWindow,
  units: CompiledScope[],
  attempt: (work: () => void) => unknown,
): VueKit {
  let made: Vue | undefined;
  // Vue catches a program's errors, and logs them.
  const error = (thrown: unknown): unknown =>
    attempt(() => {
      throw thrown;
    });

  function library(): Vue {
    if (made) return made;
    start ??= new Function(...NEEDED, 'ShadowRoot', 'console', `${source};return Vue`) as never;
    made = start!(...NEEDED.map((name) => window[name]), class {}, { error, warn() {} });
    if (units.some((unit) => IS_VERSION_3.test(unit.source))) made.configureCompat({ MODE: 3 });
    // A compiled template asks for it by its global name.
    Reflect.set(globalThis, 'Vue', made);
    return made;
  }

  const fromSetup = (options: object, run: Setup): object => ({
    ...options,
    setup(props: Fields, { emit, expose }: Fields) {
      const instance = library().getCurrentInstance();
      const withDefaults = (_: Fields, defaults: Fields): Fields =>
        new Proxy(props, { get: (__, name: string) => props[name] ?? defaults[name] });
      const names = run(
        () => props,
        () => emit,
        withDefaults,
        expose,
        () => {},
      );
      instance.components = Object.fromEntries(
        Object.entries(names).filter(([, one]) => !isStandIn(one)),
      );
      return names;
    },
  });

  return {
    library,
    hooks: {
      [VUE_CLASS_MAKER]: itself,
      [FROM_SETUP]: fromSetup,
      [WITH_TEMPLATE]: (exported: { default: object }, template: string) =>
        Object.assign(exported.default, { template }),
    },
    show(component) {
      const page = window.document as Document;
      library()
        .createApp(component)
        .mount(page.body.appendChild(page.createElement('div')));
    },
  };
}
