/** The one way to Rust. The commands, their arguments and their replies are typed by `bindings.ts`. */
import { invoke } from '@tauri-apps/api/core';
import type { Refusal, Replies, Request } from '../bindings';

export type Command = keyof Replies;
export type Arguments<C extends Command> = Extract<Request, { command: C }>['args'];
export type Reply<T> = { answer: T; refusal?: undefined } | { answer?: undefined; refusal: Refusal };

export const BROKEN = { refusal: { kind: 'broken' } } as const;

/** It never throws. Tauri's own errors are plain text, and count as a broken command. */
export function send<C extends Command>(command: C, args: Arguments<C>): Promise<Reply<Replies[C]>> {
  return invoke<Replies[C]>(command, args).then(
    (answer) => ({ answer }),
    (refusal?: Refusal) => (refusal?.kind ? { refusal } : BROKEN),
  );
}
