// The layers under a map's symbols: relief, and over it the towns' plans. What is missing is made a slice at a time.
import { Vector2 } from 'three';
import { around, type Rect } from '../../world/bounds';
import { CHUNK_SIZE } from '../../world/chunk';
import type { City } from '../../world/city';
import { CELL } from '../../world/scenery';
import { FEATURE_SQUARE, type Features, featuresIn } from './features';
import { Plates } from './plates';
import { PLATE } from './relief';
import { INK, SHEET_SIZES, type Sheet, Sheets } from './sheets';

/** In metres to a pixel. Coarser than this, fine sheets are left out. */
const FINE_TO = 2.4;
/** In metres. A wider map shows towns by their tint alone, since it would have to build hundreds of chunks. */
const SHEETS_TO = 7000;
/** A map's longer side is at most this many cells, and a cell at least this many pixels. */
const CELLS = { most: 480, pixels: 1.5 } as const;
/** A first sketch is painted in cells this many times as wide. */
const SKETCH = 4;
/** A cell this many pixels wide is shown as the square step that it is. */
const CRISP_FROM = 9;
const MOST_FEATURE_SQUARES = 1000;

/** What one painting of the base showed. */
export interface Shown {
  readonly sheets: readonly Sheet[];
  readonly features: readonly Features[];
  readonly isWhole: boolean;
  /** Works on what was missing, and its last step may run over the time. Returns whether all is now ready to be drawn. */
  fillIn(milliseconds: number): boolean;
}

/** It returns false if it stopped at `until` with more to do. */
type Job = (until: number) => unknown;

/** The squares that reach into `area`, as (column, row), from its middle outward. */
function squaresIn({ minX, minZ, maxX, maxZ }: Rect, side: number): Vector2[] {
  const squares: Vector2[] = [];
  for (let row = Math.floor(minZ / side); row * side < maxZ; row++) {
    for (let column = Math.floor(minX / side); column * side < maxX; column++) squares.push(new Vector2(column, row));
  }
  const middle = new Vector2(minX + maxX, minZ + maxZ).divideScalar(2 * side).subScalar(0.5);
  return squares.sort((a, b) => a.distanceToSquared(middle) - b.distanceToSquared(middle));
}

export class BaseMap {
  private readonly plates: Plates;
  private readonly sheets: Sheets;
  private readonly features = new Map<string, Features>();

  constructor(readonly city: City) {
    this.plates = new Plates(city.geography);
    this.sheets = new Sheets(city.geography);
  }

  /** North is up, and (x, z) is at the canvas's middle. */
  draw(pen: CanvasRenderingContext2D, x: number, z: number, metresPerPixel: number, isFull: boolean): Shown {
    const { width, height } = pen.canvas;
    const area = around(x, z, (width * metresPerPixel) / 2, (height * metresPerPixel) / 2);
    const across = Math.max(width, height) * metresPerPixel;
    const hasSheets = across <= SHEETS_TO;
    const least = Math.max(across / CELLS.most, CELLS.pixels * metresPerPixel, CELL);
    const size = CELL * 2 ** Math.ceil(Math.log2(least / CELL));
    const sheetSize = isFull && metresPerPixel < FINE_TO ? SHEET_SIZES.fine : SHEET_SIZES.coarse;
    const page = new Page(pen, area, metresPerPixel);
    pen.fillStyle = INK.blank;
    pen.fillRect(0, 0, width, height);

    // The river city's sheets cover all of its ground.
    const hasRelief = !(hasSheets && this.city.geography.isFlat);
    const [sketching, detailing]: Job[][] = [[], []];
    if (hasRelief) this.drawRelief(page, size, sketching, detailing);
    const [building, listing]: Job[][] = [[], []];
    const sheets = hasSheets ? this.drawSheets(page, sheetSize, building) : [];
    const features = this.listFeatures(area, listing);

    const jobs = [...sketching, ...listing, ...detailing, ...building];
    const fillIn = (milliseconds: number): boolean => {
      const until = performance.now() + milliseconds;
      while (jobs.length > 0 && performance.now() < until) if (jobs[0](until) !== false) jobs.shift();
      return jobs.length === 0;
    };
    return { sheets, features, isWhole: jobs.length === 0, fillIn };
  }

  private drawRelief(page: Page, size: number, sketching: Job[], detailing: Job[]): void {
    const { plates } = this;
    const missing = (cell: number): Vector2[] =>
      squaresIn(page.area, PLATE * cell).filter(({ x, y }) => !plates.find(x, y, cell));
    const jobsFor = (cell: number, squares: Vector2[]): Job[] =>
      squares.map((square) => (until) => plates.paint(square.x, square.y, cell, until));
    const wanted = missing(size);
    detailing.push(...jobsFor(size, wanted));
    // A few are soon done, and a minimap's sketch would reach far beyond it.
    if (wanted.length > SKETCH * SKETCH * 2) sketching.push(...jobsFor(SKETCH * size, missing(SKETCH * size)));
    // Until all are there, those of the zooms before and after show through.
    for (const cell of wanted.length > 0 ? [SKETCH * size, 2 * size, size / 2, size] : [size]) {
      page.pen.imageSmoothingEnabled = cell > CELL || CELL < CRISP_FROM * page.metresPerPixel;
      for (const square of squaresIn(page.area, PLATE * cell)) {
        const image = plates.find(square.x, square.y, cell);
        if (image) page.lay(image, square, PLATE * cell, 1);
      }
    }
    page.pen.imageSmoothingEnabled = true;
  }

  private drawSheets(page: Page, size: number, jobs: Job[]): Sheet[] {
    const { sheets } = this;
    const shown: Sheet[] = [];
    for (const square of squaresIn(page.area, CHUNK_SIZE)) {
      const { x: column, y: row } = square;
      const sheet = sheets.find(column, row, size) ?? sheets.find(column, row, SHEET_SIZES.coarse);
      if (sheet?.size !== size) jobs.push(() => sheets.make(column, row, size));
      if (sheet?.image) page.lay(sheet.image, square, CHUNK_SIZE, 0);
      if (sheet) shown.push(sheet);
    }
    return shown;
  }

  private listFeatures(area: Rect, jobs: Job[]): Features[] {
    const { features, city } = this;
    if (features.size > MOST_FEATURE_SQUARES) features.clear();
    return squaresIn(area, FEATURE_SQUARE).flatMap(({ x: column, y: row }) => {
      const key = `${column}/${row}`;
      if (!features.has(key)) jobs.push(() => features.set(key, featuresIn(city.geography, column, row)));
      return features.get(key) ?? [];
    });
  }
}

/** A canvas, and the ground that it shows. */
class Page {
  constructor(
    readonly pen: CanvasRenderingContext2D,
    readonly area: Rect,
    readonly metresPerPixel: number,
  ) {}

  /** All of an image but its `border`, over one square. Its edges fall on whole pixels, which leaves no seam. */
  lay(image: HTMLCanvasElement, { x, y }: Vector2, side: number, border: number): void {
    const { area, metresPerPixel } = this;
    const [left, right] = [x, x + 1].map((column) => Math.round((column * side - area.minX) / metresPerPixel));
    const [top, bottom] = [y, y + 1].map((row) => Math.round((row * side - area.minZ) / metresPerPixel));
    const inner = image.width - 2 * border;
    this.pen.drawImage(image, border, border, inner, inner, left, top, right - left, bottom - top);
  }
}
