/** What the live region tells a screen reader. */
class Announcer {
  lines = $state.raw<{ id: number; text: string }[]>([]);
  #said: typeof this.lines = [];
  #count = 0;

  say(text: string): void {
    // The computer can answer before a reader has spoken, so a few earlier lines stay.
    this.lines = this.#said = [...this.#said.slice(-3), { id: this.#count++, text }];
  }

  clear(): void {
    this.lines = this.#said = [];
  }
}

export const announcer = new Announcer();
