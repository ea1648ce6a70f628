// The land, as square images in cells of 16 m, 32 m and so on.
import type { Geography } from '../../world/geography';
import { penFor } from './canvas';
import { IMAGE, paintRelief } from './relief';

/** Of 5 KB each. It is several times what the largest window shows. */
const MOST = 2000;

const keyOf = (column: number, row: number, size: number): string => `${size}/${column}/${row}`;

export class Plates {
  private readonly kept = new Map<string, HTMLCanvasElement>();
  private begun?: { readonly key: string; readonly image: ImageData; readonly steps: Generator<void> };

  constructor(private readonly geography: Geography) {}

  find(column: number, row: number, size: number): HTMLCanvasElement | undefined {
    return this.kept.get(keyOf(column, row, size));
  }

  /** Works on one until the clock reads `until`, and returns whether it is done. The next call goes on from there. */
  paint(column: number, row: number, size: number, until: number): boolean {
    const key = keyOf(column, row, size);
    if (this.begun?.key !== key) {
      const image = new ImageData(IMAGE, IMAGE);
      this.begun = { key, image, steps: paintRelief(this.geography, column, row, size, image.data) };
    }
    const { image, steps } = this.begun;
    while (!steps.next().done) if (performance.now() >= until) return false;
    const canvas = Object.assign(document.createElement('canvas'), { width: IMAGE, height: IMAGE });
    penFor(canvas).putImageData(image, 0, 0);
    this.kept.set(key, canvas);
    this.begun = undefined;
    if (this.kept.size > MOST) this.kept.delete(this.kept.keys().next().value as string);
    return true;
  }
}
