import { MediaQuery } from 'svelte/reactivity';

/** Room for two large boards side by side. The two layouts switch at the same size. */
export const isWide = new MediaQuery('(min-aspect-ratio: 6/5) and (min-height: 520px)');
