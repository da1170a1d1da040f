/** What is wrong with the screen that is up. An empty list is a pass. */
import axe from 'axe-core';
import type { Player } from './player';

const finishAnimations = (player: Player): Promise<void> =>
  player.run(() => document.getAnimations().forEach((animation) => animation.finish()));

export async function axeFindings(player: Player): Promise<string[]> {
  await finishAnimations(player);
  if (!(await player.run(() => 'axe' in window))) await player.evaluate(`(() => { ${axe.source} })()`);
  return player.run(async () => {
    // Every rule runs, but no time goes on describing what passed.
    const { violations } = await (window as unknown as { axe: typeof axe }).axe.run({
      resultTypes: ['violations'],
    });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html.slice(0, 120)} ${node.failureSummary}`),
    );
  });
}

/** With `mayScroll`, as for very large text, a screen may be taller than the window. */
export async function layoutFaults(player: Player, mayScroll = false): Promise<string[]> {
  await finishAnimations(player);
  return player.run((mayScroll) => {
    const faults: string[] = [];
    const fault = (what: string, element: Element): number =>
      faults.push(`${what}: ${element.outerHTML.slice(0, 160)}`);
    const isInView = ({ top, bottom, left, right }: DOMRect): boolean =>
      top > -1 && left > -1 && bottom < innerHeight + 1 && right < innerWidth + 1;

    for (const element of document.querySelectorAll('main, main *')) {
      const box = element.getBoundingClientRect();
      if (
        !(element instanceof HTMLElement) ||
        !box.width ||
        element.closest('.unseen, [aria-hidden], .zoomed *, .hero')
      )
        continue;
      if (mayScroll && element.closest('.sheet')) continue;
      if (box.left < -1 || box.right > innerWidth + 1) fault('outside the window', element);
      if (
        element.scrollWidth > element.clientWidth + 1 &&
        !element.matches('.zoomed, input, [role="group"] > button')
      )
        fault('too wide', element);
      const mustFit = mayScroll ? '.side, .button' : '.side, .button, .two-boards, .one-board, .handover';
      if (element.matches(mustFit) && element.scrollHeight > element.clientHeight + 1)
        fault('too tall', element);
      if (element.matches('button, input') && Math.min(element.offsetWidth, element.offsetHeight) < 44)
        fault('under 44 px', element);
    }

    const [board] = [...document.querySelectorAll('.chart')].sort((a, b) => b.clientWidth - a.clientWidth);
    if (board && !mayScroll && !isInView(board.getBoundingClientRect())) fault('board out of view', board);
    const cells = board?.querySelectorAll('[role="gridcell"]');
    if (
      !mayScroll &&
      innerWidth === 360 &&
      cells?.length === 100 &&
      cells[0].getBoundingClientRect().width < 32
    )
      fault('under 32 px', cells[0]);

    for (const button of document.querySelectorAll(
      mayScroll ? '.bar > .main' : '.bar > button, .handover > .main',
    )) {
      const box = button.getBoundingClientRect();
      const isOnTop =
        document.querySelector('dialog') ||
        button.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
      if (!isInView(box) || !isOnTop) fault('button out of view', button);
    }
    return faults;
  }, mayScroll);
}
