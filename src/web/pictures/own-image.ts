import type { Size } from '../../puzzle/puzzle.js';
import { element } from '../../support/element.js';

/** Sharp on a dense screen, and light enough to slide smoothly whatever the camera made. */
const SIDE = 1200;
const FORMAT = ['image/jpeg', 0.92] as const;
/** The side, in pixels, at which pieces are compared, and the mean difference of 255 below which they look alike. */
const SAMPLE = 20;
const LEAST_DIFFERENCE = 8;

function drawn(source: CanvasImageSource, width: number, height: number): CanvasRenderingContext2D {
  const context = element('canvas', { width, height }).getContext('2d') as CanvasRenderingContext2D;
  context.imageSmoothingQuality = 'high';
  context.drawImage(source, 0, 0, width, height);
  return context;
}

/** Without a ground, a transparent piece would look like the gap. A white logo needs a dark one. */
function groundFor(square: HTMLCanvasElement): string {
  const { data } = drawn(square, SAMPLE, SAMPLE).getImageData(0, 0, SAMPLE, SAMPLE);
  let lightness = 0;
  for (let at = 0; at < data.length; at += 4)
    lightness += (Math.min(...data.subarray(at, at + 3)) - 200) * data[at + 3];
  return lightness > 0 ? '#5b5780' : '#fff';
}

/** The centred square of the user's image. It is made in the page, and sent nowhere. */
export class OwnImage {
  private constructor(
    private readonly square: HTMLCanvasElement,
    readonly blob: Blob,
  ) {}

  /** Undefined where the address holds no image that the browser can read. */
  static async read(address: string): Promise<OwnImage | undefined> {
    const image = element('img', { src: address });
    const square = element('canvas', { width: SIDE, height: SIDE });
    const context = square.getContext('2d') as CanvasRenderingContext2D;
    try {
      await image.decode();
      // A drawing may have no size of its own.
      const aspect = image.naturalWidth / image.naturalHeight || 1;
      const [width, height] = [SIDE * Math.max(1, aspect), SIDE / Math.min(1, aspect)];
      context.imageSmoothingQuality = 'high';
      context.drawImage(image, (SIDE - width) / 2, (SIDE - height) / 2, width, height);
      context.fillStyle = groundFor(square);
      context.globalCompositeOperation = 'destination-over';
      context.fillRect(0, 0, SIDE, SIDE);
      const blob = await new Promise<Blob | null>((resolve) => square.toBlob(resolve, ...FORMAT));
      return blob ? new OwnImage(square, blob) : undefined;
    } catch {
      return undefined;
    }
  }

  get dataAddress(): string {
    return this.square.toDataURL(...FORMAT);
  }

  /** Whether two pieces of a puzzle of this size would look the same. */
  hasTwins({ rows, columns }: Size): boolean {
    const context = drawn(this.square, columns * SAMPLE, rows * SAMPLE);
    const pieces = Array.from(
      { length: rows * columns },
      (_, cell) =>
        context.getImageData((cell % columns) * SAMPLE, Math.floor(cell / columns) * SAMPLE, SAMPLE, SAMPLE).data,
    );
    const difference = (one: Uint8ClampedArray, other: Uint8ClampedArray): number =>
      one.reduce((sum, value, at) => sum + Math.abs(value - other[at]), 0) / (3 * SAMPLE * SAMPLE);
    return pieces.some((one, cell) => pieces.slice(0, cell).some((other) => difference(one, other) < LEAST_DIFFERENCE));
  }
}
