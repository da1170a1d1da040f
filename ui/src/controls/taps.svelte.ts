/** Keeps the second half of a double tap from landing on whatever has just appeared under the finger. */

/** Opens a moment after it is made, which must be while a component starts. */
export class Gate {
  isOpen = $state(false);

  constructor(milliseconds: number) {
    $effect(() => {
      const timer = setTimeout(() => (this.isOpen = true), milliseconds);
      return () => clearTimeout(timer);
    });
  }
}

/** Is on for a moment after each change of `scene`. Must be made while a component starts. */
export class Pause {
  #overFor = $state<string>();
  readonly #scene: () => string;

  constructor(milliseconds: number, scene: () => string) {
    [this.#scene, this.#overFor] = [scene, scene()];
    const current = $derived(scene());
    $effect(() => {
      const begun = current;
      const timer = setTimeout(() => (this.#overFor = begun), milliseconds);
      return () => clearTimeout(timer);
    });
  }

  get isOn(): boolean {
    return this.#overFor !== this.#scene();
  }
}

/** A click handler that passes over all but the first click of a series. */
export function firstClick(handle: () => unknown): (event: MouseEvent) => void {
  return (event) => void (event.detail > 1 || handle());
}
