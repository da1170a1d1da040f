// Builds the game and opens it.
import { prepare } from './lib/prepare.js';
import { attempt, fail, run } from './lib/run.js';

if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY)
  fail(
    'There is no display to open the game on. Start it from a desktop, or set DISPLAY or WAYLAND_DISPLAY.',
  );

prepare('build');
run(['npx', 'vite', 'build', '--logLevel=warn']);
// Cargo, or the game, has said why if this fails.
if (!attempt(['cargo', 'run', '--locked', '--package', 'sjoslag'])) process.exitCode = 1;
