import type { Phone } from './phone';
import type { Box } from './player';

/** A part of the screen as it looks without colour, from 0 to 255. */
export async function greysIn(phone: Phone, clip: Box): Promise<number[]> {
  return phone.run(
    async (png) => {
      const canvas = new OffscreenCanvas(32, 32).getContext('2d') as OffscreenCanvasRenderingContext2D;
      canvas.filter = 'grayscale(1)';
      canvas.drawImage(await createImageBitmap(new Blob([new Uint8Array(png)])), 0, 0, 32, 32);
      return [...canvas.getImageData(0, 0, 32, 32).data].filter((_, at) => at % 4 === 0);
    },
    [...(await phone.page.screenshot({ clip, animations: 'disabled' }))],
  );
}
