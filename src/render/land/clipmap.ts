// The pages around the eye, in three textures with a layer for each level. A layer wraps round, so no page ever moves.
import {
  DataArrayTexture,
  DataUtils,
  HalfFloatType,
  LinearFilter,
  RepeatWrapping,
  RGFormat,
  type Vector3,
} from 'three';
import { BORDER, BORDERED, cellSize, LEVELS, PAGE, type PageAddress, type PageData } from './page';

/** Pages along a layer's side. */
export const WINDOW = 8;
export const TEXELS = WINDOW * PAGE;
interface Page extends PageAddress, Pick<PageData, 'heights' | 'spans'> {
  /** For each cell, the height under which the land hides the light. */
  readonly shade: Float32Array;
}

const NO_SHADE = -1000;
/** Until the first light is known. */
const UNLIT = { x: 1, y: 1, z: 0 } as const;
const land = new Float32Array(BORDERED * BORDERED);
/** The level above's shade, over a page and its border. */
const above = new Float32Array(BORDERED * (PAGE / 2 + 2 * BORDER));

/** Reads a grid between its cells. */
function between(grid: Float32Array, x: number, z: number): number {
  const left = Math.min(Math.floor(x), BORDERED - 2);
  const top = Math.min(Math.floor(z), BORDERED - 2);
  const at = top * BORDERED + left;
  const north = grid[at] + (grid[at + 1] - grid[at]) * (x - left);
  return (
    north + (grid[at + BORDERED] + (grid[at + BORDERED + 1] - grid[at + BORDERED]) * (x - left) - north) * (z - top)
  );
}

function layered(data: Uint8Array | Uint16Array): DataArrayTexture {
  const texture = new DataArrayTexture(data, TEXELS, TEXELS, LEVELS);
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.minFilter = texture.magFilter = LinearFilter;
  texture.needsUpdate = true;
  return texture;
}

const slotOf = (level: number, column: number, row: number): number =>
  (level * WINDOW + (row & (WINDOW - 1))) * WINDOW + (column & (WINDOW - 1));

/** Of the first cell of one of a page's rows. */
function texelOf({ level, column, row }: PageAddress, line: number): number {
  return (level * TEXELS + (row & (WINDOW - 1)) * PAGE + line) * TEXELS + (column & (WINDOW - 1)) * PAGE;
}

export class Clipmap {
  private readonly texels = {
    heights: new Uint16Array(2 * LEVELS * TEXELS * TEXELS),
    colours: new Uint8Array(4 * LEVELS * TEXELS * TEXELS),
    covers: new Uint8Array(4 * LEVELS * TEXELS * TEXELS),
  };
  /** The ground's height in red, and its shade's in green. */
  readonly heights = Object.assign(layered(this.texels.heights), { format: RGFormat, type: HalfFloatType });
  readonly colours = layered(this.texels.colours);
  readonly covers = layered(this.texels.covers);
  private pages: (Page | undefined)[] = [];
  private readonly unshaded = new Set<Page>();
  private toLight?: Vector3;

  get isShaded(): boolean {
    return this.unshaded.size === 0;
  }

  page(level: number, column: number, row: number): Page | undefined {
    const page = this.pages[slotOf(level, column, row)];
    return page?.column === column && page.row === row ? page : undefined;
  }

  clear(): void {
    this.pages = [];
    this.unshaded.clear();
  }

  add(address: PageAddress, { heights, spans, colours, covers }: PageData): void {
    const { level, column, row } = address;
    const replaced = this.pages[slotOf(level, column, row)];
    if (replaced) this.unshaded.delete(replaced);
    const page = { level, column, row, heights, spans, shade: new Float32Array(PAGE * PAGE) };
    this.pages[slotOf(level, column, row)] = page;
    for (let line = 0; line < PAGE; line++) {
      const [from, to] = [4 * PAGE * line, 4 * PAGE * (line + 1)];
      this.texels.colours.set(colours.subarray(from, to), 4 * texelOf(page, line));
      this.texels.covers.set(covers.subarray(from, to), 4 * texelOf(page, line));
    }
    this.upload(level, this.colours, this.covers);
    this.shadePage(page);
    // While the light is changing, the level above may not have caught up.
    if (!this.isShaded) this.unshaded.add(page);
  }

  /** Works on at most so many pages, the coarsest first, since each takes its long shadows from the one above. */
  shade(toLight: Vector3, most: number): void {
    if (!this.toLight?.equals(toLight)) {
      this.toLight = toLight;
      for (const page of this.pages) if (page) this.unshaded.add(page);
    }
    for (const page of [...this.unshaded].sort((a, b) => b.level - a.level).slice(0, most)) this.shadePage(page);
  }

  /** After a lost context, when no layer is on the graphics card. */
  uploadAll(): void {
    for (const texture of [this.heights, this.colours, this.covers]) {
      texture.clearLayerUpdates();
      texture.needsUpdate = true;
    }
  }

  /** Of the cell that holds this place, or from the level above where its page is missing. */
  private shadeIn(level: number, column: number, row: number): number {
    if (level >= LEVELS) return NO_SHADE;
    const page = this.page(level, Math.floor(column / PAGE), Math.floor(row / PAGE));
    return page
      ? page.shade[PAGE * (row & (PAGE - 1)) + (column & (PAGE - 1))]
      : this.shadeIn(level + 1, column >> 1, row >> 1);
  }

  /** A cell looks toward the light as far as the page's border. What lies further is known from the level above. */
  private shadePage(page: Page): void {
    const { level, column, row, heights, shade } = page;
    const toLight = this.toLight ?? UNLIT;
    // Scaled so that a step goes one whole cell along the nearer axis.
    const pace = 1 / Math.max(Math.abs(toLight.x), Math.abs(toLight.z));
    const [east, south, rise] = [toLight.x * pace, toLight.z * pace, toLight.y * pace * cellSize(level)];
    const [left, top] = [(column * PAGE) / 2 - BORDER, (row * PAGE) / 2 - BORDER];
    for (let i = 0; i < above.length; i++)
      above[i] = this.shadeIn(level + 1, left + (i % BORDERED), top + Math.floor(i / BORDERED));
    for (let i = 0; i < land.length; i++) land[i] = Math.max(0, heights[i]);
    for (let z = 0; z < PAGE; z++) {
      for (let x = 0; x < PAGE; x++) {
        const u = x + BORDER;
        const v = z + BORDER;
        const height = Math.max(
          between(land, u + east, v + south) - rise,
          between(land, u + 2 * east, v + 2 * south) - 2 * rise,
          between(above, (x + east - 0.5) / 2 + BORDER, (z + south - 0.5) / 2 + BORDER) - rise,
        );
        shade[z * PAGE + x] = height;
        const texel = 2 * (texelOf(page, z) + x);
        this.texels.heights[texel] = DataUtils.toHalfFloat(heights[v * BORDERED + u]);
        this.texels.heights[texel + 1] = DataUtils.toHalfFloat(height);
      }
    }
    this.unshaded.delete(page);
    this.upload(level, this.heights);
  }

  private upload(level: number, ...textures: DataArrayTexture[]): void {
    for (const texture of textures) {
      texture.addLayerUpdate(level);
      texture.needsUpdate = true;
    }
  }
}
