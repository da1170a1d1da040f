// A real Rust session in a process of its own, for the UI in a browser.
import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { TARGET } from './run.js';

export class Bridge {
  #process;
  #replies;
  /** @type {Promise<unknown>} */
  #ended;

  /** @param {{ folder: string, seed: number, locale: string, command?: string[] }} session */
  constructor({ folder, seed, locale, command = [join(TARGET, 'debug/sjoslag-bridge')] }) {
    const [program = '', ...args] = command;
    this.#process = spawn(program, [...args, folder, String(seed), locale], {
      stdio: ['pipe', 'pipe', 'inherit'],
    });
    this.#replies = createInterface(this.#process.stdout)[Symbol.asyncIterator]();
    this.#ended = new Promise((resolve) => this.#process.on('close', resolve));
    // A bridge that has died shows in `ask`.
    this.#process.stdin.on('error', () => undefined);
  }

  /**
   * Sends one line of JSON, and gives the line that answers it.
   * @type {(request: string) => Promise<string>}
   */
  async ask(request) {
    this.#process.stdin.write(`${request}\n`);
    const { value } = await this.#replies.next();
    return value ?? JSON.stringify({ Err: 'The bridge has ended.' });
  }

  async kill() {
    this.#process.kill('SIGKILL');
    await this.#ended;
  }

  async close() {
    this.#process.stdin.end();
    await this.#ended;
  }
}
