/** Runs with each file of tests that uses Chromium. */
import { afterAll } from 'vitest';
import { closeBrowser } from './phone';

afterAll(closeBrowser);
