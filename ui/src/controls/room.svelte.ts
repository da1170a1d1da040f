/** The room that a screen has, in pixels. `app/CurrentScreen.svelte` measures it. */
export interface ScreenSize {
  width: number;
  height: number;
  /** The `--unit` of theme.css: 1 on a phone, and more in a large window. */
  unit: number;
  /** The player's text size, where 1 is 100 %. */
  text: number;
}

export const room: ScreenSize = $state({ width: innerWidth, height: innerHeight, unit: 1, text: 1 });
