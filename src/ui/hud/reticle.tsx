import type { JSX } from 'preact';

interface ReticleProps {
  /** The steering asked for, each −1..1, with y up. */
  readonly x: number;
  readonly y: number;
  /** Of full deflection, in HUD units. */
  readonly reach: number;
  readonly deadZone: number;
}

/** The dead zone, the limit, and the steering vector between them. Its tip lies under the pointer. */
export function Reticle({ x, y, reach, deadZone }: ReticleProps): JSX.Element {
  const deflection = Math.min(1, Math.hypot(x, y));
  const inner = deadZone * reach;
  const tip = (inner + deflection * (reach - inner)).toFixed(1);
  return (
    <g class="reticle">
      <circle class="under" r={inner} />
      <circle class="dead-zone" r={inner} />
      <circle class="dot" r="2" />
      {deflection > 0 && (
        <g class="steering" transform={`rotate(${((Math.atan2(-y, x) * 180) / Math.PI).toFixed(1)})`}>
          <path
            class="limit"
            d={`M${reach * 0.99} ${-reach * 0.141}A${reach} ${reach} 0 0 1 ${reach * 0.99} ${reach * 0.141}`}
            opacity={deflection.toFixed(2)}
          />
          <line class="under" x1={inner} x2={tip} />
          <line x1={inner} x2={tip} />
          <circle cx={tip} r="5" />
        </g>
      )}
    </g>
  );
}
