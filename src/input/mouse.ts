import { MathUtils } from 'three';
import { pushAxis, type Reading, type Situation } from './actions';
import { Buttons, type Report } from './buttons';
import { roundDeadZone } from './shaping';

/** Full deflection lies this share of the way from the centre to the nearest edge. */
export const STEERING_REACH = 0.7;
export const MOUSE_DEAD_ZONE = 0.07;

const FADE = { in: 0.9, out: 0.5 } as const;
/** In pixels. A knock on the desk does not wake a resting mouse. */
const WAKING_MOVE = 4;
const BINDINGS = { boost: [0] } as const;

/** Steers by the pointer's offset from the centre of the picture. */
export class Mouse {
  /** The player moved or clicked since the last frame. */
  private isStirred = false;
  private readonly buttons = new Buttons<number>();
  private pointer?: { x: number; y: number };
  /** Set while another device steers. */
  private restingAt?: { x: number; y: number };
  private isInside = false;
  private strength = 0;
  private area: DOMRect;

  constructor(private readonly picture: HTMLElement) {
    this.area = picture.getBoundingClientRect();
    addEventListener('pointermove', (event) => this.follow(event));
    addEventListener('pointerdown', (event) => {
      this.follow(event);
      if (event.pointerType !== 'touch') this.restingAt = undefined;
      if (event.target !== picture) this.refade();
    });
    addEventListener('pointerup', (event) => this.follow(event));
    // The events that have no element on the far side are those that leave the window.
    addEventListener('pointerout', ({ relatedTarget }) => {
      if (!relatedTarget) this.leave();
    });
    addEventListener('blur', () => this.leave());
    picture.addEventListener('contextmenu', (event) => event.preventDefault());
    const measure = (): void => {
      this.area = picture.getBoundingClientRect();
    };
    new ResizeObserver(measure).observe(picture);
    addEventListener('scroll', measure, true);
  }

  /** Stops steering until the pointer moves again. */
  rest(): void {
    this.restingAt = this.pointer;
    this.strength = 0;
  }

  /** Starts steering afresh, so that it fades in. */
  refade(): void {
    this.strength = 0;
  }

  /** True once for each spell of movement. */
  takeStirred(): boolean {
    const { isStirred } = this;
    this.isStirred = false;
    return isStirred;
  }

  read(situation: Situation, dt: number): Report {
    const isSteering = situation === 'flight' && this.isInside && !this.restingAt;
    this.strength =
      situation === 'menu' ? 0 : MathUtils.clamp(this.strength + dt / (isSteering ? FADE.in : -FADE.out), 0, 1);
    const report = this.buttons.read(situation === 'flight' ? BINDINGS : {}, situation);
    this.steer(report.reading);
    return report;
  }

  private steer(reading: Reading): void {
    if (!this.pointer) return;
    const { left, top, width, height } = this.area;
    const reach = (STEERING_REACH * Math.min(width, height)) / 2;
    const offset = [this.pointer.x - left - width / 2, top + height / 2 - this.pointer.y];
    const [x, y] = roundDeadZone(offset[0] / reach, offset[1] / reach, MOUSE_DEAD_ZONE);
    const strength = MathUtils.smoothstep(this.strength, 0, 1);
    pushAxis(reading, 'yaw', x * strength);
    pushAxis(reading, 'pitch', y * strength);
  }

  private follow({ pointerType, clientX: x, clientY: y, buttons, target }: PointerEvent): void {
    if (pointerType === 'touch') return;
    this.area = this.picture.getBoundingClientRect();
    this.pointer = { x, y };
    // A held button keeps the events coming from outside the window.
    this.isInside = x >= 0 && y >= 0 && x <= innerWidth && y <= innerHeight;
    this.buttons.set(0, target === this.picture ? buttons & 1 : 0);
    if (this.restingAt && Math.hypot(x - this.restingAt.x, y - this.restingAt.y) < WAKING_MOVE) return;
    this.restingAt = undefined;
    this.isStirred = true;
  }

  private leave(): void {
    this.isInside = false;
    this.buttons.releaseAll();
  }
}
