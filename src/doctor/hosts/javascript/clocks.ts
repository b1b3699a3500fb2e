const EPOCH = 1_700_000_000_000;

/** In milliseconds. A reading takes a moment, so that a loop that waits for the time to pass comes to an end. */
export const TIME_OF_A_READING = 0.001;

/** Every way of asking the time, on a clock of the doctor's, so that a run can be repeated. */
export const clocksOn = (millisecondsPassed: () => number): Record<string, unknown> => ({
  performance: { now: millisecondsPassed },
  Date: new Proxy(Date, {
    construct: (_, given) =>
      Reflect.construct(Date, given.length > 0 ? given : [EPOCH + millisecondsPassed()]),
    get: (_, key) =>
      key === 'now' ? () => Math.floor(EPOCH + millisecondsPassed()) : Reflect.get(Date, key),
  }),
});

export const CLOCK_NAMES = Object.keys(clocksOn(() => 0));
