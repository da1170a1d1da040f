/** What some processes use, as Linux tells it. */
import { readFileSync } from 'node:fs';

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
