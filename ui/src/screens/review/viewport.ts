import { MediaQuery } from 'svelte/reactivity';

/** Room for the summary beside the board. `Layout.svelte` switches at the same size. */
export const isWide = new MediaQuery('(min-aspect-ratio: 6/5) and (min-height: 520px)');
