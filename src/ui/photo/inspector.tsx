import './inspector.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Vector3 } from 'three';
import type { Frame } from '../../app/frame';
import { type Channel, channelsOf, type Inspector } from '../../app/viewing/inspector';
import { decimalText } from '../../app/wording';
import { invertRigid } from '../../camera/axis-camera';
import type { View } from '../../camera/view';
import { CameraForms } from './camera-forms';

/** A bar is half full at these: m/s² and m/s, or the same in degrees. */
const HALF_BAR = { move: [40, 35], turn: [300, 40] } as const;

/** Enough to check a product by hand. */
const DECIMALS = 3;

/** The camera's axes and frustum, over the outside view. */
function Gizmo({
  inspector: { outside, edges, axisLength },
  view: { camera },
}: {
  inspector: Inspector;
  view: View;
}): JSX.Element {
  const { matrix } = outside;
  const place = (point: Vector3): [number, number] => {
    const { x, y } = point.clone().applyMatrix4(matrix);
    return [Math.round(200 * x), Math.round(-125 * y)];
  };
  const [near, far] = [0, 1].map((end) => edges.map((edge) => place(edge[end])));
  const [x, y] = place(camera.position);
  return (
    <svg viewBox="-200 -125 400 250" aria-hidden="true">
      <path class="frustum" d={`M${far.join('L')}z`} />
      <path class="frustum" d={`M${near.join('L')}z${near.map((start, i) => `M${start}L${far[i]}`).join('')}`} />
      {(['u', 'v', 'n'] as const).map((name) => {
        const [tip, label] = [1, 1.2].map((share) =>
          place(camera.position.clone().addScaledVector(camera[name], share * axisLength)),
        );
        return (
          <g key={name} class={`axis-${name}`}>
            <path d={`M${x} ${y}L${tip}`} />
            <text x={label[0]} y={label[1] + 6}>
              {name}
            </text>
          </g>
        );
      })}
      <circle cx={x} cy={y} r="4" />
    </svg>
  );
}

function Level({ value, share }: { value: string; share: number }): JSX.Element {
  return (
    <td
      class="level"
      translate={false}
      style={{ '--from': `${50 + 50 * Math.min(0, share)}%`, '--to': `${50 + 50 * Math.max(0, share)}%` }}
    >
      {value}
    </td>
  );
}

function Pipeline({ channels }: { channels: readonly Channel[] }): JSX.Element {
  return (
    <table class="pipeline">
      <thead>
        <tr>
          <td />
          <th>Input →</th>
          <th>Acceleration →</th>
          <th>Velocity</th>
        </tr>
      </thead>
      <tbody translate={false}>
        {channels.map(({ name, isTurn, input, acceleration, velocity }) => (
          <tr key={name}>
            <th>{name}</th>
            <Level value={decimalText(input, 2)} share={input} />
            {[acceleration, velocity].map((value, i) => (
              <Level
                key={i}
                value={`${decimalText(value, 0)}${isTurn ? '°' : ' m'}/s${i === 0 ? '²' : ''}`}
                share={value / (Math.abs(value) + HALF_BAR[isTurn ? 'turn' : 'move'][i])}
              />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function WayToFields({ input, context }: Pick<Frame, 'input' | 'context'>): JSX.Element {
  const [source] = input.device.bindings(context).photo ?? [];
  return (
    <p class="note">
      To type an eye, a centre and an up, open photo mode {source && <kbd>{input.device.nameOf(source)}</kbd>}
    </p>
  );
}

export function InspectorPanel({ frame, inspector }: { frame: Frame; inspector: Inspector }): JSX.Element {
  const { photo, scene, controls } = frame;
  const { view } = frame.camera;
  const hole = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    inspector.showIn(hole.current?.getBoundingClientRect());
    return () => inspector.showIn(undefined);
  });
  const matrix = view.camera.viewMatrix();
  const eye = new Vector3().setFromMatrixPosition(invertRigid(matrix));
  const channels = channelsOf(photo ?? scene.subject, controls);
  return (
    <section class={photo ? 'menu inspector' : 'inspector'} aria-label="Camera inspector">
      <div ref={hole} class="outside">
        <Gizmo inspector={inspector} view={view} />
      </div>
      <div class="readings">
        <table class="matrix">
          <caption>View matrix</caption>
          <tbody>
            {['u', 'v', 'n', ''].map((name, row) => (
              <tr key={name} class={`axis-${name}`}>
                <td>{name}</td>
                {[0, 1, 2, 3].map((column) => (
                  <td key={column}>{decimalText(matrix.elements[4 * column + row], DECIMALS)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
        <p>
          Eye, from its inverse:{' '}
          <output translate={false}>
            {eye
              .toArray()
              .map((value) => decimalText(value, DECIMALS))
              .join(', ')}
          </output>
        </p>
        {photo ? <CameraForms photo={photo} /> : <WayToFields input={frame.input} context={frame.context} />}
        {channels.length > 0 && <Pipeline channels={channels} />}
      </div>
    </section>
  );
}
