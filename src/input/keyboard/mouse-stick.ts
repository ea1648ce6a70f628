import { MathUtils, Vector2 } from 'three';

/** Full deflection lies this share of the way from the centre to the nearest edge. */
export const STEERING_REACH = 0.7;

/** In seconds. */
const FADE_OUT = 0.5;
/**
 * A resting mouse steers again once it has moved `pixels`, and fades in over `seconds`. After a click on a menu it
 * lies far off-centre through no wish of the player's, so it takes a clear move, and gives time to reach the middle.
 */
const WAKING = { afterKeys: { pixels: 6, seconds: 0.35 }, afterClick: { pixels: 30, seconds: 0.9 } } as const;
type Waking = keyof typeof WAKING;
/** In pixels. While an autopilot flies, it takes a move this long to mean it. */
const GUARD = 120;
/** In seconds. A mouse that has not moved for this long has no hand on it. */
const LEFT_AFTER = 4;
/** Browsers now and then report one huge movement of a captured pointer. Real flicks build up over several. */
const SPIKE = { floor: 150, growth: 4 } as const;

/** The mouse as a stick: its offset from the centre of the picture, or when captured, the sum of its movements. */
export class MouseStick {
  /** With y up, and 1 at the limit. */
  readonly offset = new Vector2();
  /** In pixels, with y up: what has not yet gone into an aim. */
  private readonly travel = new Vector2();
  private isAiming = false;
  private isFlying = false;
  private place?: Vector2;
  /** Set while another device steers. */
  private restingAt?: Vector2;
  private isGuarded = false;
  private secondsStill = 0;
  private isInside = false;
  private fade = 0;
  private waking: Waking = 'afterClick';
  private lastMove = 0;

  constructor(private readonly picture: HTMLElement) {
    // The events that have no element on the far side are those that leave the window.
    addEventListener('pointerout', ({ relatedTarget }) => {
      if (!relatedTarget) this.isInside = false;
    });
    addEventListener('blur', () => {
      this.isInside = false;
    });
    document.addEventListener('pointerlockchange', () => {
      this.recentre();
      this.measure();
    });
    new ResizeObserver(() => this.measure()).observe(picture);
  }

  get isCaptured(): boolean {
    return document.pointerLockElement === this.picture;
  }

  /** 0..1: how much of the offset counts. */
  get strength(): number {
    return MathUtils.smoothstep(this.fade, 0, 1);
  }

  /** Returns whether the movement was deliberate. */
  follow({ clientX, clientY, movementX, movementY }: PointerEvent): boolean {
    this.secondsStill = 0;
    const move = this.unlessSpike(new Vector2(movementX, -movementY));
    this.travel.add(move);
    if (this.isCaptured) {
      this.offset.addScaledVector(move, 1 / this.reach).clampLength(0, 1);
      return true;
    }
    const place = new Vector2(clientX, clientY);
    if (this.isGuarded && !this.place) this.restingAt = place;
    this.place = place;
    // A held button keeps the events coming from outside the window.
    this.isInside = clientX >= 0 && clientY >= 0 && clientX <= innerWidth && clientY <= innerHeight;
    this.measure();
    if (this.restingAt && this.restingAt.distanceTo(place) < this.slack) return false;
    this.restingAt = undefined;
    return true;
  }

  /** How far it has moved since this was last asked, in pixels. Nothing, while it rests. */
  takeTravel(): Vector2 | undefined {
    this.isAiming ||= this.travel.length() >= this.slack;
    if (!this.isAiming) return undefined;
    const travel = this.travel.clone();
    this.travel.set(0, 0);
    return travel;
  }

  /** Stops steering until the pointer moves again. */
  rest(waking: Waking = 'afterKeys'): void {
    this.restingAt = this.place;
    this.waking = waking;
    this.fade = 0;
    // An aim outlasts a menu.
    this.isAiming &&= !this.isFlying;
    this.travel.set(0, 0);
    this.recentre();
  }

  restIfLeft(): void {
    if (this.secondsStill > LEFT_AFTER) this.rest('afterClick');
  }

  guard(isGuarded: boolean): void {
    if (isGuarded && !this.isGuarded) {
      this.rest('afterClick');
      this.isAiming = false;
    }
    this.isGuarded = isGuarded;
  }

  /** A free pointer's offset is where it lies, so only a captured one's can be centred. */
  recentre(): void {
    if (this.isCaptured) this.offset.set(0, 0);
  }

  update(isFlying: boolean, dt: number): void {
    this.secondsStill += dt;
    this.isFlying = isFlying;
    const isSteering = this.isCaptured || (this.isInside && !this.restingAt);
    this.fade = isFlying
      ? MathUtils.clamp(this.fade + dt / (isSteering ? WAKING[this.waking].seconds : -FADE_OUT), 0, 1)
      : 0;
  }

  private get slack(): number {
    return this.isGuarded ? GUARD : WAKING[this.waking].pixels;
  }

  private get reach(): number {
    return (STEERING_REACH * Math.min(this.picture.clientWidth, this.picture.clientHeight)) / 2 || 1;
  }

  private measure(): void {
    if (!this.place || this.isCaptured) return;
    const { left, top, width, height } = this.picture.getBoundingClientRect();
    this.offset.set(this.place.x - left - width / 2, top + height / 2 - this.place.y).divideScalar(this.reach);
  }

  private unlessSpike(move: Vector2): Vector2 {
    const length = move.length();
    const isSpike = length > SPIKE.floor + SPIKE.growth * this.lastMove;
    if (length > 0) this.lastMove = length;
    return isSpike ? new Vector2() : move;
  }
}
