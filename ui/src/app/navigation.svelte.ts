/** The pages and the question that lie over the game's own screen. */
import type { Snippet } from 'svelte';
import type { Finished, Side } from '../bindings';
import { session } from './session.svelte';

export type Page =
  { kind: 'settings' | 'help' | 'statistics' | 'rules' } | { kind: 'review'; game: Finished; shooter: Side };

/** A dialog. Without `confirm` it only informs. */
export interface Question {
  title: string;
  body: string | Snippet;
  confirm?: { label: string; action: () => unknown };
}

class Navigation {
  pages = $state.raw<Page[]>([]);
  question = $state.raw<Question>();

  get page(): Page | undefined {
    return this.pages.at(-1);
  }

  get canGoBack(): boolean {
    return Boolean(this.question ?? this.page) || session.view.screen.kind !== 'menu';
  }

  open(page: Page): void {
    this.pages = [...this.pages, page];
  }

  /** One step towards the menu. From a game that is the menu itself, so it never uncovers a board. */
  back(): void {
    if (this.question) this.question = undefined;
    else if (this.page) this.pages = this.pages.slice(0, -1);
    else void session.act({ kind: 'menu' });
  }
}

export const navigation = new Navigation();
