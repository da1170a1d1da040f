/** A display whose pixels can be read, to time a start by what is really on the screen. */
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { openSync, readSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { removeFolder, scratchFolder } from '../support/files';

const [WIDTH, HEIGHT, BYTES_A_PIXEL] = [1600, 1200, 4];
const SETTLING_MILLISECONDS = 4000;

/** A row of pixels that runs through some of an app's text. */
export interface Row {
  x: number;
  y: number;
  width: number;
}

export interface Launch {
  binary: string;
  environment: NodeJS.ProcessEnv;
  row: Row;
}

/** Text is not smoothed quite alike in every run. The fourth byte of a pixel is unused. */
const looksLike = (one: Buffer, other: Buffer): boolean =>
  one.every((value, at) => at % BYTES_A_PIXEL === 3 || Math.abs(value - other[at]) < 48);

export class Framebuffer {
  readonly #finalRows = new Map<Launch, Buffer>();

  private constructor(
    private readonly server: ChildProcess,
    private readonly display: string,
    private readonly folder: string,
    private readonly file: number,
  ) {}

  static async open(): Promise<Framebuffer> {
    const folder = scratchFolder();
    const options = ['-displayfd', '1', '-noreset', '-nocursor', '-screen', '0', `${WIDTH}x${HEIGHT}x24`];
    const server = spawn('Xvfb', [...options, '-fbdir', folder], { stdio: ['ignore', 'pipe', 'ignore'] });
    const [number] = await once(createInterface(server.stdout), 'line');
    return new Framebuffer(server, `:${number}`, folder, openSync(join(folder, 'Xvfb_screen0'), 'r'));
  }

  close(): void {
    this.server.kill();
    removeFolder(this.folder);
  }

  /** The milliseconds from the launch until the row looks as it finally does. The first call only learns that look. */
  async timeStart(launch: Launch): Promise<number> {
    const { binary, environment, row } = launch;
    const launched = performance.now();
    const app = spawn(binary, {
      env: { ...environment, DISPLAY: this.display },
      stdio: 'ignore',
      detached: true,
    });
    try {
      const final = this.#finalRows.get(launch) ?? (await this.#learn(launch));
      while (!looksLike(this.#read(row), final)) {
        if (performance.now() - launched > 8_000) throw new Error(`${binary} never showed its first screen.`);
        await sleep(3);
      }
      return performance.now() - launched;
    } finally {
      if (app.pid) process.kill(-app.pid, 'SIGKILL');
      await once(app, 'exit');
      await sleep(300);
    }
  }

  async #learn(launch: Launch): Promise<Buffer> {
    await sleep(SETTLING_MILLISECONDS);
    const pixels = this.#read(launch.row);
    const colours = new Set(new Uint32Array(pixels.buffer, pixels.byteOffset, launch.row.width));
    if (colours.size < 8) throw new Error(`The row runs through no text of ${launch.binary}.`);
    this.#finalRows.set(launch, pixels);
    return pixels;
  }

  /** The file is an X window dump: a header, a table of colours, and the pixels. */
  #read({ x, y, width }: Row): Buffer {
    const [header, pixels] = [Buffer.alloc(80), Buffer.alloc(width * BYTES_A_PIXEL)];
    readSync(this.file, header, { position: 0 });
    const start = header.readUInt32BE(0) + 12 * header.readUInt32BE(76);
    readSync(this.file, pixels, { position: start + (y * WIDTH + x) * BYTES_A_PIXEL });
    return pixels;
  }
}
