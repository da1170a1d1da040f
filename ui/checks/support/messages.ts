/** Reads a catalogue's syntax. */
import {
  Identifier,
  Message,
  parse,
  SelectExpression,
  StringLiteral,
  TextElement,
  VariableReference,
  Visitor,
  type BaseNode,
  type Variant,
} from '@fluent/syntax';

const PLURAL_FORMS = ['zero', 'one', 'two', 'few', 'many'];
const SAME_FOR_EVERY_NUMBER = 'The same for every number.';
/** More than any count in a game but the 10,000 signs of a message. */
const NUMBERS = Array.from({ length: 1001 }, (_, number) => number);

export function messagesOf(catalogue: string): Map<string, Message> {
  const messages = parse(catalogue, { withSpans: false }).body.filter((entry) => entry instanceof Message);
  return new Map(messages.map((message) => [message.id.name, message]));
}

export function nodesIn<T>(root: BaseNode, kind: new (...parts: never[]) => T): T[] {
  const found: T[] = [];
  new (class extends Visitor {
    override visit(node: BaseNode): void {
      if (node instanceof kind) found.push(node);
      super.visit(node);
    }
  })().visit(root);
  return found;
}

/** All that a catalogue can show, but for the values of variables. */
export function wordsOf(catalogue: string): string {
  return [...messagesOf(catalogue).values()]
    .flatMap((message) => [
      ...nodesIn(message, TextElement).map(({ value }) => value),
      ...nodesIn(message, StringLiteral).map((literal) => literal.parse().value),
    ])
    .join('\n');
}

const keyOf = ({ key }: Variant): string => (key instanceof Identifier ? key.name : key.value);
const selectorOf = ({ selector }: SelectExpression): string => (selector as VariableReference).id.name;
const variablesIn = (node: BaseNode): string[] => nodesIn(node, VariableReference).map(({ id }) => id.name);
const isPlural = ({ variants }: SelectExpression): boolean =>
  variants.some((variant) => PLURAL_FORMS.includes(keyOf(variant)));

function pluralFaults(language: string, choice: SelectExpression): string[] {
  const [rules, keys, number] = [
    new Intl.PluralRules(language),
    choice.variants.map(keyOf),
    selectorOf(choice),
  ];
  const forms = new Set(NUMBERS.map((value) => rules.select(value)));
  // Russian's "one" is 21 too, so its text must show the number.
  const isShared = (form: string): boolean =>
    NUMBERS.filter((value) => value && rules.select(value) === form).length > 1;
  const showing = choice.variants.filter((variant) => variablesIn(variant).includes(number)).map(keyOf);
  return [
    ...[...forms].filter((form) => !keys.includes(form)).map((form) => `lacks the form [${form}]`),
    ...keys
      .filter((key) => showing.length && isShared(key) && !showing.includes(key))
      .map((key) => `lacks $${number} in [${key}]`),
  ];
}

/** A wording that English has for a person, for none or for a ship's length, and that is gone. */
function wordingFaults(original: SelectExpression, choice: SelectExpression): string[] {
  const keys = choice.variants.map(keyOf);
  // The computer has a name, so it can share a person's wording.
  const optional = [...PLURAL_FORMS, 'other', 'computer'];
  const lost = original.variants.map(keyOf).filter((key) => !keys.includes(key) && !optional.includes(key));
  const lostVariables = original.variants.flatMap((variant) => {
    const own = choice.variants.find((one) => keyOf(one) === keyOf(variant));
    if (!own || isPlural(original)) return [];
    const missing = variablesIn(variant).filter((name) => !variablesIn(own).includes(name));
    return missing.map((name) => `lacks $${name} in [${keyOf(variant)}]`);
  });
  return [...lost.map((key) => `lacks the wording [${key}]`), ...lostVariables];
}

/** Each form of one text must have the variables that the others have, but for the number itself. */
function unevenFaults(choice: SelectExpression): string[] {
  const forms = choice.variants.filter((variant) => [...PLURAL_FORMS, 'other'].includes(keyOf(variant)));
  const shown = forms.filter((form) => variablesIn(form).includes(selectorOf(choice)));
  const all = new Set(shown.flatMap(variablesIn));
  return shown.flatMap((form) =>
    [...all]
      .filter((name) => !variablesIn(form).includes(name))
      .map((name) => `lacks $${name} in [${keyOf(form)}]`),
  );
}

/** The plural forms and wordings that a catalogue has lost, each under its key. */
export function choiceFaults(language: string, catalogue: string, english: string): string[] {
  const originals = messagesOf(english);
  return [...messagesOf(catalogue)].flatMap(([key, message]) => {
    const choices = nodesIn(message, SelectExpression);
    const faults = choices
      .filter(isPlural)
      .flatMap((choice) => [...pluralFaults(language, choice), ...unevenFaults(choice)]);
    for (const original of nodesIn(originals.get(key) ?? message, SelectExpression)) {
      const choice = choices.find((one) => selectorOf(one) === selectorOf(original));
      const isExcused = message.comment?.content.includes(SAME_FOR_EVERY_NUMBER);
      if (isPlural(original) && !(choice && isPlural(choice)) && !isExcused)
        faults.push('lacks its plural forms');
      if (choice) faults.push(...wordingFaults(original, choice));
    }
    return faults.map((fault) => `${key} ${fault}`);
  });
}
