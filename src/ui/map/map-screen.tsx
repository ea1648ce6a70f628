import type { JSX } from 'preact';
import { Gestures } from '../gestures';
import { framingKeys } from '../guide';
import { distanceText } from '../hud/readouts';
import { Button, KeyList, Menu } from '../parts';
import type { ScreenProps } from '../shell';
import { useCanvas } from './canvas';
import { Chart } from './chart';
import type { MapState } from './map-state';

export function MapScreen({ shell, map }: ScreenProps & { map: MapState }): JSX.Element {
  const { game, store, viewing } = shell;
  const { position } = game.pose;
  const { waypoint } = game;
  const canvas = useCanvas((pen, textSize) => new Chart(pen, map.view, textSize, true).draw(game));
  const mark = (at = { x: 0, y: 0 }): void => {
    game.waypoint = map.placeAt(at);
  };
  const away =
    waypoint && distanceText(Math.hypot(waypoint.x - position.x, waypoint.z - position.z), store.current.units);
  return (
    <>
      <canvas ref={canvas} class="plan" role="img" aria-label="Map" />
      <Gestures onDrag={(by) => map.drag(by)} onZoom={(factor, at) => map.zoom(factor, at)} onTap={mark} />
      <span class="crosshair" />
      <p class="legend">
        <bdi>{game.city.name}</bdi> North is up. Paler is taller. <span class="pad-key">Pads</span>
        {away && <span class="waypoint-key">Waypoint, {away}</span>}
      </p>
      <Menu name="strip map" label="Map">
        <div class="buttons">
          <Button isPrimary onPress={() => mark()}>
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
