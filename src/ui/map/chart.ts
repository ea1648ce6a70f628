// Draws a plan view of the game on a 2D canvas. The minimap leaves out what moves, and the names.

import { Vector2, type Vector3 } from 'three';
import type { View } from '../../camera/view';
import type { Scene } from '../../challenges/scene';
import { PATH_SPACING } from '../../sim/flown-path';
import { middleX, middleZ } from '../../world/bounds';
import { CHUNK_SIZE, chunkIndex, type LandmarkKind } from '../../world/chunk';
import { INK, SHEET_SIZES, type Sheet, Sheets } from './sheets';

const COLOURS = {
  craft: '#ffb53d',
  gate: '#5fe8f0',
  passed: '#58708a',
  pad: '#7df0a0',
  ghost: '#d6b3ff',
  waypoint: '#ff7ad9',
  text: '#fbf8f2',
  outline: '#0c1220',
} as const;
const LANDMARKS: Record<LandmarkKind, string> = {
  spire: 'Spire',
  greatArch: 'Great Arch',
  sponge: 'Sponge',
  comb: 'Comb',
  ziggurat: 'Ziggurat',
  stadium: 'Stadium',
  needle: 'Needle',
  stack: 'Stack',
  cathedral: 'Cathedral',
  suspensionBridge: 'Great Bridge',
  harpBridge: 'Harp Bridge',
  archBridge: 'Arch Bridge',
  arcade: 'Arcade',
  lighthouse: 'Lighthouse',
  colossus: 'Colossus',
  citadel: 'Citadel',
  castle: 'Castle',
  pagoda: 'Pagoda',
  cableCar: 'Cable Car',
  rockArch: 'Arch',
  dam: 'Dam',
  windFarm: 'Wind Farm',
};
/** In metres to a pixel. Coarser than these, fine sheets and then pads are left out. */
const DETAIL = { fine: 2.4, pads: 7 } as const;
/** In ms: a full map paints new sheets for this long in a frame. A minimap paints one. */
const PAINTING_TIME = 12;
/** Outlines, as x and y in turn, with the nose toward −y. */
const SHAPES = {
  arrow: [0, -1.3, 0.95, 1, 0, 0.45, -0.95, 1],
  diamond: [0, -1, 1, 0, 0, 1, -1, 0],
  square: [-1, -1, 1, -1, 1, 1, -1, 1],
} as const;

let sheets: Sheets | undefined;

export class Chart {
  private readonly toPixels: DOMMatrix;
  /** The size of a symbol, in pixels. */
  private readonly unit: number;

  /** `textSize` is in the canvas's pixels. */
  constructor(
    private readonly pen: CanvasRenderingContext2D,
    private readonly view: View,
    private readonly textSize: number,
    private readonly isFull: boolean,
  ) {
    const { width, height } = pen.canvas;
    const m = view.matrix.elements;
    // The view's own matrix, less its height, from the ground's (x, z) to the canvas.
    this.toPixels = new DOMMatrix([width / 2, 0, 0, -height / 2, width / 2, height / 2]).multiply(
      new DOMMatrix([m[0], m[1], m[8], m[9], m[12], m[13]]),
    );
    this.unit = textSize / 2.6;
  }

  /** Returns whether all of the ground was ready. */
  draw(scene: Readonly<Scene>): boolean {
    const { pen, unit } = this;
    const { subject, ghosts, waypoint } = scene;
    const { pose } = subject.figure;
    const { shown, isWhole } = this.drawGround(scene);
    pen.font = `500 ${this.textSize}px "Outfit Variable", sans-serif`;
    Object.assign(pen, { textAlign: 'center', lineJoin: 'round' });
    this.trace([...subject.flownPath.points, pose.position], COLOURS.craft, 4 * PATH_SPACING);
    this.drawPlaces(shown);
    this.drawCourse(scene.course);
    if (!this.isFull) return isWhole;
    if (waypoint) this.symbol(this.atEdge(waypoint), 'diamond', 1.5 * unit, COLOURS.waypoint);
    for (const ghost of ghosts.map(({ actor }) => actor.figure.pose))
      this.symbol(this.pixelOf(ghost.position), 'arrow', 1.1 * unit, COLOURS.ghost, ghost.heading);
    this.symbol(this.atEdge(pose.position), 'arrow', 1.5 * unit, COLOURS.craft, pose.heading);
    return isWhole;
  }

  private get metresPerPixel(): number {
    return 1 / Math.hypot(this.toPixels.a, this.toPixels.b);
  }

  private pixelOf({ x, z }: { x: number; z: number }): Vector2 {
    const { a, b, c, d, e, f } = this.toPixels;
    return new Vector2(a * x + c * z + e, b * x + d * z + f);
  }

  /** What lies off the map is shown at its edge. */
  private atEdge(place: { x: number; z: number }): Vector2 {
    const middle = new Vector2(this.pen.canvas.width, this.pen.canvas.height).divideScalar(2);
    const room = middle.clone().subScalar(2 * this.unit);
    const offset = this.pixelOf(place).sub(middle);
    const excess = Math.max(Math.abs(offset.x) / room.x, Math.abs(offset.y) / room.y);
    return offset.divideScalar(Math.max(1, excess)).add(middle);
  }

