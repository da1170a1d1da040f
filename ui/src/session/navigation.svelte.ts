/** The pages and the question that lie over the screen that Rust has sent. */
import type { Snippet } from 'svelte';
import type { Finished, Go, ImportPreview, Lessons, Profile, Side } from '../bindings';
import { session, type OnRefusal } from './session.svelte';

export type Page =
  | { kind: 'settings' | 'help' | 'licences' | 'statistics' | 'games' | 'rival' }
  | { kind: 'code'; shared?: string }
  | { kind: 'import'; preview: ImportPreview; ondone: () => void }
  | { kind: 'huntResult'; game: Finished }
  | { kind: 'review'; game: Finished; shooter: Side }
  | { kind: 'shots'; game: Finished; shooter: Side; step: number }
  | { kind: 'lessons'; lessons: Lessons }
  | { kind: 'players'; side: Side }
  /** Without `player` it adds one, who takes the seat on `side`. */
  | { kind: 'player'; side: Side; player?: Profile };

/** The menu has one for each way to play. */
export type Place = 'battle' | 'voyage' | 'sea' | 'duels';

/** Without `answers` it only informs. Two of them have equal weight. */
export interface Question {
  title: string;
  body: string | Snippet;
  answers?: { label: string; action: () => unknown }[];
  /** It is closed with no answer. */
  oncancel?: () => unknown;
}

class Navigation {
  #pages = $state.raw<Page[]>([]);
  place = $state<Place>('battle');
  question = $state.raw<Question>();
  /** Gives the question to ask before the page or screen is left, if there is one. */
  askBeforeLeaving = $state.raw<() => Question | undefined>();

  get page(): Page | undefined {
    return this.#pages.at(-1);
  }

  get leadsToMenu(): boolean {
    return this.#pages.length === (session.view.screen.kind === 'menu' ? 1 : 0);
  }

  get canGoBack(): boolean {
    return (
      Boolean(this.question ?? this.page) || session.view.screen.kind !== 'menu' || this.place !== 'battle'
    );
  }

  open(page: Page): void {
    this.#pages = [...this.#pages, page];
    this.question = undefined;
  }

  /** Has Rust go to a game, and uncovers it. */
  async go(to: Go, onRefusal?: OnRefusal): Promise<boolean> {
    const hasGone = await session.act({ go: to }, onRefusal);
    if (hasGone) this.closeAll();
    return hasGone;
  }

  /** Asks before `action` is done. `label` names the button that does it. */
  confirm(title: string, body: Question['body'], label: string, action: () => unknown): Question {
    return (this.question = { title, body, answers: [{ label, action }] });
  }

  closeAll(): void {
    this.#pages = [];
    this.question = undefined;
  }

  /** One step towards the menu. */
  back(): void {
    const closed = this.question;
    this.question = closed ? undefined : this.askBeforeLeaving?.();
    if (closed) closed.oncancel?.();
    else if (!this.question) this.leave();
  }

  /** Leaves the page or screen unasked. From a game that leads to the menu itself, so it never uncovers a board. */
  leave(): void {
    if (this.page) this.#pages = this.#pages.slice(0, -1);
    else if (session.view.screen.kind === 'menu') this.place = 'battle';
    else void session.act({ go: { kind: 'menu' } });
  }
}

export const navigation = new Navigation();
