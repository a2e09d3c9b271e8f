import { element } from '../../support/element.js';
import { InputError, quote } from '../../support/input-error.js';

/** Sharp on a dense screen, and light enough to slide smoothly whatever the camera made. */
const SIDE = 1200;

/** The centred square of the user's image. It is made in the page, and sent nowhere. */
export async function cropToSquare(file: File): Promise<Blob> {
  const image = element('img', { src: URL.createObjectURL(file) });
  try {
    await image.decode();
    const canvas = element('canvas', { width: SIDE, height: SIDE });
    const context = canvas.getContext('2d') as CanvasRenderingContext2D;
    // A drawing may have no size of its own.
    const aspect = image.naturalWidth / image.naturalHeight || 1;
    const [width, height] = [SIDE * Math.max(1, aspect), SIDE / Math.min(1, aspect)];
    // Without a ground, a transparent piece would look like the gap.
    context.fillStyle = '#fff';
    context.fillRect(0, 0, SIDE, SIDE);
    context.imageSmoothingQuality = 'high';
    context.drawImage(image, (SIDE - width) / 2, (SIDE - height) / 2, width, height);
    return await new Promise((resolve, reject) =>
      canvas.toBlob((blob) => (blob ? resolve(blob) : reject()), 'image/jpeg', 0.92),
    );
  } catch {
    throw new InputError(
      `${quote(file.name)} is not an image that this browser can read. Try a JPEG, PNG or WebP file`,
    );
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
