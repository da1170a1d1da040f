/** What a screen may ask of the app. `app/` provides both, so that no screen has to import it. */
import { createContext } from 'svelte';
import type {
  Action,
  Calendar,
  Change,
  Finished,
  Hint,
  HuntRequest,
  ImportPreview,
  Lessons,
  Level,
  Options,
  PlayerId,
  Profile,
  Refusal,
  Review,
  Side,
  Statistics,
  View,
} from '../bindings';
import type { Question } from '../controls/Dialog.svelte';

export interface Verdict {
  isMade: boolean;
  refusal?: Refusal;
}

/**
 * The way to Rust. A command that is refused gives false or nothing, and leaves its cause in `refusal`.
 * One that fails does not return until the player has had it tried again with success, or let it be.
 */
export interface Session {
  readonly view: View;
  readonly options: Options;
  refusal: Refusal | undefined;
  act(action: Action): Promise<boolean>;
  /** Lets the computer fire, if it is its turn. */
  advance(): Promise<boolean>;
  hint(): Promise<Hint | undefined>;
  setOptions(change: (options: Options) => Partial<Options>): Promise<boolean>;
  change(change: Change): Promise<boolean>;
  /** As `change`, but it is for the caller to show a refusal. */
  propose(change: Change): Promise<Verdict>;
  /** It is for the caller to show a refusal. */
  hunt(request: HuntRequest, discard: boolean): Promise<Verdict>;
  calendar(player: PlayerId, today: string): Promise<Calendar | undefined>;
  levelShots(code: string, level: Level): Promise<number | undefined>;
  statistics(player: PlayerId): Promise<Statistics | undefined>;
  /** Null if Admiral remembers no game of the player's. */
  lessons(player: PlayerId): Promise<Lessons | null | undefined>;
  pastGame(id: number): Promise<Finished | undefined>;
  /** The steps from number `from`. Ask again until there is a summary. */
  review(id: number, shooter: Side, from: number): Promise<Review | undefined>;
  /** These two open the system's file dialog under `title`. */
  exportData(title: string): Promise<boolean>;
  previewImport(title: string): Promise<ImportPreview | undefined>;
  thirdPartyNotices(): Promise<string | undefined>;
  copy(text: string): Promise<boolean>;
  copyLog(): Promise<boolean>;
}

export type Page =
  | { kind: 'settings' | 'help' | 'licences' | 'statistics' | 'rules' | 'games' | 'challenge' | 'code' }
  | { kind: 'huntResult'; game: Finished }
  | { kind: 'review'; game: Finished; shooter: Side }
  | { kind: 'shots'; game: Finished; shooter: Side; step: number }
  | { kind: 'lessons'; lessons: Lessons }
  | { kind: 'players'; side: Side }
  /** Without `player` it adds one, who takes the seat on `side`. */
  | { kind: 'player'; side: Side; player?: Profile };

/** The pages and the question that lie over the game's own screen. */
export interface Navigation {
  readonly page: Page | undefined;
  /** Under this page lies the menu. */
  readonly leadsToMenu: boolean;
  question: Question | undefined;
  open(page: Page): void;
  back(): void;
  closeAll(): void;
}

export const [getSession, provideSession] = createContext<Session>();
export const [getNavigation, provideNavigation] = createContext<Navigation>();
