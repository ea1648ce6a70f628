import { MathUtils, type Vector2 } from 'three';
import { planView } from '../../camera/rigs/plan';
import type { View } from '../../camera/view';
import type { Device } from '../../input/device';

/** Across the window's longer side, in metres. */
const WIDTH = { least: 500, usual: 4500, withRelief: 6800, most: 25_000 } as const;
/** At full stick, each second: in widths of the map, and in factors of e. */
const RATES = { pan: 0.45, zoom: 1.3 } as const;

interface Place {
  readonly x: number;
  readonly z: number;
}

/** Where the full map is looking. */
export class MapState {
  private width: number;
  /** Where a click left the cursor. Keys and sticks move the map under it, and so take it back to the middle. */
  private clicked?: Place;

  constructor(
    public x: number,
    public z: number,
    private readonly aspect: () => number,
    isFlat: boolean,
  ) {
    this.width = isFlat ? WIDTH.usual : WIDTH.withRelief;
  }

  get view(): View {
    const aspect = this.aspect();
    return planView(this.x, this.z, 0, this.width / Math.max(1, aspect), aspect);
  }

  /** The place that "Set waypoint" means. */
  get cursor(): Place {
    return this.clicked ?? { x: this.x, z: this.z };
  }

  click(at: Pick<Vector2, 'x' | 'y'>): void {
    this.clicked = this.placeAt(at);
  }

  /** `at` runs from −1 to 1 across the picture. */
  placeAt(at: Pick<Vector2, 'x' | 'y'>): Place {
    const { x, z } = this.view.rayThrough(at.x, at.y).origin;
    return { x, z };
  }

  centreOn({ x, z }: Place): void {
    this.clicked = undefined;
    this.x = x;
    this.z = z;
  }

  drag(by: Vector2): void {
    Object.assign(this, this.placeAt(by.clone().negate()));
  }

  /** The place at `at` stays where it is. */
  zoom(factor: number, at = { x: 0, y: 0 }): void {
    const before = this.placeAt(at);
    this.width = MathUtils.clamp(this.width / factor, WIDTH.least, WIDTH.most);
    const after = this.placeAt(at);
    this.x += before.x - after.x;
    this.z += before.z - after.z;
  }

  /** Steering pans. A stick pushed forward is nose down, but on a map it must mean north. */
  steer({ axes: { pitch, yaw, roll, slide, lift }, kind }: Device, zoom: number, dt: number): void {
    const north = Math.sign(pitch.raw) * Math.abs(pitch.shaped) * (kind === 'gamepad' ? -1 : 1);
    const [east, south] = [yaw.shaped + roll.shaped + slide.shaped, -north - lift.shaped];
    const reach = RATES.pan * this.width * dt;
    if (east !== 0 || south !== 0) this.centreOn({ x: this.x + east * reach, z: this.z + south * reach });
    if (zoom !== 0) this.zoom(Math.exp(zoom * RATES.zoom * dt));
  }
}
