import { FluentBundle, FluentResource } from '@fluent/bundle';
import type { Variables } from './keys';

export type Key = keyof Variables;

type Values<K extends Key> = [Variables[K]] extends [never]
  ? []
  : [values: Record<Variables[K], string | number>];
export type Translate = <K extends Key>(key: K, ...values: Values<K>) => string;

/** Gives the texts of a `catalogue`, and the key of one that is missing or broken. */
export function translator(
  language: string,
  catalogue: string,
  isOnDesktop = (): boolean => false,
): Translate {
  // Isolation marks would end up in the names of controls.
  const bundle = new FluentBundle(language, { useIsolating: false });
  bundle.addResource(new FluentResource(catalogue));
  return (key, ...values) => {
    const forMouse = isOnDesktop() ? bundle.getMessage(`${key}-desktop`) : undefined;
    const [pattern, errors] = [(forMouse ?? bundle.getMessage(key))?.value, [] as Error[]];
    const text = pattern ? bundle.formatPattern(pattern, values[0], errors) : undefined;
    return (errors.length ? undefined : text) ?? key;
  };
}
