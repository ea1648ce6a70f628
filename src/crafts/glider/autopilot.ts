import { Vector3 } from 'three';
import { type Controls, NEUTRAL } from '../../flight/controls';
import type { Motion } from '../../flight/integrator';
import { banking } from '../aeroplane/autopilot';
import type { Guidance } from '../craft';
import { AIRFRAME } from './airframe';

/** Tuned. Gains in 1/s; the lead, in seconds, makes up for the slow roll. */
const ACROSS = { lead: 0.7, place: 0.14, drift: 0.65 } as const;
const UPWARD = { gain: 1.2, perSpeed: 0.8 } as const;

/** It keeps to the line's track and its speed. The height is then whatever the air gives. */
export function glideAlong({ pose, velocity }: Motion, { line, distance, error, speed }: Guidance): Controls {
  const flown = velocity.length();
  const drift = line.directionAt(distance).multiplyScalar(flown).sub(velocity);
  const right = new Vector3(-velocity.z, 0, velocity.x).normalize();
  const across = line
    .bendAt(distance + flown * ACROSS.lead, flown)
    .multiplyScalar(flown * flown)
    .addScaledVector(error, ACROSS.place)
    .addScaledVector(drift, ACROSS.drift)
    .dot(right);
  const upward = UPWARD.gain * (drift.y + UPWARD.perSpeed * (flown - speed));
  return { ...NEUTRAL, ...banking(AIRFRAME, pose, across, upward), thrust: 1 };
}
