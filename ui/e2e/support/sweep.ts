/** `npm run check:release` sets `SWEEP`, and the tests then try many more cases. */
export const IS_SWEEP = Boolean(process.env.SWEEP);

/** Numbers from 0 to 1 that are the same in every run. */
export function seeded(seed: number): () => number {
  return () => (seed = (seed * 48271) % 2147483647) / 2147483647;
}
