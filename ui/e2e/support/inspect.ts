/** What is wrong with the screen that is up. An empty list is a pass. */
import axe from 'axe-core';
import type { Phone } from './phone';
import type { Box, Player } from './player';

export async function axeFindings(player: Player): Promise<string[]> {
  // axe sets a timer between its rules, which a stopped clock would never ring.
  const atOnce = '(next, delay) => delay || void queueMicrotask(next)';
  if (!(await player.run(() => 'axe' in window)))
    await player.evaluate(`((setTimeout) => { ${axe.source} })(${atOnce})`);
  return player.run(async () => {
    document.getAnimations().forEach((animation) => animation.finish());
    // Every rule runs, but no time goes on describing what passed.
    const { violations } = await (window as unknown as { axe: typeof axe }).axe.run({
      resultTypes: ['violations'],
    });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html.slice(0, 120)} ${node.failureSummary}`),
    );
  });
}

/** Whatever is cut off, too small, or in the way of the board being played or of the main button. */
export async function layoutFaults(player: Player): Promise<string[]> {
  return player.run(() => {
    // In the same call as the measuring, or a board could start to move in between.
    document.getAnimations().forEach((animation) => animation.finish());
    const faults: string[] = [];
    const fault = (what: string, element: Element): number =>
      faults.push(`${what}: ${element.outerHTML.slice(0, 100)} ${element.textContent.slice(0, 60)}`);
    // A player may have chosen a smaller size than the usual.
    const smallest =
      Math.min(12, 0.75 * parseFloat(getComputedStyle(document.documentElement).fontSize)) - 0.01;
    const isInView = ({ top, bottom, left, right }: DOMRect): boolean =>
      top > -1 && left > -1 && bottom < innerHeight + 1 && right < innerWidth + 1;
    const scrolledAbove = ({ parentElement: parent }: Element): number =>
      parent ? parent.scrollTop + scrolledAbove(parent) : 0;
    const canBeHit = (element: Element): boolean => {
      const box = element.getBoundingClientRect();
      const onTop = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
      return isInView(box) && element.contains(onTop);
    };

    for (const element of document.querySelectorAll('main, main *:not([role="gridcell"], svg *)')) {
      const box = element.getBoundingClientRect();
      if (
        !(element instanceof HTMLElement) ||
        !box.width ||
        element.closest(
          '.unseen, [data-unsaid], [data-cramped] *, .has-name *, [aria-hidden], .zoomed *, .hero',
        )
      )
        continue;
      if (box.left < -1 || box.right > innerWidth + 1) fault('outside the window', element);
      if (element.matches('button') && box.top + scrolledAbove(element) < -1) fault('above the top', element);
      if (element.closest('.battle, .placing, .handover') && !isInView(box)) fault('out of view', element);
      if (
        element.scrollWidth > element.clientWidth + 1 &&
        !element.matches('.zoomed, .forward, .forward *, .has-name, input, [role="group"] > button')
      )
        fault('too wide', element);
      if (element.matches('.fitted, .button') && element.scrollHeight > element.clientHeight + 1)
        fault('too tall', element);
      const hasText = [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
      if (hasText && parseFloat(getComputedStyle(element).fontSize) < smallest)
        fault('text under 12 px', element);
      if (element.matches('button, input') && Math.min(element.offsetWidth, element.offsetHeight) < 44)
        fault('under 44 px', element);
    }
    for (const picture of document.querySelectorAll('.card svg:not(svg *)')) {
      const [box, card] = [picture, picture.closest('.card')].map((one) => one?.getBoundingClientRect());
      if (box && card && box.bottom > card.bottom + 1) fault('out of its card', picture);
    }
    for (const label of document.querySelectorAll('svg.card text')) {
      const [box, card] = [label, label.closest('.card')].map((one) => one?.getBoundingClientRect());
      if (box && card && box.right > card.right) fault('out of its card', label);
    }
    if (document.querySelector('dialog')) return faults;

    const boards = [...document.querySelectorAll('.battle .chart, .placing .chart')];
    const largest = Math.max(...boards.map(({ clientWidth }) => clientWidth));
    for (const board of boards.filter(({ clientWidth }) => clientWidth === largest)) {
      const cells = [...board.querySelectorAll('[role="gridcell"]')];
      const hidden = board.matches('.zoomed') ? undefined : cells.find((cell) => !canBeHit(cell));
      if (hidden) fault('cell out of reach', hidden);
      const isPhone = innerWidth === 360 && innerHeight >= 640 && cells.length === 100;
      // At a table two whole boards share the height.
      const least = board.closest('.half') ? 24 : 32;
      if (isPhone && cells[0].getBoundingClientRect().width < least) fault(`under ${least} px`, cells[0]);
    }
    for (const button of document.querySelectorAll('.bar > .main, :is(.battle, .placing, .handover) button'))
      if (!button.matches('.unseen') && !canBeHit(button)) fault('button out of reach', button);
    return faults;
  });
}

/** The words that are too long for their place, and are broken over two lines or cut short. */
export function brokenWords(player: Player): Promise<string[]> {
  return player.run(() => {
    const [texts, range, broken] = [
      document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT),
      new Range(),
      [],
    ];
    while (texts.nextNode()) {
      const text = texts.currentNode as Text;
      if (text.parentElement?.closest('.unseen, [data-unsaid]')) continue;
      for (const { 0: word, index } of text.data.matchAll(/\p{L}{2,}/gu)) {
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        if (new Set([...range.getClientRects()].map(({ top }) => Math.round(top))).size > 1)
          broken.push(`broken: ${word}`);
      }
    }
    const cut = [...document.querySelectorAll('[data-cramped]:not(.tool *), .has-name')]
      .filter((box) => box.matches('[data-cramped]') || box.scrollWidth > box.clientWidth)
      .map((box) => `cut: ${box.textContent}`);
    return [...broken, ...cut];
  });
}

export const faultsOn = async (player: Player): Promise<string[]> => [
  ...(await layoutFaults(player)),
  ...(await axeFindings(player)),
];

/** A part of the screen as it looks without colour, from 0 to 255. */
export async function greysIn(phone: Phone, { x, y, width, height }: Box): Promise<number[]> {
  const picture = await phone.page.screenshot({ clip: { x, y, width, height } });
  return phone.run(
    async (png) => {
      const canvas = new OffscreenCanvas(32, 32).getContext('2d') as OffscreenCanvasRenderingContext2D;
      canvas.filter = 'grayscale(1)';
      canvas.drawImage(await createImageBitmap(new Blob([new Uint8Array(png)])), 0, 0, 32, 32);
      return [...canvas.getImageData(0, 0, 32, 32).data].filter((_, at) => at % 4 === 0);
    },
    [...picture],
  );
}
