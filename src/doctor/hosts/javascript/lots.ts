import { type Random, seeded } from '../../../engine/random.ts';

/** Lots that depend on the occasion too. With one seed for all, a rare draw would come up always or never. */
export const lotsFor = (seed: number, occasion: string): Random =>
  seeded([...occasion].reduce((sum, letter) => Math.imul(sum, 31) + letter.charCodeAt(0), seed));
