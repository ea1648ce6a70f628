import type { Vector3 } from 'three';
import { AxisCamera } from '../camera/axis-camera';
import { thermalTasks } from '../courses/soaring/thermal-task';
import type { Craft } from '../crafts/craft';
import type { City } from '../world/city';

/** Where a tow would leave a glider: a short glide from a good thermal near the city, and facing its core. */
export function releaseIn(city: City, { handling }: Craft): { pose: AxisCamera; core: Vector3 } {
  const [{ start, waypoints }] = thermalTasks(city, handling, city.geography.start.position, true);
  const core = waypoints[0].at.clone().setY(start.y);
  return { pose: new AxisCamera().lookAt(start, core), core };
}
