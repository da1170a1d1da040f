import type { Side } from '../bindings';

export const SIDES = ['first', 'second'] as const;

export function other(side: Side): Side {
  return side === 'first' ? 'second' : 'first';
}
