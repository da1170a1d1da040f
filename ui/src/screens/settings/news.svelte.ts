import { pageMemory } from '../../frame/pageMemory';

export type Removal = 'resetScoreboard' | 'forgetHabits' | 'eraseEverything';

/** What was last done to the stored data. Only that is told, since it may have undone what came before. */
export class News {
  transfer = $state<'export' | 'import' | 'undoImport'>();
  removal = $state<Removal>();

  tell(news: Partial<Pick<News, 'transfer' | 'removal'>>): void {
    this.transfer = news.transfer;
    this.removal = news.removal;
  }
}

/** An import is done on a page of its own, and told of back in Settings. */
export const keepNews = pageMemory<News>();