  private drawGround({ city }: Readonly<Scene>): { shown: Sheet[]; isWhole: boolean } {
    const { pen, view, metresPerPixel } = this;
    const { x, z } = view.camera.position;
    const [acrossX, acrossZ] = [pen.canvas.width, pen.canvas.height].map((pixels) => (pixels * metresPerPixel) / 2);
    const size = this.isFull && metresPerPixel < DETAIL.fine ? SHEET_SIZES.fine : SHEET_SIZES.coarse;
    if (sheets?.city !== city) sheets = new Sheets(city);
    const [shown, missing]: [Sheet[], Vector2[]] = [[], []];
    pen.fillStyle = INK.blank;
    pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
    pen.setTransform(this.toPixels.translate(x, z));
    for (let row = chunkIndex(z - acrossZ); row <= chunkIndex(z + acrossZ); row++) {
      for (let column = chunkIndex(x - acrossX); column <= chunkIndex(x + acrossX); column++) {
        const sheet = sheets.find(column, row, size) ?? sheets.find(column, row, SHEET_SIZES.coarse);
        if (sheet?.image.width !== size) missing.push(new Vector2(column, row));
        if (!sheet) continue;
        // A pixel of overlap hides the seams.
        const side = CHUNK_SIZE + metresPerPixel;
        pen.drawImage(sheet.image, column * CHUNK_SIZE - x, row * CHUNK_SIZE - z, side, side);
        shown.push(sheet);
      }
    }
    pen.resetTransform();

    const here = new Vector2(x, z).divideScalar(CHUNK_SIZE).subScalar(0.5);
    const until = performance.now() + (this.isFull ? PAINTING_TIME : 0);
    for (const { x: column, y: row } of missing.sort((a, b) => a.distanceTo(here) - b.distanceTo(here))) {
      sheets.make(column, row, size);
      if (performance.now() >= until) break;
    }
    return { shown, isWhole: missing.length === 0 };
  }

  private drawPlaces(shown: readonly Sheet[]): void {
    const { unit, isFull } = this;
    const below = (place: { x: number; z: number }): Vector2 => this.pixelOf(place).add(new Vector2(0, 4 * unit));
    for (const pad of this.metresPerPixel < DETAIL.pads || !isFull ? shown.flatMap((sheet) => sheet.pads) : []) {
      this.symbol(this.pixelOf(pad), 'square', (isFull ? 0.55 : 0.35) * unit, COLOURS.pad);
    }
    for (const landmark of shown.flatMap((sheet) => sheet.landmarks)) {
      this.symbol(this.pixelOf(landmark), 'diamond', unit, COLOURS.text);
      if (isFull) this.label(below(landmark), LANDMARKS[landmark.kind]);
    }
    for (const runway of isFull ? shown.flatMap((sheet) => sheet.runways) : []) {
      this.label(below({ x: middleX(runway), z: middleZ(runway) }), 'Runway');
    }
  }

  private drawCourse({ gates, passed: next, line }: Scene['course']): void {
    this.trace(line?.points.filter((_, i) => i % 4 === 0) ?? [], `${COLOURS.gate}88`);
    for (const [i, gate] of gates.entries()) {
      const [x, , z] = gate.position;
      const at = i === next && this.isFull ? this.atEdge({ x, z }) : this.pixelOf({ x, z });
      this.symbol(at, 'diamond', (i === next ? 1.4 : 0.75) * this.unit, i < next ? COLOURS.passed : COLOURS.gate);
    }
  }

  /** The line is broken where two points are more than `longest` apart. */
  private trace(points: readonly Vector3[], colour: string, longest = Infinity): void {
    const { pen } = this;
    pen.beginPath();
    points.forEach((point, i) => {
      const { x, y } = this.pixelOf(point);
      pen[i > 0 && point.distanceTo(points[i - 1]) < longest ? 'lineTo' : 'moveTo'](x, y);
    });
    Object.assign(pen, { strokeStyle: colour, lineWidth: 0.4 * this.unit }).stroke();
  }

  private symbol(at: Vector2, shape: keyof typeof SHAPES, size: number, colour: string, heading = 0): void {
    const { pen } = this;
    if (Math.min(at.x, at.y, pen.canvas.width - at.x, pen.canvas.height - at.y) < -size) return;
    const outline = SHAPES[shape];
    pen.translate(at.x, at.y);
    pen.rotate(heading);
    pen.beginPath();
    for (let i = 0; i < outline.length; i += 2) pen.lineTo(size * outline[i], size * outline[i + 1]);
    pen.closePath();
    Object.assign(pen, { fillStyle: colour, strokeStyle: COLOURS.outline, lineWidth: 0.5 * this.unit }).stroke();
    pen.fill();
    pen.resetTransform();
  }

  private label({ x, y }: Vector2, text: string): void {
    const { pen } = this;
    Object.assign(pen, { fillStyle: COLOURS.text, strokeStyle: COLOURS.outline, lineWidth: 0.7 * this.unit });
    pen.strokeText(text, x, y);
    pen.fillText(text, x, y);
  }
}
