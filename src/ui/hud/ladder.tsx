import type { JSX } from 'preact';
import { MathUtils } from 'three';
import { wholeText } from './readouts';
import { Stroke } from './stroke';

interface LadderProps {
  readonly pitch: number;
  readonly bank: number;
  /** The distance to the picture plane, in HUD units, so that the horizon line lies on the true horizon. */
  readonly focalLength: number;
}

const RUNGS = Array.from({ length: 19 }, (_, i) => 10 * (i - 9));
/** Rungs fade out over these angles from the nose, in degrees. The horizon stays longer. */
const FADE = { from: 9, to: 17, horizon: 2.4 } as const;

export function Ladder({ pitch, bank, focalLength }: LadderProps): JSX.Element {
  return (
    <g class="ladder" transform={`rotate(${MathUtils.radToDeg(-bank).toFixed(2)})`}>
      {RUNGS.map((degrees) => {
        const away = pitch - MathUtils.degToRad(degrees);
        const reach = degrees === 0 ? FADE.horizon : 1;
        const opacity = 1 - MathUtils.smoothstep(Math.abs(MathUtils.radToDeg(away)) / reach, FADE.from, FADE.to);
        if (opacity === 0) return null;
        // The end ticks point to the horizon.
        const tick = 7 * Math.sign(degrees);
        return (
          <g
            key={wholeText(degrees)}
            transform={`translate(0 ${(focalLength * Math.tan(away)).toFixed(1)})`}
            opacity={opacity.toFixed(2)}
          >
            {degrees === 0 ? (
              <Stroke name="horizon" path="M-230 0H-70M70 0H230" />
            ) : (
              <>
                <Stroke name={degrees < 0 ? 'rung below' : 'rung'} path={`M-70 0H-115v${tick}M70 0H115v${tick}`} />
                <text x="132" y="7">
                  {degrees}
                </text>
              </>
            )}
          </g>
        );
      })}
    </g>
  );
}
