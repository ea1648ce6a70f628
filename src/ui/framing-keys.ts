import { AXES } from '../core/actions';
import { type GuideRow, type Hands, isBound, namer, row } from './guide';

/** The controls in words for the map and photo mode, where those of flight move the view and the mouse drags it. */
export function framingKeys({ input, context }: Hands): { map: GuideRow[]; photo: GuideRow[]; leave?: string } {
  const { device } = input;
  const names = namer(device, context, 1);
  if (device === input.touch) {
    return {
      map: [row('Pan', 'Drag'), row('Zoom', 'Pinch'), row('Waypoint', 'Tap')],
      photo: [row('Look', 'Drag'), row('Move', 'Two fingers'), row('Dolly', 'Pinch'), row('Orbit', 'Tap')],
    };
  }
  const mouse = (name: string): string[] => (device === input.keyboard ? [name] : []);
  const steer = device === input.keyboard ? ['Drag', 'Arrows'] : names('yawLeft', 'yawRight', ...AXES.pitch);
  const zoom = [...mouse('Wheel'), ...names(...AXES.thrust)];
  const photo = [
    row('Tilt, pan', ...steer),
    row('Cant', ...names('rollLeft', 'rollRight')),
    row('Dolly', ...zoom),
    row('Truck, pedestal', ...mouse('Right drag'), ...names('slideLeft', 'slideRight', ...AXES.lift)),
    row('Faster', ...names('boost')),
    row('Orbit', ...mouse('Click')),
    row('Projection', ...names('view')),
    row('Options', device === input.keyboard ? 'Tab' : 'D-pad'),
  ];
  const map = [row('Pan', ...steer), row('Zoom', ...zoom), row('Waypoint', ...mouse('Click'))];
  return { map: map.filter(isBound), photo: photo.filter(isBound), leave: names('pause')[0] };
}
