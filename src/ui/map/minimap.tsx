// The plan is painted north up, a little larger than its window, twice a second. In between it is only moved and turned.
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { MathUtils, Vector2, Vector3 } from 'three';
import type { Frame } from '../../app/frame';
import { planView } from '../../camera/rigs/plan';
import { scaleOf } from '../../courses/handling';
import { update, useMotion } from '../hud/motion';
import type { Shown } from './base-map';
import { useCanvas } from './canvas';
import { Chart } from './chart';

/** In metres: the window's width, how far ahead of the craft its middle lies, and the painting's margin around it. */
const WINDOW = { span: 1300, ahead: 200, margin: 195 } as const;
const PAINTED_SPAN = WINDOW.span + 2 * WINDOW.margin;
/** In seconds between two paintings. It is sooner while the ground is still being made. */
const REPAINT = { whole: 0.5, filling: 0.16 } as const;
/** The ground is made in this share of a frame's time, so a slow machine does not wait long. The limits are in ms. */
const FILLING = { share: 0.06, least: 1, most: 8 } as const;
/** What lies outside the window is shown at this share of its width from the middle. */
const RIM = 0.43;
/** In metres. */
const FAR = 1e5;

type Spot = { readonly x: number; readonly z: number };

/** To a tenth of one, which is under a pixel. */
const percent = (share: number): string => `${Math.round(1000 * share) / 10}%`;
const translation = ({ x, y }: Vector2): string => `translate(${percent(x)}, ${percent(y)})`;
const CANVAS_STYLE = { inset: percent(-WINDOW.margin / WINDOW.span), width: percent(PAINTED_SPAN / WINDOW.span) };

const offset = new Vector2();

/** The ground that the window shows, with the craft's heading at the top. */
class Aperture {
  readonly middle: Vector3;
  readonly heading: number;
  readonly scale: number;
  private readonly sin: number;
  private readonly cos: number;

  constructor({ figure: { pose }, craft }: Frame['scene']['subject']) {
    this.heading = pose.heading;
    this.scale = scaleOf(craft);
    this.sin = Math.sin(this.heading);
    this.cos = Math.cos(this.heading);
    this.middle = new Vector3(this.sin, 0, -this.cos).multiplyScalar(WINDOW.ahead * this.scale).add(pose.position);
  }

  /** Right and down from the middle, in shares of `span`. The result is valid until the next call. */
  offsetOf({ x, z }: Spot, span: number): Vector2 {
    const { middle, sin, cos, scale } = this;
    const east = x - middle.x;
    const south = z - middle.z;
    return offset.set(east * cos + south * sin, south * cos - east * sin).divideScalar(span * scale);
  }
}

/** In the order that they are laid down. A craft's place is its own vector, so it moves as the flight goes on. */
function pinsOf({ subject, ghosts, waypoint, status }: Frame['scene']): { name: string; place: Spot }[] {
  const { position } = subject.figure.pose;
  const pins = [
    { name: 'north', place: { x: position.x, z: position.z - FAR } },
    { name: 'target', place: status.target },
    { name: 'waypoint', place: waypoint },
    ...ghosts.map(({ actor }) => ({ name: 'ghost', place: actor.figure.pose.position })),
    { name: 'craft', place: position },
  ];
  return pins.flatMap(({ name, place }) => (place ? { name, place } : []));
}

/** What is on the canvas. Its times are by the city's clock. */
interface Painting {
  middle: Vector3;
  time: number;
  lastFrame: number;
  shown?: Shown;
  isFilling?: boolean;
}

/** A town's sheet takes several milliseconds, so what is missing is made in the gap after the frame. */
function fillInSoon(painting: Painting, { cityTime }: Frame): void {
  const { share, least, most } = FILLING;
  const milliseconds = MathUtils.clamp(1000 * share * (cityTime - painting.lastFrame), least, most);
  painting.lastFrame = cityTime;
  if (painting.isFilling || painting.shown?.isWhole !== false) return;
  painting.isFilling = true;
  setTimeout(() => {
    painting.isFilling = false;
    if (painting.shown?.fillIn(milliseconds)) painting.time = -Infinity;
  });
}

export function Minimap({ frame }: { frame: Frame }): JSX.Element {
  const { scene, cityTime, explorer } = frame;
  const { middle, scale } = new Aperture(scene.subject);
  const { current: painted } = useRef<Painting>({ middle, time: -Infinity, lastFrame: cityTime });
  const canvas = useCanvas((pen, textSize, isBlank) => {
    const isOld = cityTime - painted.time > (painted.shown?.isWhole ? REPAINT.whole : REPAINT.filling);
    const isLeft = painted.middle.distanceTo(middle) > WINDOW.margin * scale;
    if (!isOld && !isLeft && !isBlank) return;
    const view = planView(middle.x, middle.z, 0, PAINTED_SPAN * scale, 1);
    Object.assign(painted, { middle, time: cityTime });
    painted.shown = new Chart(pen, view, textSize, false).draw(scene, explorer.finds);
  });
  const pins = pinsOf(scene);
  const minimap = useMotion<HTMLDivElement>(frame, ({ children }, now) => {
    fillInSoon(painted, now);
    const aperture = new Aperture(now.scene.subject);
    const shift = translation(aperture.offsetOf(painted.middle, PAINTED_SPAN));
    update(children[0], 'transform', `${shift} rotate(${-aperture.heading.toFixed(3)}rad)`);
    pins.forEach(({ place }, i) => {
      update(children[i + 1], 'transform', translation(aperture.offsetOf(place, WINDOW.span).clampLength(0, RIM)));
    });
  });
  return (
    <div ref={minimap} class="minimap" role="img" aria-label="Minimap">
      <canvas ref={canvas} style={CANVAS_STYLE} />
      {pins.map(({ name }, i) => (
        <span key={i} class={`pin for-${name}`} />
      ))}
    </div>
  );
}
