// A craft's landing light: the beam that the ground's shaders light by, and the glare of its lens.
import { MathUtils, Vector3 } from 'three';
import type { Batch } from '../batch';
import type { Picture } from '../picture';
import { BEAM_REACH } from '../quality';
import type { Brush } from '../sprites';
import type { Uniforms } from '../uniforms';

/** At full night, as the shaders count light. */
const STRENGTH = 9;
/** How soon in the dusk it is fully on, against the street lamps. */
const EARLINESS = 1.5;
/** Its radius is in metres, and at least `leastAngle` radians, so that it shows from far off. */
const GLARE = { radius: 1.1, leastAngle: 0.016 } as const;
const LENS: Brush = { kind: 'light', colour: 0xfff6e0 };

const [from, way, toEye] = [new Vector3(), new Vector3(), new Vector3()];

export function addLandingLight(
  { sprites, eye, night }: Batch,
  { subject, side, city }: Picture,
  { uBeamFrom, uBeamWay }: Uniforms,
  origin: Vector3,
): void {
  const { landingLight } = subject.craft;
  const { pose } = subject.figure;
  uBeamFrom.value.w = 0;
  if (!landingLight || !side || night === 0) return;
  const { at, dip, spread } = landingLight;
  const brightness = Math.min(1, EARLINESS * night);
  pose.toWorld(from.fromArray(at)).add(pose.position);
  pose.toWorld(way.set(0, -Math.sin(dip), -Math.cos(dip)));
  // Higher than the beam reaches, the shaders are spared it.
  const height = from.y - city.groundAt(from.x, from.z);
  uBeamFrom.value.set(from.x - origin.x, from.y, from.z - origin.z, height < BEAM_REACH ? STRENGTH * brightness : 0);
  uBeamWay.value.set(way.x, way.y, way.z, Math.cos(spread));
  const away = toEye.subVectors(eye, from).length();
  const facing = MathUtils.smoothstep(toEye.dot(way) / away, 0, 1);
  sprites.spot(from, facing * Math.max(GLARE.radius, GLARE.leastAngle * away), LENS, brightness * facing);
}
