/** Stands in for Tauri under `npm run dev`: each command goes to a real session, over Vite's own socket. */
import { mockIPC } from '@tauri-apps/api/mocks';

type Reply = { Ok: unknown } | { Err: unknown };

const waiting = new Map<number, (reply: Reply) => void>();
let sent = 0;

import.meta.hot?.on('rust:reply', ({ id, reply }: { id: number; reply: string }) => {
  waiting.get(id)?.(JSON.parse(reply));
  waiting.delete(id);
});

mockIPC(async (command, args) => {
  // Tauri's own plugins are not there.
  if (command.startsWith('plugin:')) return;
  const id = sent++;
  import.meta.hot?.send('rust:request', { id, request: JSON.stringify({ command, args }) });
  const reply = await new Promise<Reply>((resolve) => waiting.set(id, resolve));
  if ('Err' in reply) throw reply.Err;
  return reply.Ok;
});
