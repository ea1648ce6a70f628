// Draws a plan view of the game on a 2D canvas. The minimap leaves out what moves.

import { Vector2, type Vector3 } from 'three';
import type { Finds } from '../../app/exploring/finds';
import type { View } from '../../camera/view';
import type { Scene } from '../../challenges/scene';
import { PATH_SPACING } from '../../sim/flown-path';
import { middleZ } from '../../world/bounds';
import type { Landmark } from '../../world/chunk';
import type { Place } from '../../world/geography';
import { BaseMap, type Shown } from './base-map';
import type { Track } from './features';
import { HINT_RADIUS, hintFor } from './finds';

export const COLOURS = {
  craft: '#ffb53d',
  cube: '#ffb53d',
  gate: '#5fe8f0',
  passed: '#58708a',
  pad: '#7df0a0',
  ghost: '#d6b3ff',
  waypoint: '#ff7ad9',
  text: '#fbf8f2',
  outline: '#0c1220',
} as const;
/** In metres to a pixel. Coarser than this, pads are left out. */
const PADS_TO = 7;
/** `width` is in the size of a symbol, and `dash` in the line's own width. */
const LINES = {
  railway: { colour: '#e6e9f0', width: 0.26, dash: [4, 4] },
  highway: { colour: '#d9b876', width: 0.4, dash: [] },
  rope: { colour: '#e6e9f0', width: 0.2, dash: [1, 3] },
  runway: { colour: '#e4ecf8', width: 0.6, dash: [] },
} as const;
/** Outlines, as x and y in turn, with the nose toward −y. */
const SHAPES = {
  arrow: [0, -1.3, 0.95, 1, 0, 0.45, -0.95, 1],
  diamond: [0, -1, 1, 0, 0, 1, -1, 0],
  square: [-1, -1, 1, -1, 1, 1, -1, 1],
} as const;

let base: BaseMap | undefined;

/** Those that the land's plan lists, and those that only a town's own chunks know. */
export function sightsOf({ features, sheets }: Shown): { afield: Place[]; inTowns: Landmark[] } {
  const afield = features
    .flatMap(({ places }) => places)
    .filter(({ kind }) => !['city', 'town', 'village'].includes(kind));
  const isListed = (landmark: Landmark): boolean => afield.some(({ x, z }) => x === landmark.x && z === landmark.z);
  return { afield, inTowns: sheets.flatMap(({ landmarks }) => landmarks).filter((landmark) => !isListed(landmark)) };
}

export class Chart {
  private readonly toPixels: DOMMatrix;
  /** The size of a symbol, in pixels. */
  readonly unit: number;

