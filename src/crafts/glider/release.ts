import type { Vector3 } from 'three';
import { AxisCamera } from '../../camera/axis-camera';
import type { Handling } from '../../courses/handling';
import { planned } from '../../courses/plans';
import { thermalTasks } from '../../courses/soaring/thermal-task';
import type { City } from '../../world/city';

/** Where a tow would leave a glider: a short glide from a good thermal near the city, and facing its core. */
export function releaseIn(city: City, { handling }: { handling: Handling }): { pose: AxisCamera; core: Vector3 } {
  const { start, waypoints } = planned(
    city,
    'release',
    () => thermalTasks(city, handling, city.geography.start.position, true)[0],
  );
  const core = waypoints[0].at.clone().setY(start.y);
  return { pose: new AxisCamera().lookAt(start, core), core };
}
