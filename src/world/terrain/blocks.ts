// How a town sits on its ground. A block is one terrace with streets round it, or a hillside of small lots.
import { grown, middleX, middleZ, type Rect, rectsOverlap, squareAt } from '../bounds';
import { middleOf } from '../geography';
import { gridMemo } from '../memo';
import { ease, noise, unitHash } from '../random';
import { CELL, deckAt, type Way } from '../scenery';
import { type Survey, stepped } from './survey';
import { centralityIn, TERRACE, type Town, terraceLevel } from './towns';
import { corridorOf } from './ways';

export const BLOCK = 128;
export const LOT = 32;
export const LOTS = BLOCK / LOT;

export interface Block {
  readonly area: Rect;
  readonly town: Town;
  readonly centrality: number;
  /** Its height, if it is a terrace. */
  readonly level?: number;
  readonly isWaterfront: boolean;
}

/** The heights at the two ends of a street that climbs along a block's side. It is level at the first, for one cell. */
export type Climb = readonly [from: number, to: number];

interface Hillside {
  /** Row by row, the height of each lot; 0 where it is left wild. */
  readonly lots: readonly number[];
  readonly west?: Climb;
  readonly north?: Climb;
}

/** In metres: the most that the ground under a terrace may vary, at a town's edge and at its heart. */
const UNEVEN = { edge: 12, heart: 34 } as const;
/** No lot lies higher above its town's heart. */
const HIGHEST_LOT = 300;
const STEEPEST_CLIMB = 44;
const LEAST_HEADROOM = 14;
/** Along the side of the square that is remembered: 8 km. */
const BLOCKS_KEPT = 64;

/** The share of the lots that are built on. Borders fray, so that no town is a disc. */
export function densityOf(town: Town, x: number, z: number, seed: number): number {
  const fray = 0.3 * noise(seed, x / 340, z / 340);
  return (town.kind === 'village' ? 0.62 : 0.9) * ease((centralityIn(town, x, z) - fray) / 0.22);
}

/** Houses thin out up a mountain, and down a canyon's wall. */
export function shareAt({ level }: Town, height: number): number {
  return height < level - 30 ? 0.38 : ease((level + HIGHEST_LOT - height) / 120);
}

export function climbAt(climb: Climb, along: number): number {
  return climb[0] + ((climb[1] - climb[0]) * Math.max(0, along - CELL)) / (BLOCK - CELL);
}

export class Blocks {
  readonly block = gridMemo(BLOCKS_KEPT, BLOCKS_KEPT, (column, row) => this.planBlock(column, row));
  /** For a block that is no terrace. */
  readonly hillside = gridMemo(BLOCKS_KEPT, BLOCKS_KEPT, (column, row) => this.planHillside(column, row));

  constructor(
    private readonly survey: Survey,
    /** Whether an airfield or a sight has some of this area. */
    private readonly isTaken: (area: Rect) => boolean,
  ) {}

  private get poolLevel(): number | undefined {
    return this.survey.country.relief.damOf?.(0).level;
  }

  private planBlock(column: number, row: number): Block | undefined {
    const { survey } = this;
    const x = (column + 0.5) * BLOCK;
    const z = (row + 0.5) * BLOCK;
    const town = survey.townAt(x, z);
    if (!town) return undefined;
    const area = squareAt(column, row, BLOCK);
    const centrality = centralityIn(town, x, z);
    const heights = [0, 1, 2, 3].map((i) => survey.heightAt(x + (i & 1 ? 52 : -52), z + (i & 2 ? 52 : -52)));
    heights.push(survey.heightAt(x, z));
    heights.sort((a, b) => a - b);
    const wet = heights.filter((height) => height < 0).length;
    const isHeart = town.kind === 'city' && Math.max(Math.abs(x - town.x), Math.abs(z - town.z)) < BLOCK;
    const level = isHeart ? town.level : terraceLevel(heights[2]);
    const isEven = heights[4] - Math.max(0, heights[0]) < UNEVEN.edge + (UNEVEN.heart - UNEVEN.edge) * centrality;
    // A city's quays stand out into the water, and its outskirts leave the beaches alone.
    const isDry = centrality > 0.45 && town.kind === 'city' ? wet < 3 : heights[0] > 2;
    const isBuilt = town.kind !== 'village' && densityOf(town, x, z, survey.country.seed) > 0.7;
    const isTerrace =
      (isHeart || (isBuilt && isEven && isDry && level < town.level + HIGHEST_LOT)) &&
      this.hasRoom(area, level, heights[0]);
    return { area, town, centrality, level: isTerrace ? level : undefined, isWaterfront: wet > 0 };
  }

