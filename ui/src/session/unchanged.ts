/**
 * Gives `fresh`, with each part that equals its part of `old` replaced by that one. Svelte then skips all that is
 * drawn from it, which is most of a battle after a shot.
 */
export function keepUnchanged<T>(old: unknown, fresh: T): T {
  if (!isCompound(old) || !isCompound(fresh) || Array.isArray(old) !== Array.isArray(fresh)) return fresh;
  const keys = Object.keys(fresh);
  for (const key of keys) (fresh as Compound)[key] = keepUnchanged(old[key], fresh[key]);
  const isSame = keys.length === Object.keys(old).length && keys.every((key) => old[key] === fresh[key]);
  return isSame ? (old as T) : fresh;
}

type Compound = Record<string, unknown>;

const isCompound = (value: unknown): value is Compound => typeof value === 'object' && value !== null;
