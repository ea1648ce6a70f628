import { Matrix4, Vector3 } from 'three';
import { AxisCamera } from '../../camera/axis-camera';
import type { LooseBoxes } from './loose-boxes';

const LIFE = 0.9;
const INTERVAL = 0.035;
const WIDTH = 0.075;
/** A longer step than this, in metres, is a restart and not a flight. */
const LONGEST_STEP = 45;

interface Mark {
  readonly tips: readonly Vector3[];
  readonly time: number;
  readonly strength: number;
}

const segment = new AxisCamera();
const matrix = new Matrix4();
const size = new Vector3();

/** A thread of vapour from each wing tip, as a chain of thin boxes that wither with age. */
export class Trails {
  private marks: Mark[] = [];

  /** `strength` is 0..1. */
  record(tips: readonly Vector3[], time: number, strength: number): void {
    const isUnbroken = (this.marks[0]?.tips[0].distanceTo(tips[0]) ?? 0) < LONGEST_STEP;
    // The newest mark rides on the wing until the one before it is old enough.
    const kept = time - (this.marks[1]?.time ?? -Infinity) < INTERVAL ? this.marks.slice(1) : this.marks;
    this.marks = [{ tips, time, strength }, ...kept.filter((mark) => isUnbroken && time - mark.time < LIFE)].slice(
      0,
      2 + LIFE / INTERVAL,
    );
  }

  addTo(boxes: LooseBoxes, origin: Vector3): void {
    const [newest, ...older] = this.marks;
    older.forEach(({ tips, time, strength }, i) => {
      const width = WIDTH * strength * (1 - (newest.time - time) / LIFE);
      if (width < 0.004) return;
      tips.forEach((tip, side) => {
        const next = this.marks[i].tips[side];
        segment.lookAt(tip, next).position.lerp(next, 0.5).sub(origin);
        boxes.add(
          matrix.compose(segment.position, segment.orientation, size.set(width, width, tip.distanceTo(next))),
          0xffffff,
        );
      });
    });
  }
}
