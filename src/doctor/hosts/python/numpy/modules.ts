import numpy from './numpy.py?raw';

/** Each needs only those before it. */
export const NUMPY_MODULES: Record<string, string> = { numpy };
