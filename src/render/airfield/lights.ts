// The lights of the airfields in sight. They are not in the tiles, since they must be seen from further than those are.
import { Box3, BufferAttribute, BufferGeometry, type Material, Points, Vector3 } from 'three';
import type { Airfield } from '../../world/airfields';
import { distanceToRect } from '../../world/bounds';
import type { City } from '../../world/city';
import { lightsOf, type RunwayLight } from '../../world/runway-lights';
import type { Climate } from '../../world/weather/weathers';
import { Shortlist, SLACK } from '../life/shortlist';
import type { Viewer } from '../life/viewer';
import { RUNWAY_LIGHT_RANGE } from '../quality';
import { channels } from '../tiles/quads';
import { addFixtures } from './fixtures';

/** In sRGB; the halo's width in metres; and 0..1, how well it holds up from far off, where many share a pixel. */
const LOOKS: Record<RunwayLight['kind'], readonly [colour: number, width: number, carry: number]> = {
  taxiway: [0x3c64ff, 2, 0.2],
  centre: [0xe4eeff, 0.7, 0.1],
  edge: [0xfff4dc, 3, 0.7],
  caution: [0xffb428, 3, 0.5],
  end: [0xff2418, 2, 0.7],
  approach: [0xfff8f0, 2.6, 0.6],
  flash: [0xd8e8ff, 12, 1],
  threshold: [0x20ff70, 2.2, 1],
  glide: [0xffffff, 4.4, 1],
};
/** In metres from the eye, east and south: where to ask for an airfield. Approaches run east–west. */
const PROBES = [
  [0, 0],
  [4096, 0],
  [-4096, 0],
  [0, 2048],
  [0, -2048],
];
/** How soon in the dusk they are fully on, against the street lamps. */
const EARLINESS = 3;

interface Lit {
  readonly lights: readonly RunwayLight[];
  readonly bounds: Box3;
  readonly middle: Vector3;
  readonly points: Points<BufferGeometry, Material>;
}

const colourOf = (kind: RunwayLight['kind']): number => LOOKS[kind][0];

function build(field: Airfield, city: City): Lit {
  const lights = lightsOf(field, (x, z) => city.groundAt(x, z));
  const bounds = new Box3().setFromPoints(lights.map((light) => new Vector3().copy(light)));
  const middle = bounds.getCenter(new Vector3()).setY(0);
  const attribute = (numbersOf: (light: RunwayLight) => number[]): BufferAttribute =>
    new BufferAttribute(new Float32Array(lights.flatMap(numbersOf)), 4);
  const geometry = new BufferGeometry();
  geometry.attributes = {
    position: attribute(({ x, y, z, facing }) => [x - middle.x, y, z - middle.z, facing]),
    colour: attribute(({ kind }) => [...channels(colourOf(kind)), LOOKS[kind][1]]),
    signal: attribute(({ kind, setting }) => [
      Number(kind === 'glide'),
      Number(kind === 'flash'),
      setting,
      LOOKS[kind][2],
    ]),
  };
  const points = new Points<BufferGeometry, Material>(geometry);
  points.frustumCulled = false;
  return { lights, bounds, middle, points };
}

/** 0..1: they are on from dusk, and by day in weather that hides the runway. */
export function brightnessOf(night: number, { fog, rain, snow, deck }: Climate): number {
  return Math.min(1, EARLINESS * night + fog + rain + snow + deck);
}

export class RunwayLights {
  private city?: City;
  private built = new Map<string, Lit>();
  private readonly shortlist = new Shortlist<Lit>();
  private shown: Lit[] = [];

  constructor(private readonly origin: Vector3) {}

  /** Chooses what `drawn` gives, and adds the fixtures that are near. */
  update(viewer: Viewer, city: City): void {
    const near = this.shortlist.near(viewer, city, () => this.buildAround(viewer.coverage.centre, city));
    this.shown = near.filter(({ bounds }) => viewer.frustum.intersectsBox(bounds));
    for (const { lights, bounds } of this.shown) addFixtures(viewer, lights, bounds, colourOf);
  }

  drawn(material: Material): Points[] {
    return this.shown.map(({ points, middle }) => {
      points.material = material;
      points.matrixWorld.makeTranslation(middle.x - this.origin.x, 0, middle.z - this.origin.z);
      return points;
    });
  }

  /** It keeps those that are built already, and frees the rest. */
  private buildAround({ x, z }: Vector3, city: City): Lit[] {
    const wanted = new Map<string, Lit>();
    for (const [east, south] of PROBES) {
      const field = city.geography.airfieldNear(x + east, z + south);
      if (distanceToRect(field.grounds, x, z) > RUNWAY_LIGHT_RANGE + SLACK) continue;
      const key = `${field.runway.minX} ${field.runway.minZ}`;
      if (!wanted.has(key)) wanted.set(key, (city === this.city && this.built.get(key)) || build(field, city));
    }
    for (const [key, lit] of this.built) if (wanted.get(key) !== lit) lit.points.geometry.dispose();
    this.city = city;
    this.built = wanted;
    return [...wanted.values()];
  }
}
