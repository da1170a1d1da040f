import { navigation } from '../session/navigation.svelte';

/** Makes a store for what a page keeps while another lies over it. Each visit starts from `fresh`. */
export function pageMemory<Kept extends object>(): (fresh: Kept) => Kept {
  const byVisit = new WeakMap<object, Kept>();
  return (fresh) => {
    const visit = navigation.page ?? {};
    const kept = byVisit.get(visit) ?? fresh;
    byVisit.set(visit, kept);
    return kept;
  };
}
