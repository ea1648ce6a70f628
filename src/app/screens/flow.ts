import type { Replay } from '../../challenges/replay';
import type { Scene } from '../../challenges/scene';
import type { Question } from '../../challenges/status';
import type { Input } from '../../input/input';
import type { Progress } from '../../storage/progress';
import type { SettingsStore } from '../../storage/settings-store';
import type { Session } from '../session';
import { type Phase, rulesOf, type ScreenRules } from './rules';
import type { ScreenStack } from './stack';

/** In seconds, from the finish until the results. */
const RESULTS_DELAY = 1;

/** The stack of screens, and the ways between the title and a flight. */
export class Flow {
  isLoading = true;
  /** Seconds that the city has been in motion, the title's included. */
  cityTime = 0;
  /** Fly was asked for while loading. */
  private isFlyPending = false;

  constructor(
    readonly stack: ScreenStack,
    private readonly session: Session,
    private readonly input: Pick<Input, 'settle' | 'steering' | 'keyboard'>,
    private readonly store: Pick<SettingsStore, 'current'>,
    private readonly progress: Pick<Progress, 'noteFlown'>,
  ) {}

  get rules(): ScreenRules {
    return rulesOf(this.stack.top, this.session.attempt);
  }

  get replay(): Replay | undefined {
    return this.stack.find('replay')?.replay;
  }

  get scene(): Scene {
    return this.replay ?? this.session.attempt;
  }

  /** Flying or crashed: the flight runs, and no menu is open. */
  get isUnderWay(): boolean {
    return this.stack.top.name === 'flight' && !this.session.attempt.isOver;
  }

  /** A flight or a replay is running. */
  get isPlaying(): boolean {
    return this.isUnderWay || (this.replay !== undefined && !this.isStill);
  }

  /** The city's clock has stopped. */
  get isStill(): boolean {
    // A replay has a clock of its own, so what lies under it does not count.
    if (this.replay) return this.stack.top.name !== 'replay' || this.rules.stopsTime;
    return this.allRules.some(({ stopsTime }) => stopsTime);
  }

  get phase(): Phase {
    if (this.isLoading) return 'loading';
    const phase = this.allRules.findLast((rules) => rules.phase)?.phase ?? 'title';
    return (phase === 'flying' || phase === 'crashed') && !this.isUnderWay ? 'paused' : phase;
  }

  finishLoading(): void {
    this.isLoading = false;
    if (this.isFlyPending && this.stack.top.name === 'title') this.fly();
    else this.cancelPendingFlight();
  }

  fly(): void {
    const { session, stack } = this;
    if (session.attempt.isOver) this.setUpAgain();
    else if (session.attempt.time === 0) session.recallRecord();
    this.isFlyPending = this.isLoading;
    if (this.isLoading) stack.reset();
    else stack.reset({ name: 'flight', secondsOver: 0 });
    void this.progress.noteFlown();
  }

  pause(): void {
    this.cancelPendingFlight();
    if (this.isUnderWay) this.stack.open({ name: 'pause' });
  }

  restart(): void {
    this.setUpAgain();
    this.fly();
  }

  toTitle(): void {
    this.session.leave();
    this.stack.reset();
  }

  /** Does what would end the attempt, but asks first if a result or a lesson is at stake. */
  endAttempt(action: string, proceed: () => void): void {
    const { stack } = this;
    if (!this.session.attempt.isAtStake) {
      proceed();
      return;
    }
    if (stack.top.name === 'confirm') stack.close();
    this.pause();
    stack.open({ name: 'confirm', action, proceed });
  }

  /** Opens the screens that a flight calls for by itself. */
  followFlight(dt: number): void {
    const { stack } = this;
    const { top } = stack;
    if (top.name !== 'flight') return;
    const { isOver, status, challenge } = this.session.attempt;
    if (isOver) top.secondsOver += dt;
    if (top.secondsOver >= RESULTS_DELAY) stack.open({ name: challenge.epilogue ? 'epilogue' : 'results' });
    else if (!isOver && status.lesson?.question) this.ask(status.lesson.question);
  }

  followGraphics(isLost: boolean, dt: number): void {
    const { stack } = this;
    const screen = stack.find('graphicsLost');
    if (screen && isLost) screen.seconds += dt;
    else if (screen) stack.close(screen);
    else if (isLost) {
      this.pause();
      stack.open({ name: 'graphicsLost', seconds: 0 });
    }
  }

  private get allRules(): ScreenRules[] {
    return this.stack.screens.map((screen) => rulesOf(screen, this.session.attempt));
  }

  private ask(question: Question): void {
    const { input, session, store } = this;
    const hasMouse = input.steering === input.keyboard && store.current.mouse !== 'off';
    if (question === 'mouse' && !hasMouse) session.attempt.referee.skip?.();
    else this.stack.open({ name: 'question', question });
  }

  /** It may have been a detour, which must not stay behind on the title. */
  private cancelPendingFlight(): void {
    if (this.isFlyPending && this.session.attempt.kind.isDetour) this.session.leaveDetour();
    this.isFlyPending = false;
  }

  private setUpAgain(): void {
    this.input.settle();
    this.session.restart();
  }
}
