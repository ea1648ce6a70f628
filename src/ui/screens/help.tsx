import type { JSX } from 'preact';
import { guideFor } from '../guide';
import { KeyList, Menu } from '../parts';
import type { ScreenProps } from '../shell';
import { BackButton, FlyButton } from './buttons';

const TIPS = {
  flyer: 'Let go to hover. Graze a wall and you scrape along it; hit one hard and you crash.',
  aeroplane:
    'To take off, open the throttle and raise the nose at 30 m/s (58 kt). To land, slow down, keep the green marker on the runway’s two big bars, then close the throttle and ease the nose up. Two white lights and two red mean that you are on the glide path.',
};

export function Help({ shell }: ScreenProps): JSX.Element {
  return (
    <Menu name="page help" label="Help">
      <h1>Help</h1>
      <p class="place">{shell.input.device.name}</p>
      <div class="buttons">
        <FlyButton shell={shell} />
        <BackButton shell={shell} />
      </div>
      <KeyList name="table" rows={guideFor(shell).all} />
      <p class="tip">{TIPS[shell.context.scheme]}</p>
    </Menu>
  );
}
