import './fonts.css';
import './base.css';
import './menus.css';
import './hud/layout.css';
import './hud/hud.css';
import './screens/title.css';
import { type JSX, render } from 'preact';
import type { Send } from '../app/commands';
import type { Frame } from '../app/frame';
import type { ScreenName } from '../app/screens/screen';
import { Pace } from '../core/pace';
import { THUMB_REACH } from '../input/touch-screen';
import { isFocusElsewhere } from './focus';
import { BasicHud } from './hud/basic-hud';
import { runMotions } from './hud/motion';
import { TouchControls } from './hud/touch-controls';
import { Menu } from './parts';
import { PlaceKeeper } from './place-keeper';
import type { ScreenProps, UiProps } from './props';
import { BackButton } from './screens/buttons';
import { Fault } from './screens/fault';
import { GraphicsLost } from './screens/graphics-lost';
import { Title } from './screens/title';

type Views = { [Name in ScreenName]: (props: ScreenProps<Name>) => JSX.Element | null };
type LateScreens = typeof import('./late-screens');

const EARLY = {
  title: Title,
  flight: BasicHud,
  graphicsLost: GraphicsLost,
};
/** The inspector is shown over these. */
const INSPECTED: readonly ScreenName[] = ['flight', 'replay', 'photo'];
/** Under these the game runs at full speed, and nothing is dragged or typed, so they need not be rendered in every frame. */
const PACED: readonly ScreenName[] = ['title', 'flight'];
/** In seconds: every fourth frame, at 60 Hz. A figure that changes faster cannot be read. */
const RENDER_INTERVAL = 0.06;

let late: LateScreens | 'failed' | undefined;
let views: Partial<Views> = EARLY;
let lastFrame: Frame | undefined;
const pace = new Pace(RENDER_INTERVAL);
const placeKeeper = new PlaceKeeper();

export async function loadLateScreens(): Promise<void> {
  late = await import('./late-screens').catch(() => 'failed' as const);
  if (late !== 'failed') views = { ...EARLY, ...late.LATE } satisfies Views;
}

function Waiting(ui: UiProps): JSX.Element {
  return (
    <Menu name="page" label="Loading">
      <p role="status">{late ? 'This screen did not load. Check the connection, and reload the page.' : 'Loading…'}</p>
      {late && <BackButton {...ui} />}
    </Menu>
  );
}

function TopScreen(ui: UiProps): JSX.Element | null {
  const { screen, attempt } = ui.frame;
  if (screen.name === 'flight' && !attempt.isReady) return null;
  const View = (views[screen.name] ?? Waiting) as (props: ScreenProps<ScreenName>) => JSX.Element;
  return <View {...ui} screen={screen} />;
}

function Inspection({ frame }: UiProps): JSX.Element | null {
  const { inspector } = frame.camera;
  const { screen, phase, input } = frame;
  // In flight, a touch screen has the thumbs where the panel would be.
  const isInTheWay = screen.name === 'flight' && input.device.kind === 'touch';
  const isShown = INSPECTED.includes(screen.name) && phase !== 'finished' && !isInTheWay;
  return inspector && isShown && typeof late === 'object' ? (
    <late.InspectorPanel frame={frame} inspector={inspector} />
  ) : null;
}

/** `built` is the share of the first view that is ready. */
function Page({ built, ...ui }: UiProps & { built: number }): JSX.Element {
  const { phase, isUnderWay, attempt, input, notices, task } = ui.frame;
  return (
    <div class={`screen is-${phase} by-${input.device.kind}`} style={{ '--reach': `${THUMB_REACH}px` }}>
      <TopScreen {...ui} />
      <Inspection {...ui} />
      {isUnderWay && attempt.isReady && input.device.kind === 'touch' && <TouchControls {...ui} />}
      {phase === 'loading' && <progress class="loading" aria-label="Building the city" value={built} />}
      <div class="notices" role="status">
        {notices.map((text) => (
          <p key={text}>{text}</p>
        ))}
        {task && (
          <p>
            {task.name} your progress… <progress aria-label={task.name} value={task.share} />
          </p>
        )}
      </div>
    </div>
  );
}

/** Something has happened that must show at once, or something that only a rendering moves is on screen. */
function isUrgent({ screen, phase, scene, events, camera, input }: Frame, last?: Frame): boolean {
  if (screen !== last?.screen || phase !== last.phase || scene !== last.scene || events.length > 0) return true;
  return !PACED.includes(screen.name) || camera.inspector !== undefined || input.holding !== undefined;
}

export function showUi(root: HTMLElement, frame: Frame, send: Send, built: number): void {
  if (isUrgent(frame, lastFrame)) pace.hurry();
  const isDue = pace.isDue(frame.cityTime - (lastFrame?.cityTime ?? 0));
  lastFrame = frame;
  if (!isDue) {
    runMotions(frame);
    return;
  }
  placeKeeper.show(frame.screen, () => render(<Page frame={frame} send={send} built={built} />, root));
  root.classList.toggle(
    'focus-elsewhere',
    !frame.isUnderWay && isFocusElsewhere(frame.input.device.kind === 'keyboard'),
  );
}

export function showNoWebGl(root: HTMLElement): void {
  const advice = [
    'This browser could not start WebGL 2, which draws the city.',
    'Turn on hardware (graphics) acceleration in its settings, update your graphics driver, or try a current Chrome, Edge, Firefox or Safari.',
  ];
  render(<Fault title="Cubewing needs WebGL 2" advice={advice} />, root);
}

export function showError(root: HTMLElement, message: string): void {
  const advice = [message, 'Your records and settings are safe. Reloading starts the same link again.'];
  render(<Fault title="Something went wrong" advice={advice} />, root);
}
