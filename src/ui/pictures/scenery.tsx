import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Land } from '../../world/lands';
import type { Weather } from '../../world/weather/weathers';
import { LAND_LAYERS } from './lands';
import { type Layer, PICTURE } from './layers';
import { backdropAt, WEATHER_BACKDROPS } from './skies';

interface SceneryProps {
  readonly land: Land;
  /** Without it, the land has a sky of its own colour. */
  readonly hour?: number;
  readonly weather?: Weather;
  /** Drawn over it all. */
  readonly marks?: readonly Layer[];
}

function layersOf({ land, hour, weather = 'clear', marks = [] }: SceneryProps): Layer[] {
  const [sky, ...ground] = LAND_LAYERS[land];
  const light = hour === undefined ? { behind: [sky], over: [] } : backdropAt(hour);
  const air = WEATHER_BACKDROPS[weather];
  return [...light.behind, ...air.behind, ...ground, ...air.over, ...light.over, ...marks];
}

/** A land in silhouette, at an hour and in a weather. */
export function Scenery(props: SceneryProps): JSX.Element {
  const { width, height } = PICTURE;
  // The menus are rendered in every frame.
  return useMemo(
    () => (
      <svg
        class="scenery"
        viewBox={`0 ${-height} ${width} ${height}`}
        preserveAspectRatio="xMidYMax slice"
        shape-rendering="crispEdges"
        aria-hidden="true"
      >
        {layersOf(props).map(([colour, path], i) => (
          <path key={i} fill={colour} d={path} />
        ))}
      </svg>
    ),
    [props.land, props.hour, props.weather, props.marks],
  );
}
