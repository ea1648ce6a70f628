// The plan is painted north up, a little larger than its window, twice a second. In between it is only moved and turned.
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Vector2, Vector3 } from 'three';
import type { Frame } from '../../app/frame';
import { planView } from '../../camera/rigs/plan';
import { scaleOf } from '../../courses/handling';
import type { Shown } from './base-map';
import { useCanvas } from './canvas';
import { Chart } from './chart';

/** In metres: the window's width, how far ahead of the craft its middle lies, and the painting's margin around it. */
const WINDOW = { span: 1300, ahead: 200, margin: 195 } as const;
const PAINTED_SPAN = WINDOW.span + 2 * WINDOW.margin;
const REPAINT_SECONDS = 0.5;
/** While its ground is still being made, it is painted once in this many frames. */
const FILLING_FRAMES = 10;
/** What lies outside the window is shown at this share of its radius. */
const RIM = 0.86;

const percent = (share: number): string => `${(100 * share).toFixed(2)}%`;

export function Minimap({ frame: { scene, cityTime, explorer } }: { frame: Frame }): JSX.Element {
  const { subject, ghosts, waypoint } = scene;
  const { heading, position } = subject.figure.pose;
  const scale = scaleOf(subject.craft);
  const middle = new Vector3(Math.sin(heading), 0, -Math.cos(heading))
    .multiplyScalar(WINDOW.ahead * scale)
    .add(position);
  const { matrix } = planView(middle.x, middle.z, heading, WINDOW.span * scale, 1);
  const placeOf = ({ x, z }: { x: number; z: number }): Vector2 =>
    new Vector2().copy(new Vector3(x, 0, z).applyMatrix4(matrix));

  const { current: painted } = useRef<{ middle: Vector3; time: number; age: number; shown?: Shown }>({
    middle,
    time: -Infinity,
    age: 0,
  });
  const { shown } = painted;
  const hasMore = shown && !shown.isWhole && (shown.fillIn() || ++painted.age >= FILLING_FRAMES);
  const isStale =
    hasMore || cityTime - painted.time > REPAINT_SECONDS || painted.middle.distanceTo(middle) > WINDOW.margin * scale;
  if (isStale) Object.assign(painted, { middle, time: cityTime, age: 0 });
  const canvas = useCanvas((pen, textSize, isBlank) => {
    if (!isStale && !isBlank) return;
    const view = planView(painted.middle.x, painted.middle.z, 0, PAINTED_SPAN * scale, 1);
    painted.shown = new Chart(pen, view, textSize, false).draw(scene, explorer.finds);
  });

  const shift = placeOf(painted.middle).multiplyScalar(WINDOW.span / PAINTED_SPAN / 2);
  const transform = `translate(${percent(shift.x)}, ${percent(-shift.y)}) rotate(${-heading.toFixed(4)}rad)`;
  const pin = (name: string, place?: { x: number; z: number }): JSX.Element | undefined => {
    const at = place && placeOf(place).clampLength(0, RIM);
    return (
      at && (
        <span
          class={`pin for-${name}`}
          style={{ transform: `translate(${percent(at.x / 2)}, ${percent(-at.y / 2)})` }}
        />
      )
    );
  };
  return (
    <div class="minimap" role="img" aria-label="Minimap">
      <canvas
        ref={canvas}
        style={{ transform, inset: percent(-WINDOW.margin / WINDOW.span), width: percent(PAINTED_SPAN / WINDOW.span) }}
      />
      {pin('north', { x: position.x, z: position.z - 1e5 })}
      {pin('target', scene.status.target)}
      {pin('waypoint', waypoint)}
      {ghosts.map(({ actor }) => pin('ghost', actor.figure.pose.position))}
      {pin('craft', position)}
    </div>
  );
}