  /** Whether anything may be built here, but for the ways. At a reservoir's own height it would be taken for water. */
  private isVacant(area: Rect, level: number): boolean {
    return level !== this.poolLevel && !this.isTaken(area) && this.survey.ceilingOver(area) > level + LEAST_HEADROOM;
  }

  private waysOver(area: Rect): Way[] {
    return this.survey.waysAt(middleX(area), middleZ(area)).filter((way) => rectsOverlap(corridorOf(way), area));
  }

  /** A terrace leaves the waterway open, and a way may pass over it. */
  private hasRoom(area: Rect, level: number, lowest: number): boolean {
    const middle = middleOf(this.survey.country.relief.banksAt(middleX(area)));
    const isUnder = (way: Way): boolean => Math.min(deckAt(way, area.minZ), deckAt(way, area.maxZ)) >= level + 12;
    const isAside = Math.abs(middleZ(area) - middle) > BLOCK / 2 + 44;
    return isAside && this.isVacant(area, level) && lowest !== this.poolLevel && this.waysOver(area).every(isUnder);
  }

  private isFree(area: Rect, level: number): boolean {
    return this.isVacant(area, level) && this.waysOver(area).length === 0;
  }

  /** Of the north-west cell of a block, where its streets meet. */
  private cornerHeight(column: number, row: number): number {
    const wild = (): number => stepped(this.survey.heightAt(column * BLOCK + CELL / 2, row * BLOCK + CELL / 2), CELL);
    return this.block(column, row)?.level ?? wild();
  }

  private climb(column: number, row: number, east: number, south: number): Climb | undefined {
    const [minX, minZ] = [column * BLOCK, row * BLOCK];
    const strip = { minX, minZ, maxX: minX + (east ? BLOCK : CELL), maxZ: minZ + (south ? BLOCK : CELL) };
    const [from, to] = [this.cornerHeight(column, row), this.cornerHeight(column + east, row + south)];
    const middle = this.survey.heightAt(middleX(strip), middleZ(strip));
    const isGentle = Math.abs(to - from) <= STEEPEST_CLIMB && Math.abs(middle - (from + to) / 2) < 16;
    const isDry = Math.min(from, to, middle) >= TERRACE.lowest;
    const isFree = (height: number): boolean => this.isFree(grown(strip, 1), height);
    return isDry && isGentle && [from, to, middle].every(isFree) ? [from, to] : undefined;
  }

  /** 0 where it is left wild. */
  private lotLevel(town: Town, column: number, row: number): number {
    const { seed } = this.survey.country;
    const x = (column + 0.5) * LOT;
    const z = (row + 0.5) * LOT;
    const draw = unitHash(seed + 2, column, row);
    const density = densityOf(town, x, z, seed);
    if (draw >= density) return 0;
    const level = stepped(this.survey.heightAt(x, z), LOT);
    const isWanted = level >= TERRACE.lowest && draw < density * shareAt(town, level);
    return isWanted && this.isFree(squareAt(column, row, LOT), level) ? level : 0;
  }

  private planHillside(column: number, row: number): Hillside {
    const town = this.block(column, row)?.town;
    if (!town) return { lots: [] };
    const lots: number[] = [];
    for (let down = 0; down < LOTS; down++) {
      for (let across = 0; across < LOTS; across++)
        lots.push(this.lotLevel(town, column * LOTS + across, row * LOTS + down));
    }
    const hasStreets = lots.filter((level) => level > 0).length > 6;
    return {
      lots,
      west: hasStreets && column % 2 === 0 ? this.climb(column, row, 0, 1) : undefined,
      north: hasStreets && row % 2 === 0 ? this.climb(column, row, 1, 0) : undefined,
    };
  }
}
