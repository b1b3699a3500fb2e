// As much of p5 as a game needs to be played without being drawn.
import { P5 } from '../stand-ins.ts';
import { hearsClicks } from './dom.ts';

type Window = Record<string, unknown>;

/** Gives `window` p5's names. The function that it returns starts the sketch, once it has loaded. */
export function addP5(window: Window, page: Document, inert: () => object): () => void {
  let isLooping = true;
  const call = (name: string, ...given: unknown[]): unknown =>
    typeof window[name] === 'function' && window[name](...given);

  /** Whatever else is asked of it, such as its colour, changes nothing. */
  function widget(element: HTMLElement): object {
    const input = page.body.appendChild(element) as HTMLInputElement;
    const on = (type: string) => (work: () => void) =>
      element.addEventListener(type, work.bind(made));
    const own: Window = {
      elt: element,
      mousePressed: on('mousedown'),
      mouseClicked: on('click'),
      changed: on('change'),
      html: (text?: string) =>
        text === undefined ? element.innerHTML : void (element.innerHTML = text),
      value: (text?: string) => (text === undefined ? input.value : void (input.value = text)),
      selected: (text?: string) => (own.value as (text?: string) => unknown)(text),
      option(text: string, value = text) {
        Object.assign(element.appendChild(page.createElement('option')), {
          textContent: text,
          value,
        });
      },
      hide: () => void (element.style.display = 'none'),
      show: () => void (element.style.display = 'block'),
      remove: () => element.remove(),
    };
    const made: object = new Proxy(own, {
      get: (_, key: string) =>
        key === 'elt'
          ? element
          : (...given: unknown[]) => (own[key] as typeof call)?.(...(given as [''])) ?? made,
    });
    return made;
  }
  const creator =
    (tag: string) =>
    (text = ''): object =>
      widget(Object.assign(page.createElement(tag), { innerHTML: String(text) }));

  Object.assign(window, P5, {
    ...{ width: 100, height: 100, windowWidth: 600, windowHeight: 600, mouseX: 0, mouseY: 0 },
    ...{ frameCount: 0, PI: Math.PI, LEFT: 'left', mouseButton: 'left', mouseIsPressed: false },
    createCanvas(width: number, height: number): object {
      Object.assign(window, { width, height });
      const named = { id: 'defaultCanvas0', className: 'p5Canvas' };
      return widget(Object.assign(page.createElement('canvas'), { width, height, ...named }));
    },
    ...{ createButton: creator('button'), createSelect: creator('select'), createP: creator('p') },
    ...{ createDiv: creator('div'), createSpan: creator('span'), color: inert },
    select: (selector: string) => widget(page.querySelector(selector) ?? page.createElement('p')),
    dist: (x: number, y: number, toX: number, toY: number) => Math.hypot(x - toX, y - toY),
    millis: () => (window.performance as Performance).now(),
    noLoop: () => (isLooping = false),
    loop: () => (isLooping = true),
    redraw: () => call('draw'),
  });

  const HEARS = { mousedown: 'mousePressed', mouseup: 'mouseReleased', click: 'mouseClicked' };
  return () => {
    page.addEventListener('mousemove', ({ target, clientX, clientY }) => {
      const isOutside = (target as Element).tagName !== 'CANVAS' && hearsClicks(target as Element);
      Object.assign(
        window,
        isOutside ? { mouseX: -50, mouseY: -50 } : { mouseX: clientX, mouseY: clientY },
      );
    });
    for (const [type, name] of Object.entries(HEARS))
      page.addEventListener(type, (event) => {
        window.mouseIsPressed = type === 'mousedown';
        call(name, event);
        if (type === 'mousedown' && isLooping) call('draw');
      });
    call('preload');
    call('setup');
    function frame(): void {
      (window.frameCount as number) += 1;
      if (isLooping || window.frameCount === 1) call('draw');
    }
    frame();
    (window.setInterval as typeof setInterval)(frame, 100);
  };
}
