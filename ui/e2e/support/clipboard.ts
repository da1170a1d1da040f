import { execFileSync } from 'node:child_process';

/** The text on the clipboard of the test's own display. */
export function clipboard(): string {
  return execFileSync('xclip', ['-out', '-selection', 'clipboard'], { encoding: 'utf8', timeout: 20_000 });
}
