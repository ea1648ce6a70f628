import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Vector3 } from 'three';
import { around, type Rect } from '../../world/bounds';
import { focusFirst } from '../focus';
import { framingKeys } from '../framing-keys';
import { Gestures } from '../gestures';
import { distanceText, UNITS } from '../hud/readouts';
import { Button, KeyList, Menu } from '../parts';
import type { ScreenProps } from '../props';
import { BackButton, MainButton } from '../screens/buttons';
import { useCanvas } from './canvas';
import { Chart } from './chart';
import { hintFor } from './finds';
import { drawNames } from './names';

/** The share of the map's width that its scale bar may take. */
const LONGEST_BAR = 0.14;
/** In ms: how long a frame works on what is missing. */
const FILLING_TIME = 8;

/** Where the legend and the buttons lie, in the canvas's pixels. */
function panelsOver(canvas: HTMLCanvasElement): Rect[] {
  const ratio = canvas.width / canvas.clientWidth;
  return [...(canvas.parentElement?.querySelectorAll('.legend, .map') ?? [])]
    .map((panel) => panel.getBoundingClientRect())
    .map(({ left, top, right, bottom }) => ({
      minX: ratio * left,
      minZ: ratio * top,
      maxX: ratio * right,
      maxZ: ratio * bottom,
    }));
}

/** `across` is the map's width in metres. The bar is a round number of metres or feet long. */
function ScaleBar({ across, units }: { across: number; units: keyof typeof UNITS }): JSX.Element {
  const { factor } = UNITS[units].height;
  const most = LONGEST_BAR * across * factor;
  const power = 10 ** Math.floor(Math.log10(most));
  const metres = (([5, 2].find((first) => first * power <= most) ?? 1) * power) / factor;
  return (
    <span>
      <span class="scale-bar" style={{ width: `${((100 * metres) / across).toFixed(2)}vw` }} />{' '}
      {distanceText(metres, units)}
    </span>
  );
}

export function MapScreen({ screen: { map }, ...ui }: ScreenProps<'map'>): JSX.Element {
  const { frame, send } = ui;
  const { scene, settings } = frame;
  const { position } = scene.subject.figure.pose;
  const { waypoint } = scene;
  const { view } = map;
  const guide = frame.replay ? undefined : frame.explorer.guide;
  const finds = guide?.roam?.finds;
  const hint = finds && hintFor(finds, position);
  const { current: painted } = useRef({ of: '' });
  const canvas = useCanvas((pen, textSize, isBlank) => {
    const of = JSON.stringify([view.matrix, waypoint, finds?.gates.length, finds?.taken.length, hint]);
    if (!isBlank && of === painted.of) return;
    const chart = new Chart(pen, view, textSize, true);
    const shown = chart.draw(scene, finds);
    const craft = chart.pixelOf(position);
    drawNames(chart, scene.city, shown, [...panelsOver(pen.canvas), around(craft.x, craft.y, 2 * chart.unit)], guide);
    shown.fillIn(FILLING_TIME);
    painted.of = shown.isWhole ? of : '';
  });
  const markAt = (at: { x: number; y: number }): void => {
    map.click(at);
    send('setWaypoint');
  };
  // Panning does not move the focus, so the confirm key would go on pressing these in place of setting a waypoint.
  const once = (act: () => void) => (): void => {
    act();
    focusFirst();
  };
  const cursor = new Vector3(map.cursor.x, 0, map.cursor.z).applyMatrix4(view.matrix);
  const away = waypoint && distanceText(Math.hypot(waypoint.x - position.x, waypoint.z - position.z), settings.units);
  const { geography } = scene.city;
  const ground = distanceText(geography.groundAt(map.cursor.x, map.cursor.z), settings.units);
  return (
    <>
      <canvas ref={canvas} class="plan" role="img" aria-label="Map" />
      <Gestures onDrag={(by) => map.drag(by)} onZoom={(factor, at) => map.zoom(factor, at)} onTap={markAt} />
      <span class="crosshair" style={{ left: `${50 + 50 * cursor.x}%`, top: `${50 - 50 * cursor.y}%` }} />
      <p class="legend">
        <bdi>{scene.city.name}</bdi> North is up.{' '}
        {geography.isFlat ? 'Paler is taller.' : `Ground at the cross: ${ground}`}
        <span class="pad-key">Pads</span>
        {finds && <span class="cube-key">{`Cubes: ${finds.count} of ${finds.total}`}</span>}
        {hint && <span class="hint-key">Nearest hidden one</span>}
        {away && <span class="waypoint-key">Waypoint, {away}</span>}
        <ScaleBar across={2 / view.projection.elements[0]} units={settings.units} />
      </p>
      <Menu name="strip map" label="Map">
        <div class="buttons">
          <MainButton {...ui} />
          <Button onPress={once(() => send('clearWaypoint'))}>Clear</Button>
          <Button onPress={once(() => map.centreOn(position))}>Find me</Button>
          <BackButton {...ui} />
          <KeyList name="hints" rows={framingKeys(frame).map} />
        </div>
      </Menu>
    </>
  );
}
