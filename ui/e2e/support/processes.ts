/** Processes, and what they use, as Linux tells it. */
import { readdirSync, readFileSync } from 'node:fs';

const TICKS_A_SECOND = 100;
const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

export function processorSeconds(ids: string[]): number {
  // The fields after the process's name, which may hold spaces. These two are user and system time.
  const ticks = (id: string): string[] =>
    readFileSync(`/proc/${id}/stat`, 'utf8').replace(/.*\) /s, '').split(' ').slice(11, 13);
  return sum(ids.flatMap(ticks).map(Number)) / TICKS_A_SECOND;
}

/** The proportional set size, which counts a shared page once. */
export function megabytes(ids: string[]): number {
  const kilobytes = (id: string): string[] =>
    readFileSync(`/proc/${id}/smaps`, 'utf8').match(/(?<=^Pss: +)\d+/gm) ?? [];
  return sum(ids.flatMap(kilobytes).map(Number)) / 1000;
}

/** A process or a thread may end at any moment, and its files under /proc go with it. */
function unlessEnded<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (['ENOENT', 'ESRCH'].includes((error as NodeJS.ErrnoException).code ?? '')) return undefined;
    throw error;
  }
}

const threadsOf = (id: string): string[] => unlessEnded(() => readdirSync(`/proc/${id}/task`)) ?? [];

export function childrenOf(id: string): string[] {
  const lists = threadsOf(id).map((thread) =>
    unlessEnded(() => readFileSync(`/proc/${id}/task/${thread}/children`, 'utf8')),
  );
  return lists.join(' ').split(' ').filter(Boolean);
}

export function isRunning(id: string): boolean {
  const status = unlessEnded(() => readFileSync(`/proc/${id}/status`, 'utf8'));
  // A zombie's main thread can be gone while its other threads still hold files.
  return status !== undefined && (!/^State:\s+Z/m.test(status) || threadsOf(id).length > 1);
}

/** A process with all that it has started. */
export const familyOf = (id: string): string[] => [id, ...childrenOf(id).flatMap(familyOf)];
