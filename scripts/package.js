// Builds the installers of the system that it runs on. Arguments go to `tauri build`.
import { prepareToBuild } from './lib/prepare.js';
import { run } from './lib/run.js';

prepareToBuild();
run(['npx', 'tauri', 'build', '--ci', ...process.argv.slice(2)]);
