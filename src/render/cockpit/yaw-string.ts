import { MathUtils } from 'three';
import { INKS, type Layer, rectangle } from './art';

/** Estimated: the canopy bends the air, so the wool shows about twice the slip. It flutters by so many degrees, at so many rad/s. */
const WOOL = { gain: 2, flutter: 1.3, rate: 31 } as const;
/** In m/s. Slower than this, it falls to one side. */
const STREAMS_FROM = 8;

/** A length of wool, taped at its foot. It streams with the air, so its tip points away from the pedal to press. */
export function yawString(): Layer[] {
  return [
    {
      reach: [8, 100],
      isUnlit: true,
      marks: [{ path: 'M0 0Q3 -25 0 -48T0 -92M0 -84l-3 -12M0 -84l3 -11', width: 3.2, ink: INKS.red }],
      pose: ({ slip, airspeed, time }) => {
        const streaming = -WOOL.gain * MathUtils.radToDeg(slip) + WOOL.flutter * Math.sin(WOOL.rate * time);
        return { turn: MathUtils.lerp(110, streaming, MathUtils.smoothstep(airspeed, 0, STREAMS_FROM)) };
      },
    },
    { reach: [10, 8], isUnlit: true, marks: [{ path: rectangle([8, 5]), ink: INKS.white }] },
  ];
}
