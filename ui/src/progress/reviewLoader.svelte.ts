import type { ReviewSummary, Side, Step } from '../bindings';
import { session } from '../session/session.svelte';

/** One side's review, which fills in as Rust works through the shots. It lasts as long as its component. */
export class ReviewLoader {
  steps = $state.raw<Step[]>([]);
  summary = $state.raw<ReviewSummary | null>(null);

  constructor(whose: () => [game: number, shooter: Side]) {
    $effect(() => {
      const [game, side] = whose();
      let isLeft = false;
      const fill = async (known: Step[]): Promise<void> => {
        const part = await session.ask('review', { game, side, from: known.length });
        if (!part || isLeft) return;
        this.steps = [...known, ...part.steps];
        this.summary = part.summary;
        if (!part.summary) await fill(this.steps);
      };
      this.steps = [];
      this.summary = null;
      void fill([]);
      return () => (isLeft = true);
    });
  }
}
