// Gives the texts their types: each key of the English catalogue, with the variables that it needs.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Junk, Message, parse, Visitor } from '@fluent/syntax';
import { ROOT } from './run.js';

const ENGLISH = join(ROOT, 'ui/src/i18n/catalogues/en.ftl');
const KEYS = join(ROOT, 'ui/src/i18n/keys.ts');

/** Finds the variables of a text, and of the texts that it includes. */
class VariableFinder extends Visitor {
  /** @type {Set<string>} */
  found = new Set();

  /** @param {Map<string, Message>} messages */
  constructor(messages) {
    super();
    this.messages = messages;
  }

  /** @param {import('@fluent/syntax').VariableReference} variable */
  visitVariableReference({ id }) {
    this.found.add(id.name);
  }

  /** @param {import('@fluent/syntax').MessageReference} reference */
  visitMessageReference({ id }) {
    const included = this.messages.get(id.name);
    if (!included) throw new Error(`A text includes { ${id.name} }, which is not there.`);
    this.visit(included);
  }
}

/**
 * Each key of a catalogue with its variables. Throws if the catalogue is not well formed.
 * @type {(catalogue: string) => Map<string, string[]>}
 */
export function variablesByKey(catalogue) {
  /** @type {Map<string, Message>} */
  const messages = new Map();
  for (const entry of parse(catalogue, { withSpans: false }).body) {
    if (entry instanceof Junk) throw new Error(`${entry.annotations[0]?.message}:\n${entry.content}`);
    if (!(entry instanceof Message)) continue;
    if (messages.has(entry.id.name)) throw new Error(`The key ${entry.id.name} is there twice.`);
    messages.set(entry.id.name, entry);
  }
  return new Map(
    [...messages].map(([key, message]) => {
      const finder = new VariableFinder(messages);
      finder.visit(message);
      return [key, [...finder.found].sort()];
    }),
  );
}

function writeKeys() {
  const lines = [...variablesByKey(readFileSync(ENGLISH, 'utf8'))].map(
    ([key, variables]) => `  '${key}': ${variables.map((name) => `'${name}'`).join(' | ') || 'never'};\n`,
  );
  const source = `// Made from catalogues/en.ftl whenever Vite runs.\nexport interface Variables {\n${lines.join('')}}\n`;
  if (!existsSync(KEYS) || readFileSync(KEYS, 'utf8') !== source) writeFileSync(KEYS, source);
}

/** @returns {import('vite').Plugin} */
export function textKeys() {
  return {
    name: 'text-keys',
    buildStart: writeKeys,
    handleHotUpdate({ file }) {
      if (resolve(file) === ENGLISH) writeKeys();
    },
  };
}
