import { Vector2 } from 'three';
import { type Action, AXES, type AxisName, type Bindings } from '../core/actions';
import type { Scheme } from '../crafts/scheme';
import { type Context, Device } from './device';
import { shape, UNSHAPED } from './shaping';

export type ThumbName = 'thrust' | 'steering';

/** A stick that appears wherever its thumb lands. */
interface Thumb {
  readonly pointerId: number;
  /** In pixels, from the picture's top left corner. */
  readonly origin: Vector2;
  /** With y up, and 1 at `THUMB_REACH`. */
  readonly offset: Vector2;
}

/** In CSS pixels: about as far as a thumb bends without the hand moving. */
export const THUMB_REACH = 56;
/** Pushed this far past full thrust, the thrust thumb boosts. */
export const BOOST_FROM = 1.45;

/** A thumb can boost only at full thrust, which would spoil a picture, so the shutter has a button. */
export const SHUTTER = { source: 'shutter', label: 'Shutter' } as const;

/** The thrust thumb wanders sideways as it pushes, so that way counts only past this. */
const WANDER = 0.4;
const DEAD_ZONE = 0.08;

const named = (...actions: Action[]): Bindings => Object.fromEntries(actions.map((action) => [action, [action]]));

/** A button's source is named after its action. Sideways, the steering thumb's are `yaw`'s, and the other's `slide`'s. */
function bindingsFor({ turnsBy, touch, actions, rotors }: Scheme): Bindings {
  const sideways = (axis: AxisName, sources: readonly string[]): Bindings =>
    Object.fromEntries(AXES[axis].map((action, i) => [action, [sources[i]]]));
  const buttons = Object.keys({ ...touch.buttons.thrust, ...touch.buttons.steering }) as Action[];
  return {
    ...named(...AXES.pitch, ...AXES.thrust, ...buttons),
    ...('boost' in actions && { boost: ['boost', SHUTTER.source] }),
    ...(rotors && sideways('pitch', AXES.pitch.toReversed())),
    ...sideways(turnsBy, AXES.yaw),
    ...sideways(touch.sideways, AXES.slide),
  };
}

/** Two thumbs on the picture, thrust on its left half and steering on its right, and any button with a `data-action`. */
export class TouchScreen extends Device {
  readonly key = 'touch';
  readonly kind = 'touch';
  readonly name = 'Touch';
  readonly thumbs: Partial<Record<ThumbName, Thumb>> = {};
  private readonly buttons = new Map<number, string>();
  private hasShutter = false;

  constructor(private readonly picture: HTMLElement) {
    super();
    addEventListener('pointerdown', (event) => event.pointerType === 'touch' && this.land(event));
    addEventListener('pointermove', (event) => event.pointerType === 'touch' && this.drag(event));
    for (const type of ['pointerup', 'pointercancel'] as const)
      addEventListener(type, ({ pointerId }) => this.lift(pointerId));
    addEventListener('blur', () => {
      for (const id of [...this.buttons.keys(), ...Object.values(this.thumbs).map((thumb) => thumb.pointerId)])
        this.lift(id);
    });
  }

  nameOf(): string {
    return this.name;
  }

  /** A finger presses the button itself. */
  override menuKey(): undefined {
    return undefined;
  }

  override read(context: Context, dt: number): void {
    this.hasShutter = context.hasShutter ?? false;
    super.read(context, dt);
  }

  protected defaultBindings(scheme: Scheme): Bindings {
    return bindingsFor(scheme);
  }

  protected menuBindings(): Bindings {
    return {};
  }

  protected defaultDeadZone(): number {
    return DEAD_ZONE;
  }

  protected override across(source: string): number {
    const { x = 0, y = 0 } = this.thumbs.steering?.offset ?? {};
    if (source.startsWith('pitch')) return x;
    return source.startsWith('yaw') ? y : 0;
  }

  private land({ pointerId, target, clientX, clientY }: PointerEvent): void {
    this.markUsed();
    const action = (target as HTMLElement).closest?.<HTMLElement>('[data-action]')?.dataset.action;
    if (action) {
      this.buttons.set(pointerId, action);
      this.set(action, 1);
    } else if (target === this.picture) {
      const { left, top, width } = this.picture.getBoundingClientRect();
      const origin = new Vector2(clientX - left, clientY - top);
      this.thumbs[origin.x < width / 2 ? 'thrust' : 'steering'] ??= { pointerId, origin, offset: new Vector2() };
    }
  }

  private drag({ pointerId, clientX, clientY }: PointerEvent): void {
    const thumb = Object.values(this.thumbs).find((each) => each.pointerId === pointerId);
    if (!thumb) return;
    const { left, top } = this.picture.getBoundingClientRect();
    thumb.offset.set(clientX - left - thumb.origin.x, thumb.origin.y - clientY + top).divideScalar(THUMB_REACH);
    if (thumb === this.thumbs.steering) thumb.offset.clampLength(0, 1);
    this.publish();
  }

  private lift(pointerId: number): void {
    const action = this.buttons.get(pointerId);
    if (action) this.set(action, 0);
    this.buttons.delete(pointerId);
    for (const name of ['thrust', 'steering'] as const)
      if (this.thumbs[name]?.pointerId === pointerId) delete this.thumbs[name];
    this.publish();
  }

  private publish(): void {
    const { thrust, steering } = this.thumbs;
    const values = {
      thrust: thrust?.offset.y,
      slide: shape(thrust?.offset.x ?? 0, 0, { ...UNSHAPED, deadZone: WANDER }),
      pitch: steering?.offset.y,
      yaw: steering?.offset.x,
    };
    for (const [axis, value = 0] of Object.entries(values)) {
      const [positive, negative] = AXES[axis as AxisName];
      this.set(positive, Math.min(1, value));
      this.set(negative, Math.min(1, -value));
    }
    this.set('boost', Number(!this.hasShutter && (values.thrust ?? 0) > BOOST_FROM));
  }
}
