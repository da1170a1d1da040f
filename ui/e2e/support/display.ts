/** Gives a file of tests a display and a session bus of its own, so that its app meets no other copy. */
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { afterAll, beforeAll } from 'vitest';

const servers: ChildProcess[] = [];

/** Starts a server that prints where it can be reached, once it can. */
async function serve(program: string, ...args: string[]): Promise<string> {
  const server = spawn(program, args, { stdio: ['ignore', 'pipe', 'ignore'] });
  await once(server, 'spawn');
  servers.push(server);
  for await (const address of createInterface(server.stdout)) return address;
  throw new Error(`${program} did not start.`);
}

/** Gives the name of a new display. Without -noreset, it would turn an app away for a moment after each kill. */
export async function openDisplay(width: number, height: number): Promise<string> {
  return `:${await serve('Xvfb', '-displayfd', '1', '-noreset', '-screen', '0', `${width}x${height}x24`)}`;
}

beforeAll(async () => {
  delete process.env.WAYLAND_DISPLAY;
  process.env.DISPLAY = await openDisplay(1600, 1200);
  process.env.DBUS_SESSION_BUS_ADDRESS = await serve('dbus-daemon', '--session', '--print-address');
});

afterAll(() => servers.forEach((server) => server.kill()));
