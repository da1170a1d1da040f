import { getNavigation } from './context';

/** Makes a store for what a page keeps while another lies over it. Each visit starts from `fresh`. */
export function pageMemory<Kept extends object>(): (fresh: Kept) => Kept {
  const byVisit = new WeakMap<object, Kept>();
  return (fresh) => {
    const visit = getNavigation().page ?? {};
    const kept = byVisit.get(visit) ?? fresh;
    byVisit.set(visit, kept);
    return kept;
  };
}
