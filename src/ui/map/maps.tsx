import './maps.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { planView } from '../../camera/rigs/plan';
import type { View } from '../../camera/view';
import type { Game } from '../../game/game';
import { Gestures } from '../gestures';
import { framingKeys } from '../guide';
import { distanceText } from '../hud/readouts';
import { Button, KeyList, Menu } from '../parts';
import type { ScreenProps } from '../shell';
import { Chart } from './chart';
import type { MapState } from './map-state';

/** In metres: the minimap's width, and how far ahead of the craft its middle lies. */
const MINIMAP = { span: 1300, ahead: 200 } as const;
const MOST_PIXEL_RATIO = 2;

function Plan({ game, view, isFull }: { game: Game; view: View; isFull: boolean }): JSX.Element {
  const element = useRef<HTMLCanvasElement>(null);
  const textSize = useRef(0);
  // Measuring in every frame would force a layout in every frame.
  useLayoutEffect(() => {
    const canvas = element.current as HTMLCanvasElement;
    const measure = (): void => {
      const ratio = Math.min(devicePixelRatio, MOST_PIXEL_RATIO);
      const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((length) => Math.ceil(length * ratio) || 1);
      // Setting a size clears the canvas, even if it is the same.
      if (width !== canvas.width || height !== canvas.height) Object.assign(canvas, { width, height });
      textSize.current = ratio * Number.parseFloat(getComputedStyle(canvas).fontSize);
    };
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(canvas);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    const pen = element.current?.getContext('2d', { alpha: false });
    if (pen) new Chart(pen, view, textSize.current, isFull).draw(game);
  });
  return <canvas ref={element} class={isFull ? 'plan' : 'plan minimap'} role="img" aria-label="Map" />;
}

/** It turns with the craft. */
export function Minimap({ game }: { game: Game }): JSX.Element {
  const { heading, position } = game.pose;
  const [x, z] = [position.x + MINIMAP.ahead * Math.sin(heading), position.z - MINIMAP.ahead * Math.cos(heading)];
  return <Plan game={game} view={planView(x, z, heading, MINIMAP.span, 1)} isFull={false} />;
}

export function MapScreen({ shell, map }: ScreenProps & { map: MapState }): JSX.Element {
  const { game, input, store, viewing } = shell;
  const { position } = game.pose;
  const { waypoint } = game;
  const mark = (at = { x: 0, y: 0 }): void => {
    game.waypoint = map.placeAt(at);
  };
  const away =
    waypoint && distanceText(Math.hypot(waypoint.x - position.x, waypoint.z - position.z), store.current.units);
  return (
    <>
      <Plan game={game} view={map.view} isFull />
      <Gestures onDrag={(by) => map.drag(by)} onZoom={(factor, at) => map.zoom(factor, at)} onTap={mark} />
      <span class="crosshair" />
      <p class="legend">
        <bdi>{game.city.name}</bdi> North is up. Paler is taller. <span class="pad-key">Pads</span>
        {away && <span class="waypoint-key">Waypoint, {away}</span>}
      </p>
      <Menu name="strip map" label="Map">
        <div class="buttons">
          <Button isPrimary hint={input.device.menuKey('confirm')} onPress={() => mark()}>
            Set waypoint
          </Button>
          <Button onPress={() => Object.assign(game, { waypoint: undefined })}>Clear</Button>
          <Button onPress={() => Object.assign(map, { x: position.x, z: position.z })}>Find me</Button>
          <Button hint={framingKeys(shell).leave} onPress={() => viewing.close()}>
            Back
          </Button>
          <KeyList name="hints" rows={framingKeys(shell).map} />
        </div>
      </Menu>
    </>
  );
}
