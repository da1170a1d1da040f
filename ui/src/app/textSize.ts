/** iOS tells the player's text size only through a font, `-apple-system-body`, which is 14 to 53 px. */
const PLAIN_PIXELS = 17;
/** The largest that the layout is tested at. */
const LARGEST = 2;

/** Keeps `--text-size` of theme.css up to date. Other systems set the default font size, and it stays 1. */
export function followSystemTextSize(): void {
  const gauge = document.body.appendChild(document.createElement('div'));
  gauge.className = 'system-text';
  new ResizeObserver(() => {
    const size = Math.min(gauge.offsetHeight / PLAIN_PIXELS, LARGEST);
    document.documentElement.style.setProperty('--text-size', String(size));
  }).observe(gauge);
}