  /** `textSize` is in the canvas's pixels. */
  constructor(
    readonly pen: CanvasRenderingContext2D,
    private readonly view: View,
    readonly textSize: number,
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

  draw(scene: Readonly<Scene>, finds?: Finds): Shown {
    const { pen, unit } = this;
    const { subject, ghosts, waypoint, city } = scene;
    const { pose } = subject.figure;
    const { x, z } = this.view.camera.position;
    if (base?.city !== city) base = new BaseMap(city);
    const shown = base.draw(pen, x, z, this.metresPerPixel, this.isFull);
    pen.lineJoin = 'round';
    this.drawLines(shown);
    this.trace([...subject.flownPath.points, pose.position], COLOURS.craft, 4 * PATH_SPACING);
    this.drawPlaces(shown);
    this.drawCourse(scene.course);
    if (finds) this.drawFinds(finds, pose.position);
    if (!this.isFull) return shown;
    if (waypoint) this.symbol(this.atEdge(waypoint), 'diamond', 1.5 * unit, COLOURS.waypoint);
    for (const ghost of ghosts.map(({ actor }) => actor.figure.pose))
      this.symbol(this.pixelOf(ghost.position), 'arrow', 1.1 * unit, COLOURS.ghost, ghost.heading);
    this.symbol(this.atEdge(pose.position), 'arrow', 1.5 * unit, COLOURS.craft, pose.heading);
    return shown;
  }

  /** In metres: the map's longer side. */
  get across(): number {
    return this.metresPerPixel * Math.max(this.pen.canvas.width, this.pen.canvas.height);
  }

  private get metresPerPixel(): number {
    return 1 / Math.hypot(this.toPixels.a, this.toPixels.b);
  }

  pixelOf({ x, z }: { x: number; z: number }): Vector2 {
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

  private drawLines({ features, sheets }: Shown): void {
    const { pen, unit } = this;
    const line = (kind: keyof typeof LINES, { minX, minZ, maxX, maxZ }: Omit<Track, 'kind'>): void => {
      const { colour, width, dash } = LINES[kind];
      const [from, to] = [this.pixelOf({ x: minX, z: minZ }), this.pixelOf({ x: maxX, z: maxZ })];
      pen.beginPath();
      pen.moveTo(from.x, from.y);
      pen.lineTo(to.x, to.y);
      Object.assign(pen, { strokeStyle: `${COLOURS.outline}aa`, lineWidth: (width + 0.3) * unit }).stroke();
      pen.setLineDash(dash.map((length) => length * width * unit));
      Object.assign(pen, { strokeStyle: colour, lineWidth: width * unit }).stroke();
      pen.setLineDash([]);
    };
    for (const track of features.flatMap(({ tracks }) => tracks)) line(track.kind, track);
    // A sheet shows a runway at its true size.
    for (const runway of sheets.length === 0 ? features.flatMap(({ runways }) => runways) : [])
      line('runway', { ...runway, minZ: middleZ(runway), maxZ: middleZ(runway) });
  }

  private drawPlaces(shown: Shown): void {
    const { unit, isFull } = this;
    const isClose = shown.sheets.length > 0;
    for (const pad of this.metresPerPixel < PADS_TO || !isFull ? shown.sheets.flatMap((sheet) => sheet.pads) : []) {
      this.symbol(this.pixelOf(pad), 'square', (isFull ? 0.55 : 0.35) * unit, COLOURS.pad);
    }
    for (const place of isClose ? [] : shown.features.flatMap(({ places }) => places)) {
      if (place.kind === 'village') this.symbol(this.pixelOf(place), 'square', 0.3 * unit, COLOURS.text);
    }
    const { afield, inTowns } = sightsOf(shown);
    for (const sight of [...afield, ...inTowns])
      this.symbol(this.pixelOf(sight), 'diamond', (isClose ? 1 : 0.7) * unit, COLOURS.text);
  }

  private drawCourse({ gates, passed: next, line }: Scene['course']): void {
    this.trace(line?.points.filter((_, i) => i % 4 === 0) ?? [], `${COLOURS.gate}88`);
    for (const [i, gate] of gates.entries()) {
      const [x, , z] = gate.position;
      const at = i === next && this.isFull ? this.atEdge({ x, z }) : this.pixelOf({ x, z });
      this.symbol(at, 'diamond', (i === next ? 1.4 : 0.75) * this.unit, i < next ? COLOURS.passed : COLOURS.gate);
    }
  }

  private drawFinds(finds: Finds, craft: Vector3): void {
    const { pen, unit, isFull } = this;
    const ring = ({ x, y }: Vector2, radius: number, colour: string, width: number): void => {
      pen.beginPath();
      pen.arc(x, y, radius, 0, 2 * Math.PI);
      Object.assign(pen, { strokeStyle: COLOURS.outline, lineWidth: width + 0.4 * unit }).stroke();
      Object.assign(pen, { strokeStyle: colour, lineWidth: width }).stroke();
    };
    for (const { position } of finds.gates)
      ring(this.pixelOf({ x: position[0], z: position[2] }), (isFull ? 1.1 : 0.8) * unit, COLOURS.gate, 0.5 * unit);
    if (!isFull) return;
    for (const { position } of finds.taken) this.symbol(this.pixelOf(position), 'square', 0.75 * unit, COLOURS.cube);
    const hint = hintFor(finds, craft);
    if (!hint) return;
    const at = this.atEdge(hint);
    const isOnMap = at.distanceTo(this.pixelOf(hint)) < 1;
    pen.setLineDash([unit, unit]);
    ring(at, Math.max(1.6 * unit, isOnMap ? HINT_RADIUS / this.metresPerPixel : 0), COLOURS.cube, 0.3 * unit);
    pen.setLineDash([]);
    pen.fillStyle = `${COLOURS.cube}28`;
    pen.fill();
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
}
