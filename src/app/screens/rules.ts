// What each screen makes of the controls and of time.
import type { Attempt } from '../../challenges/attempt';
import type { Offer } from '../../challenges/challenge';
import type { Action } from '../../core/actions';
import type { Situation } from '../../input/device';
import { type Career, medalOf } from '../career';
import type { Command } from '../commands';
import type { Screen } from './screen';

export type Phase = 'loading' | 'title' | 'flying' | 'paused' | 'crashed' | 'finished' | 'replay' | 'photo';

/** Storage says a moment after loading whether the player is new. `starting` is a flight that waits for its city. */
export type Visit = 'unknown' | 'first' | 'return' | 'starting';

interface PlayerState {
  readonly career: Career;
  readonly visit: Visit;
  /** No flight has been asked for, so the way on is the career. */
  readonly leadsToCareer: boolean;
  readonly showsAllWays: boolean;
}

type Main = NonNullable<ScreenRules['main']>;

export interface ScreenRules {
  /** How the devices are read. */
  readonly situation: Situation;
  /** The city's clock stands still under it. A flight or a replay runs only while it is itself on top. */
  readonly stopsTime: boolean;
  /** Without one, it is that of the screen below. */
  readonly phase?: Phase;
  /** The button that is marked with the confirm key. */
  readonly main?: { readonly label: string; readonly command: Command };
  readonly back?: Command;
  /** These two are the title's. */
  readonly visit?: Visit;
  readonly showsAllWays?: boolean;
  /** What the other keys do. */
  readonly keys: Partial<Record<Action, Command>>;
}

/** In seconds. The picture is usually back by then, and until then a press meant for Resume must not reload. */
const RELOAD_OFFERED = 3;

const CLOSE: Command = ['close'];
const FLY: Command = ['fly'];
const ANYWHERE = { mute: ['toggleMute'], inspector: ['toggleInspector'] } as const;
const IN_MENUS = { ...ANYWHERE, help: ['open', 'help'], setUp: ['startWizard'] } as const;
const OVER_A_SCENE = { ...IN_MENUS, map: ['openMap'], photo: ['openPhoto'] } as const;
const OVER_A_FLIGHT = { ...OVER_A_SCENE, restart: ['restart'], practise: ['practise'] } as const;

const MENU = { situation: 'menu', stopsTime: false } as const;
const HALTING_MENU = { situation: 'menu', stopsTime: true } as const;
const FRAMING = { situation: 'framing', stopsTime: true, back: CLOSE } as const;

const FLYING: ScreenRules = {
  situation: 'flight',
  stopsTime: false,
  phase: 'flying',
  keys: {
    ...OVER_A_FLIGHT,
    pause: ['pause'],
    view: ['nextView'],
    smoke: ['toggleSmoke'],
    tiltUp: ['tiltCamera', 1],
    tiltDown: ['tiltCamera', -1],
  },
};
const CRASHED: ScreenRules = { ...FLYING, phase: 'crashed' };
/** The results are on their way, and a key meant for the last gate must not dismiss them. */
const FINISHED: ScreenRules = { ...MENU, phase: 'finished', keys: {} };

function flyLabel({ isOver, hasBegun }: Attempt): string {
  if (isOver) return 'Again';
  return hasBegun ? 'Resume' : 'Fly';
}

function startButton(attempt: Attempt, { visit, leadsToCareer }: PlayerState): Main {
  if (!leadsToCareer) return { label: flyLabel(attempt), command: FLY };
  return { label: visit === 'first' ? 'Fly' : 'Continue', command: ['continueCareer'] };
}

function nextStageButton(attempt: Attempt, career: Career): Main | undefined {
  if (!attempt.stage || !medalOf(attempt)) return undefined;
  return { label: career.after(attempt.stage) ? 'Next stage' : 'Your career', command: ['nextStage'] };
}

/** An offer in the attempt's own mode is another of its lessons. */
export function commandFor({ mode, course, craft }: Offer, { kind }: Pick<Attempt, 'kind'>): Command {
  return mode === kind.mode ? ['startDetour', mode, course, craft] : ['flyOn', mode, course];
}

