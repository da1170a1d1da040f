/** Apart from `files.ts`, which the tools use with no test running. */
import { onTestFinished } from 'vitest';
import { removeFolder, scratchFolder } from './files';

/** It is removed when the test ends. */
export function folderForTest(): string {
  const folder = scratchFolder();
  onTestFinished(() => removeFolder(folder));
  return folder;
}
