/** Keeps the second half of a double tap from landing on whatever has just appeared under the finger. */

/** Opens a moment after each change of `scene`. Must be made while a component starts. */
export class Gate {
  #openFor = $state<string>();
  readonly #scene: () => string;

  constructor(milliseconds: number, scene: () => string = () => '') {
    this.#scene = scene;
    const current = $derived(scene());
    $effect(() => {
      const opening = current;
      const timer = setTimeout(() => (this.#openFor = opening), milliseconds);
      return () => clearTimeout(timer);
    });
  }

  get isOpen(): boolean {
    return this.#openFor === this.#scene();
  }
}

/** A click handler that passes over all but the first click of a series. */
export function firstClick(handle: () => unknown): (event: MouseEvent) => void {
  return (event) => void (event.detail > 1 || handle());
}