function flightRules({ isOver, player }: Attempt): ScreenRules {
  if (isOver) return FINISHED;
  return player.wreck ? CRASHED : FLYING;
}

function settingsSituation({ tab, rebinding }: Screen<'settings'>): Situation {
  if (rebinding.wait) return 'listening';
  return tab === 'axes' || tab === 'quad' ? 'tuning' : 'menu';
}

/** On a pad, `pause` is Start, which goes on as well as stops. */
export function rulesOf(screen: Screen, attempt: Attempt, player: PlayerState): ScreenRules {
  if (screen.name === 'flight') return flightRules(attempt);
  const fly = startButton(attempt, player);
  switch (screen.name) {
    case 'title':
      return {
        ...MENU,
        phase: 'title',
        visit: player.visit,
        showsAllWays: player.showsAllWays,
        main: fly,
        keys: { ...OVER_A_SCENE, pause: fly.command },
      };
    case 'chooser':
    case 'briefing':
      return { ...MENU, main: fly, back: CLOSE, keys: { ...OVER_A_SCENE, pause: FLY } };
    case 'pause':
      return { ...HALTING_MENU, phase: 'paused', main: fly, back: FLY, keys: { ...OVER_A_FLIGHT, pause: FLY } };
    case 'question': {
      const command: Command = ['skipLesson'];
      const main = { label: 'Yes, keep it', command };
      return { ...HALTING_MENU, phase: 'paused', main, back: command, keys: { ...OVER_A_FLIGHT, pause: command } };
    }
    case 'results': {
      const main = nextStageButton(attempt, player.career) ?? fly;
      return { ...MENU, main, back: ['toTitle'], keys: { ...OVER_A_FLIGHT, pause: main.command } };
    }
    case 'epilogue': {
      const [offer] = attempt.challenge.epilogue?.offers ?? [];
      const main = offer && !attempt.failure ? { label: offer.label, command: commandFor(offer, attempt) } : fly;
      return { ...MENU, main, back: ['toTitle'], keys: { ...OVER_A_FLIGHT, pause: main.command } };
    }
    case 'confirm':
      return {
        ...HALTING_MENU,
        main: { label: 'Keep flying', command: FLY },
        back: CLOSE,
        keys: { ...ANYWHERE, pause: FLY },
      };
    case 'help':
      return { ...MENU, main: fly, back: CLOSE, keys: { ...IN_MENUS, help: CLOSE, pause: fly.command } };
    case 'settings':
      return { ...MENU, situation: settingsSituation(screen), back: CLOSE, keys: { ...IN_MENUS, pause: fly.command } };
    case 'wizard': {
      const { situation, nextLabel: label } = screen.setup;
      return { ...MENU, situation, main: { label, command: ['wizardNext'] }, back: ['wizardBack'], keys: ANYWHERE };
    }
    case 'cities':
      return { ...MENU, main: fly, back: CLOSE, keys: { ...IN_MENUS, pause: FLY } };
    case 'career':
    case 'lessons':
    case 'logbook':
    case 'records':
      return { ...MENU, back: CLOSE, keys: { ...IN_MENUS, pause: CLOSE } };
    case 'replay': {
      const { isPlaying } = screen.replay;
      const main = { label: isPlaying ? 'Pause' : 'Play', command: ['toggleReplay'] } as const;
      const keys = { ...OVER_A_SCENE, pause: main.command, view: ['nextView'] } as const;
      return { ...MENU, stopsTime: !isPlaying, phase: 'replay', main, back: CLOSE, keys };
    }
    case 'map': {
      const main = { label: 'Set waypoint', command: ['setWaypoint'] } as const;
      return { ...FRAMING, main, keys: { ...ANYWHERE, map: CLOSE, pause: CLOSE } };
    }
    case 'photo':
      return { ...FRAMING, phase: 'photo', keys: { ...ANYWHERE, photo: CLOSE, pause: CLOSE, view: ['nextView'] } };
    case 'savingPhoto':
      return { ...HALTING_MENU, back: CLOSE, keys: {} };
    case 'graphicsLost': {
      const main = screen.seconds > RELOAD_OFFERED ? ({ label: 'Reload', command: ['reload'] } as const) : undefined;
      return { ...HALTING_MENU, main, keys: {} };
    }
  }
}
