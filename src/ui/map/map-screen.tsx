import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Vector3 } from 'three';
import { Gestures } from '../gestures';
import { framingKeys } from '../guide';
import { distanceText } from '../hud/readouts';
import { Button, KeyList, Menu } from '../parts';
import type { ScreenProps } from '../props';
import { BackButton, MainButton } from '../screens/buttons';
import { useCanvas } from './canvas';
import { Chart } from './chart';

export function MapScreen({ screen: { map }, ...ui }: ScreenProps<'map'>): JSX.Element {
  const { frame, send } = ui;
  const { scene, settings } = frame;
  const { position } = scene.subject.figure.pose;
  const { waypoint } = scene;
  const { view } = map;
  const { current: painted } = useRef({ of: '' });
  const canvas = useCanvas((pen, textSize, isBlank) => {
    const of = JSON.stringify([view.matrix, waypoint]);
    if (isBlank || of !== painted.of) painted.of = new Chart(pen, view, textSize, true).draw(scene) ? of : '';
  });
  const markAt = (at: { x: number; y: number }): void => {
    map.click(at);
    send('setWaypoint');
  };
  const cursor = new Vector3(map.cursor.x, 0, map.cursor.z).applyMatrix4(view.matrix);
  const away = waypoint && distanceText(Math.hypot(waypoint.x - position.x, waypoint.z - position.z), settings.units);
  return (
    <>
      <canvas ref={canvas} class="plan" role="img" aria-label="Map" />
      <Gestures onDrag={(by) => map.drag(by)} onZoom={(factor, at) => map.zoom(factor, at)} onTap={markAt} />
      <span class="crosshair" style={{ left: `${50 + 50 * cursor.x}%`, top: `${50 - 50 * cursor.y}%` }} />
      <p class="legend">
        <bdi>{scene.city.name}</bdi> North is up. Paler is taller. <span class="pad-key">Pads</span>
        {away && <span class="waypoint-key">Waypoint, {away}</span>}
      </p>
      <Menu name="strip map" label="Map">
        <div class="buttons">
          <MainButton {...ui} />
          <Button onPress={() => send('clearWaypoint')}>Clear</Button>
          <Button onPress={() => map.centreOn(position)}>Find me</Button>
          <BackButton {...ui} />
          <KeyList name="hints" rows={framingKeys(frame).map} />
        </div>
      </Menu>
    </>
  );
}
