import type { JSX } from 'preact';
import type { Frame } from '../../app/frame';
import { Display, isOnFinal } from './display';
import { Goggles } from './goggles';
import { Fading } from './motion';
import { Scoreboard } from './scoreboard';
import { Sightseeing } from './sightseeing';
import { ThrottlePrompt } from './throttle-prompt';
import { Warning } from './warning';

/** In seconds. */
const GATE_FLASH = 0.35;

function gateFlashIn({ attempt, settings }: Frame): number {
  return settings.speedEffects * (1 - (attempt.status.markers?.passed?.age ?? GATE_FLASH) / GATE_FLASH);
}

/** A gate is behind the pilot by the time that it answers, so the picture's rim answers too. */
function GateFlash({ frame }: { frame: Frame }): JSX.Element | null {
  if (!frame.isUnderWay || gateFlashIn(frame) <= 0) return null;
  const name = frame.attempt.status.markers?.passed?.isWide ? 'rim wide' : 'rim gate';
  return <Fading frame={frame} name={name} opacityIn={gateFlashIn} />;
}

export function Hud({ frame }: { frame: Frame }): JSX.Element {
  const { attempt, input, isUnderWay, camera } = frame;
  const { showHud, hudScale } = frame.settings;
  const { instruments, craft } = attempt.player;
  const { holding } = input;
  const Shown = craft.hasGoggles ? Goggles : Display;
  const isCrashed = frame.phase === 'crashed';
  const names = [
    'hud',
    isCrashed && 'crashed',
    isOnFinal(frame) && 'on-final',
    camera.side === 'inside' && craft.model.cockpit === 'panel' && 'over-panel',
    camera.isGlancing && 'glancing',
  ];
  return (
    <div class={names.filter(Boolean).join(' ')} style={{ '--scale': hudScale }}>
      <GateFlash frame={frame} />
      {isCrashed && <p class="status">Crashed</p>}
      {!isCrashed && showHud && isUnderWay && !attempt.status.isWatched && <Shown frame={frame} />}
      <Scoreboard frame={frame} />
      <Sightseeing frame={frame} />
      {frame.context.scheme.rotors && <ThrottlePrompt frame={frame} />}
      {instruments && !isCrashed && <Warning instruments={instruments} />}
      {holding && (holding.action === 'restart' || attempt.canPractise) && (
        <label class="restarting">
          Hold to {holding.action} <progress value={holding.progress} />
        </label>
      )}
    </div>
  );
}
