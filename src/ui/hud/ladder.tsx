import type { JSX } from 'preact';
import { MathUtils } from 'three';
import type { Frame } from '../../app/frame';
import { focalLengthOf, rotation, translation } from './drawing';
import { update, useMotion } from './motion';
import { Stroke } from './stroke';

const { degToRad, radToDeg, smoothstep } = MathUtils;

const RUNGS = Array.from({ length: 19 }, (_, i) => 10 * (i - 9));
/** Rungs fade out over these angles from the nose, in degrees. The horizon stays so many times as far. */
const FADE = { from: 9, to: 17, horizon: 2.4 } as const;
/** In degrees: as far as the nose moves between two renderings. A rung is ready that much before it shows. */
const SPARE = 6;

const reachOf = (degrees: number): number => (degrees === 0 ? FADE.horizon : 1);

function Rung({ degrees }: { degrees: number }): JSX.Element {
  // The end ticks point to the horizon.
  const tick = 7 * Math.sign(degrees);
  return (
    <g>
      <Stroke name={degrees < 0 ? 'rung below' : 'rung'} path={`M-70 0H-115v${tick}M70 0H115v${tick}`} />
      <text x="132" y="7">
        {degrees}
      </text>
    </g>
  );
}

/** Its horizon lies on the true one. */
export function Ladder({ frame }: { frame: Frame }): JSX.Element {
  const nose = radToDeg(frame.attempt.player.figure.pose.pitch);
  const rungs = RUNGS.filter((degrees) => Math.abs(nose - degrees) < FADE.to * reachOf(degrees) + SPARE);
  const ladder = useMotion<SVGGElement>(frame, (group, { attempt, camera }) => {
    const { pitch, bank } = attempt.player.figure.pose;
    const focalLength = focalLengthOf(camera.view);
    update(group, 'transform', rotation(-bank));
    rungs.forEach((degrees, i) => {
      const rung = group.children[i];
      const away = pitch - degToRad(degrees);
      const opacity = 1 - smoothstep(Math.abs(radToDeg(away)) / reachOf(degrees), FADE.from, FADE.to);
      update(rung, 'opacity', opacity.toFixed(2));
      if (opacity > 0) update(rung, 'transform', translation(0, focalLength * Math.tan(away)));
    });
  });
  return (
    <g ref={ladder} class="ladder">
      {rungs.map((degrees) =>
        degrees === 0 ? (
          <Stroke key={degrees} name="horizon" path="M-230 0H-70M70 0H230" />
        ) : (
          <Rung key={degrees} degrees={degrees} />
        ),
      )}
    </g>
  );
}
