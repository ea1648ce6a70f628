// The hour and the weather of a small picture, as what lies behind the land and what lies over it.
import type { Weather } from '../../world/weather/weathers';
import { boxes, type Layer, PICTURE, strewn, WHOLE } from './layers';

interface Backdrop {
  readonly behind: readonly Layer[];
  readonly over: readonly Layer[];
}

const [SUNRISE, SUNSET] = [6, 18.5];

/** From the top down to the horizon. */
function bands(...colours: string[]): Layer[] {
  return colours.map((colour, i) => [colour, boxes([0, 0, PICTURE.width, PICTURE.height - 7 * i])]);
}

function sunAt(hour: number, colour: string): Layer[] {
  const share = (hour - SUNRISE) / (SUNSET - SUNRISE);
  const [left, base] = [8 + 39 * share, 18 + 40 * share * (1 - share)];
  return [
    [`${colour}55`, boxes([left - 1.5, base - 1.5, 8, 8])],
    [colour, boxes([left, base, 5, 5])],
  ];
}

// biome-ignore format: a layer to a line
export function backdropAt(hour: number): Backdrop {
  if (hour < SUNRISE - 1 || hour > SUNSET + 1.2) {
    const moon = boxes([42, 26, 4, 4]);
    return { behind: [...bands('#101a44', '#182658', '#24346c'), ['#ffffff', strewn(16, 18, 0.6, 0.6) + moon]], over: [['#070c2a99', boxes([0, 0, 60, 24])], ['#ffd98a', boxes([7, 14, 1, 1], [8, 9, 1, 1], [12, 12, 1, 1], [16, 9, 1, 1], [16, 13, 1, 1], [40, 7, 1, 1], [52, 6, 1, 1])]] };
  }
  if (hour < SUNRISE || hour > SUNSET) return { behind: bands('#3a3f86', '#8a5c9e', '#f08f7a'), over: [['#1c184855', WHOLE]] };
  if (hour < 8) return { behind: [...bands('#9db4e0', '#ecc0c0', '#ffd9ae'), ...sunAt(hour, '#fff6dc')], over: [['#ff9a8022', WHOLE]] };
  if (hour > 16.5) return { behind: [...bands('#8fa6cf', '#f2c48c', '#ffa95c'), ...sunAt(hour, '#fff0b8')], over: [['#ff8a2030', WHOLE]] };
  return { behind: [...bands('#4f9be0', '#7db9ec', '#b2daf4'), ...sunAt(hour, '#fffbe6')], over: [] };
}

const CUMULUS = boxes([3, 26, 15, 3], [6, 29, 8, 2.5], [38, 25, 18, 3], [42, 28, 10, 3], [45, 31, 4, 1.5]);
const DECK = boxes([0, 29, 60, 7], [0, 27, 14, 2], [22, 26.5, 17, 3], [47, 27.5, 13, 2]);

// biome-ignore format: a weather to a line
export const WEATHER_BACKDROPS: Record<Weather, Backdrop> = {
  clear: { behind: [], over: [] },
  fair: { behind: [['#ffffffe6', CUMULUS], ['#c3cfe4', boxes([3, 25, 15, 1], [38, 24, 18, 1])]], over: [] },
  overcast: { behind: [['#c2c9d2f2', WHOLE], ['#939ca9', DECK]], over: [['#7d869330', WHOLE]] },
  rain: { behind: [['#8594a6f2', WHOLE], ['#566376', DECK]], over: [['#33465e50', WHOLE], ['#dcecffb0', strewn(46, 0, 0.4, 3)]] },
  storm: { behind: [['#464a68', WHOLE], ['#23263c', DECK]], over: [['#14163070', WHOLE], ['#fff3a8', boxes([33, 23, 1.5, 6], [30, 22, 4.5, 1.5], [30, 16, 1.5, 6], [27.5, 15, 4, 1.5], [27.5, 8, 1.2, 7])], ['#b8c8f080', strewn(24, 0, 0.4, 3)]] },
  fog: { behind: [['#e6e9ee80', WHOLE]], over: [['#f2f3f570', boxes([0, 0, 60, 15])], ['#f2f3f5a0', boxes([0, 0, 60, 12])], ['#f2f3f5d0', boxes([0, 0, 60, 8])]] },
  snow: { behind: [['#9fadc4f2', WHOLE]], over: [['#e8f0ff60', WHOLE], ['#ffffff', strewn(50, 0, 0.9, 0.9) + boxes([0, 0, 60, 2])]] },
};
