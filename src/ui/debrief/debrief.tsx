import './debrief.css';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Frame } from '../../app/frame';
import { gradeArrival } from '../../sim/touchdown';
import { explain } from './cause';
import { Plots } from './plots';
import { traceOf } from './trace';

/** In seconds, after a landing has been rolled out, or after its last moment. */
const SHOWN = 14;

/** The last approach, drawn, and what to improve in it. */
export function Debrief({
  frame: { attempt, settings },
  name = '',
}: {
  frame: Frame;
  name?: string;
}): JSX.Element | null {
  const { city, player, aids } = attempt;
  const { flown } = aids.log;
  const { units } = settings;
  const drawn = useMemo(() => {
    const trace = traceOf(city.geography, flown, player.physics.standingHeight);
    const touchdown = flown.arrival && gradeArrival(city.geography, flown.arrival);
    return (
      trace && (
        <>
          <Plots trace={trace} units={units} />
          <figcaption>{explain(trace, touchdown, units).sentence}</figcaption>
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
  const since = player.time - (landed?.moments.at(-1)?.time ?? -Infinity);
  // The next flare needs the player's eyes.
  if (
    since > SHOWN ||
    status.isApproach ||
    status.lesson ||
    status.markers ||
    status.score ||
    (aids.flare && landed?.isCrash)
  )
    return null;
  return (
    <Debrief frame={frame} name={landed?.arrival?.isOver && player.instruments?.isOnGround ? 'stopped' : 'moving'} />
  );
}
