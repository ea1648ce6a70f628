import './debrief.css';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Frame } from '../../app/frame';
import type { Flown } from '../../sim/approach-log';
import { explain } from './cause';
import { Plots } from './plots';
import { traceOf } from './trace';

/** In seconds after the landing: while the craft moves on, and while it stands. */
const SHOWN = { moving: 14, stopped: 45 } as const;
/** In m/s. */
const TAXIING = 8;

interface DebriefProps {
  readonly frame: Frame;
  /** One that the flight has gone on from. */
  readonly passing?: Flown;
  readonly name?: string;
}

/** The last approach, drawn, and what to improve in it. */
export function Debrief({ frame, passing, name = '' }: DebriefProps): JSX.Element | null {
  const { attempt } = frame;
  const { units } = frame.settings;
  const flown = passing ?? attempt.aids.log.flown;
  const drawn = useMemo(() => {
    const trace = traceOf(attempt, flown);
    return (
      trace && (
        <>
          <Plots trace={trace} units={units} />
          <figcaption>{explain(trace, units)}</figcaption>
        </>
      )
    );
  }, [flown.moments, flown.moments.length, flown.isCrash, units]);
  return drawn ? <figure class={`debrief ${name}`}>{drawn}</figure> : null;
}

/** In a flight that goes on, it comes and goes by itself. A challenge keeps it for its results. */
export function PassingDebrief({ frame }: { frame: Frame }): JSX.Element | null {
  const { aids, player, status } = frame.attempt;
  const { landed } = aids.log;
  const isBusy = status.isApproach || status.lesson || status.markers || status.score;
  if (!landed || landed.isStray || isBusy) return null;
  const name = player.instruments?.isOnGround && player.figure.velocity.length() < TAXIING ? 'stopped' : 'moving';
  const since = player.time - (landed.moments.at(-1)?.time ?? 0);
  return since < SHOWN[name] ? <Debrief frame={frame} passing={landed} name={name} /> : null;
}
