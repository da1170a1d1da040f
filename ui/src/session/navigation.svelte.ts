import type { Question } from '../app/Dialog.svelte';
import type { Navigation, Page } from '../frame/context';
import { session } from './session.svelte';

class PageStack implements Navigation {
  #pages = $state.raw<Page[]>([]);
  question = $state.raw<Question>();

  get page(): Page | undefined {
    return this.#pages.at(-1);
  }

  get leadsToMenu(): boolean {
    return this.#pages.length === (session.view.screen.kind === 'menu' ? 1 : 0);
  }

  get canGoBack(): boolean {
    return Boolean(this.question ?? this.page) || session.view.screen.kind !== 'menu';
  }

  open(page: Page): void {
    this.#pages = [...this.#pages, page];
    this.question = undefined;
  }

  closeAll(): void {
    this.#pages = [];
    this.question = undefined;
  }

  /** One step towards the menu. From a game that is the menu itself, so it never uncovers a board. */
  back(): void {
    if (this.question) this.question = undefined;
    else if (this.page) this.#pages = this.#pages.slice(0, -1);
    else void session.act({ go: { kind: 'menu' } });
  }
}

export const navigation = new PageStack();
