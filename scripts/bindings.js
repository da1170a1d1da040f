// Rewrites ui/src/bindings.ts from the Rust types.
import { prepareToBuild } from './lib/prepare.js';
import { run } from './lib/run.js';

prepareToBuild();
run(['cargo', 'test', '--workspace', '--lib', 'bindings'], { env: { UPDATE_BINDINGS: '1' } });
