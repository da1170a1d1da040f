import { until, type Player } from './player';

export const focused = (app: Player): Promise<string> =>
  app.run(() =>
    (document.activeElement?.getAttribute('aria-label') ?? document.activeElement?.textContent ?? '').trim(),
  );

export async function tabTo(app: Player, name: string): Promise<void> {
  await until(
    `the focus on ${name}`,
    async () => (await focused(app)).startsWith(name) || void (await app.press('Tab')),
  );
}
