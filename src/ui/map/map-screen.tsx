import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Vector3 } from 'three';
import { ARRIVED } from '../../game/game';
import { Gestures } from '../gestures';
import { framingKeys } from '../guide';
import { distanceText } from '../hud/readouts';
import { Button, KeyList, Menu } from '../parts';
import type { ScreenProps } from '../shell';
import { useCanvas } from './canvas';
import { Chart } from './chart';
import type { MapState } from './map-state';

const ALREADY_THERE = 'You are there already. Move the map, or click or tap another place.';

export function MapScreen({ shell, map }: ScreenProps & { map: MapState }): JSX.Element {
  const { game, store, viewing, notices } = shell;
  const { position } = game.pose;
  const { waypoint } = game;
  const { view } = map;
  const { current: painted } = useRef({ of: '' });
  const canvas = useCanvas((pen, textSize, isBlank) => {
    const of = JSON.stringify([view.matrix, waypoint]);
    if (isBlank || of !== painted.of) painted.of = new Chart(pen, view, textSize, true).draw(game) ? of : '';
  });
  const mark = (): void => {
    const { x, z } = map.cursor;
    const isHere = Math.hypot(x - position.x, z - position.z) < ARRIVED;
    notices[isHere ? 'add' : 'remove'](ALREADY_THERE);
    if (!isHere) game.waypoint = { x, z };
  };
  const markAt = (at: { x: number; y: number }): void => {
    map.click(at);
    mark();
  };
  const cursor = new Vector3(map.cursor.x, 0, map.cursor.z).applyMatrix4(view.matrix);
  const away =
    waypoint && distanceText(Math.hypot(waypoint.x - position.x, waypoint.z - position.z), store.current.units);
  return (
    <>
      <canvas ref={canvas} class="plan" role="img" aria-label="Map" />
      <Gestures onDrag={(by) => map.drag(by)} onZoom={(factor, at) => map.zoom(factor, at)} onTap={markAt} />
      <span class="crosshair" style={{ left: `${50 + 50 * cursor.x}%`, top: `${50 - 50 * cursor.y}%` }} />
      <p class="legend">
        <bdi>{game.city.name}</bdi> North is up. Paler is taller. <span class="pad-key">Pads</span>
        {away && <span class="waypoint-key">Waypoint, {away}</span>}
      </p>
      <Menu name="strip map" label="Map">
        <div class="buttons">
          <Button isPrimary onPress={mark}>
            Set waypoint
          </Button>
          <Button onPress={() => Object.assign(game, { waypoint: undefined })}>Clear</Button>
          <Button onPress={() => map.centreOn(position)}>Find me</Button>
          <Button hint={shell.input.device.menuKey('back')} onPress={() => viewing.close()}>
            Back
          </Button>
          <KeyList name="hints" rows={framingKeys(shell).map} />
        </div>
      </Menu>
    </>
  );
}
