import { MathUtils, Quaternion, Vector3 } from 'three';
import type { Service } from '../../world/life/timetables';
import type { Brush } from '../sprites';
import { heading, part, type Viewer } from './viewer';

/** In metres. */
export const AIRCRAFT_RANGE = 24_000;
const HALF_SPAN = 38;
const WHITE = 0xf4f4f0;
const AIRLINER = [
  part([76, 8, 8], [-38, -4, 0], WHITE),
  part([15, 1.6, 42], [-35, -2, 0], WHITE),
  part([8, 1.2, 2 * HALF_SPAN], [-42, -1.6, 0], WHITE),
  part([9, 13, 1.4], [-71, 4, 0], 0, 0.4),
  part([7, 1, 26], [-72, 1, 0], WHITE, 0.4),
  part([8, 4, 4], [-28, -6, 13], 0, 0.15),
  part([8, 4, 4], [-28, -6, -13], 0, 0.15),
];
const PAINTS = [[0xd8342a], [0x1f5fa8], [0xf2b62c]];
/** Lines that lie over one another, each longer, wider and fainter: from and to in metres behind, radius, opacity. */
// biome-ignore format: a table
const CONTRAIL = [[130, 900, 11, 0.55], [300, 1800, 18, 0.3], [700, 2800, 27, 0.2], [1300, 3800, 38, 0.12]] as const;
const TRAIL_LENGTH = 3800;
const VAPOUR: Brush = { kind: 'light', colour: 0xfff6ec };
const LIGHTS = [
  [-1, { kind: 'light', colour: 0xff4030 }],
  [1, { kind: 'light', colour: 0x40ff80 }],
] as const;
const STROBE: Brush = { kind: 'light', colour: 0xffffff };

const [at, from, to, way] = Array.from({ length: 4 }, () => new Vector3());
const turn = new Quaternion();

export function addAircraft(viewer: Viewer, aircraft: Service): void {
  const { east, south, paint } = aircraft;
  const { sprites, night, time } = viewer.batch;
  const away = viewer.awayOf(aircraft, AIRCRAFT_RANGE);
  if (away >= 1 || !viewer.isInView(aircraft, TRAIL_LENGTH)) return;
  viewer.addModel(AIRLINER, at.copy(aircraft), heading(east, south, turn), away, PAINTS[paint % PAINTS.length]);
  way.set(east, 0, south);
  // Sprites get no haze of their own.
  const seen = viewer.presence(away) * (1 - 0.5 * away);
  for (const [near, far, radius, opacity] of CONTRAIL) {
    from.copy(at).addScaledVector(way, -near);
    sprites.line(from, to.copy(at).addScaledVector(way, -far), radius, VAPOUR, opacity * seen * (1 - 0.93 * night));
  }
  if (night === 0) return;
  // A light keeps its size in the picture, as a bright point does.
  const radius = Math.max(3, 0.0022 * away * AIRCRAFT_RANGE);
  at.addScaledVector(way, -42);
  for (const [side, brush] of LIGHTS)
    sprites.spot(
      to
        .set(-south, 0, east)
        .multiplyScalar(side * HALF_SPAN)
        .add(at),
      radius,
      brush,
      night * seen,
    );
  sprites.spot(at, 1.6 * radius, STROBE, night * seen * MathUtils.smoothstep(Math.sin(4 * time + paint), 0.6, 0.9));
}
