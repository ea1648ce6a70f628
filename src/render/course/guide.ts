// The line through the gates: blue where a pilot may boost, and amber to red where they should ease off.
import { MathUtils } from 'three';
import { AxisCamera } from '../../camera/axis-camera';
import type { GuideMark, Pass } from '../../challenges/status';
import type { Batch } from '../batch';
import { COURSE_COLOURS as COLOURS } from './colours';
import { addChevron } from './ring';

const { smoothstep } = MathUtils;

/** In metres. It runs under the line, so that the craft never flies through it. */
const BELOW = 4;
/** In metres. Far ones are larger, so that they show; near the eye they shrink away. */
const CHEVRON = { arm: 1.9, bar: 0.36, growth: 0.006, gone: 6, whole: 22 } as const;
/** In radians. Each leans up from the line, toward a pilot who would otherwise see it edge on. */
const LEAN = 0.3;
const THREAD = { radius: 0.55, opacity: 0.6 } as const;
/** The light that runs ahead from a gate that was passed: marks a second, and marks wide. */
const PULSE = { rate: 55, width: 4 } as const;
const BRAKE_FROM = 0.7;

const frame = new AxisCamera();

function colourOf(ease: number): number {
  if (ease === 0) return COLOURS.next;
  return ease < BRAKE_FROM ? COLOURS.ease : COLOURS.brake;
}

export function addGuide(batch: Batch, guide: readonly GuideMark[], pass?: Pass): void {
  const { boxes, sprites, eye, speedEffects, scale } = batch;
  const places = guide.map(({ position }) => position.clone().setY(position.y - BELOW * scale));
  const pulseAt = pass && !pass.isWide ? pass.age * PULSE.rate : Infinity;
  for (let i = places.length - 2; i >= 0; i--) {
    const distance = places[i].distanceTo(eye) / scale;
    const pulse = speedEffects * (1 - smoothstep(Math.abs(i - pulseAt), 0, PULSE.width));
    const colour = pulse > 0.5 ? COLOURS.white : colourOf(guide[i].ease);
    const presence = smoothstep(distance, CHEVRON.gone, CHEVRON.whole);
    const size = scale * presence * (1 + CHEVRON.growth * distance) * (1 + 0.6 * pulse);
    // It rolls about the line to face the eye.
    frame.lookAt(places[i], places[i + 1], eye.clone().sub(places[i])).tilt(LEAN - Math.PI / 2);
    addChevron(boxes, frame, CHEVRON.arm * size, CHEVRON.bar * size, colour, 0.7);
    const radius = scale * THREAD.radius * (1 + 4 * pulse);
    sprites.line(places[i], places[i + 1], radius, { kind: 'light', colour }, THREAD.opacity * presence);
  }
}
