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
import { BORDERED, cellSize, LEVELS, PAGE, type PageAddress, type PageData } from './page';
import { castShade } from './shade';

/** Pages along a layer's side. */
export const WINDOW = 8;
export const TEXELS = WINDOW * PAGE;
interface Page extends PageAddress, Pick<PageData, 'heights' | 'spans'> {
  /** For each cell, the height under which the land hides the light. */
  readonly shade: Float32Array;
}

const NO_SHADE = -1000;
/** In metres. A page whose shade has changed by more passes that on to those in its lee. */
const NOTICED = 0.25;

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
  /** No page still has the shade of an earlier light. */
  isRelit = true;

  page(level: number, column: number, row: number): Page | undefined {
    const page = this.pages[slotOf(level, column, row)];
    return page?.column === column && page.row === row ? page : undefined;
  }

  clear(): void {
    this.pages = [];
    this.toLight = undefined;
    this.isRelit = true;
    this.unshaded.clear();
  }

  add(address: PageAddress, { heights, spans, colours, covers }: PageData): void {
    const { level, column, row } = address;
    const replaced = this.pages[slotOf(level, column, row)];
    if (replaced) this.unshaded.delete(replaced);
    const page = { level, column, row, heights, spans, shade: new Float32Array(PAGE * PAGE).fill(NO_SHADE) };
    this.pages[slotOf(level, column, row)] = page;
    for (let line = 0; line < PAGE; line++) {
      const [from, to] = [4 * PAGE * line, 4 * PAGE * (line + 1)];
      this.texels.colours.set(colours.subarray(from, to), 4 * texelOf(page, line));
      this.texels.covers.set(covers.subarray(from, to), 4 * texelOf(page, line));
      for (let x = 0, texel = 2 * texelOf(page, line); x < PAGE; x++, texel += 2) {
        this.texels.heights[texel] = DataUtils.toHalfFloat(heights[(line + 1) * BORDERED + x + 1]);
      }
    }
    this.upload(level, this.heights, this.colours, this.covers);
    if (this.toLight) this.shadePage(page, this.toLight);
  }

  /** Works on at most so many pages: the coarsest first, and of those the nearest to the light, since shade is handed on. */
  shade(toLight: Vector3, most: number): void {
    this.isRelit &&= this.toLight?.equals(toLight) === true;
    // One sweep is let finish, or a sun that keeps moving would never reach the finest pages.
    if (!this.isRelit && this.unshaded.size === 0) {
      this.toLight = toLight;
      for (const page of this.pages) if (page) this.unshaded.add(page);
    }
    const light = this.toLight ?? toLight;
    const [east, south] = [Math.sign(light.x), Math.sign(light.z)];
    const isBefore = (a: Page, b: Page): boolean =>
      (a.level - b.level || east * (a.column - b.column) + south * (a.row - b.row)) > 0;
    for (let left = most; left > 0 && this.unshaded.size > 0; left--) {
      this.shadePage(
        [...this.unshaded].reduce((first, page) => (isBefore(page, first) ? page : first)),
        light,
      );
    }
    this.isRelit ||= this.unshaded.size === 0 && light.equals(toLight);
  }

  /** After a lost context, when no layer is on the graphics card. */
  uploadAll(): void {
    for (let level = 0; level < LEVELS; level++) this.upload(level, this.heights, this.colours, this.covers);
  }

  /** Of one cell, or from the level above where its page is missing. */
  private shadeIn(level: number, column: number, row: number): number {
    if (level >= LEVELS) return NO_SHADE;
    const page = this.page(level, Math.floor(column / PAGE), Math.floor(row / PAGE));
    return page
      ? page.shade[PAGE * (row & (PAGE - 1)) + (column & (PAGE - 1))]
      : this.shadeIn(level + 1, column >> 1, row >> 1);
  }

  private shadePage(page: Page, toLight: Vector3): void {
    const { level, column, row, heights, shade } = page;
    const beyond = (x: number, z: number): number => this.shadeIn(level, column * PAGE + x, row * PAGE + z);
    const change = castShade(shade, heights, cellSize(level), toLight, beyond);
    this.unshaded.delete(page);
    if (change === 0) return;
    for (let z = 0; z < PAGE; z++) {
      for (let x = 0, texel = 2 * texelOf(page, z) + 1; x < PAGE; x++, texel += 2) {
        this.texels.heights[texel] = DataUtils.toHalfFloat(shade[z * PAGE + x]);
      }
    }
    this.upload(level, this.heights);
    for (let i = 1; i < 4 && change > NOTICED; i++) {
      const lee = this.page(level, column - (i & 1) * Math.sign(toLight.x), row - (i >> 1) * Math.sign(toLight.z));
      if (lee && lee !== page) this.unshaded.add(lee);
    }
  }

  private upload(level: number, ...textures: DataArrayTexture[]): void {
    for (const texture of textures) {
      texture.addLayerUpdate(level);
      texture.needsUpdate = true;
    }
  }
}
