// The six kinds of course for a craft that is small enough for alleys and gardens. Every land has the same six.
import type { Style } from '../style';

export interface TightStyle extends Pick<Style, 'name' | 'grade' | 'seconds' | 'ease'> {
  /** How built up its place is, as in `Cover`. */
  readonly town: number;
  /** It lies in woods, on the roofs, or along the river's bank or the railway, where the land has them. */
  readonly among?: 'trees' | 'roofs' | 'bridges';
  /** It begins through an opening. */
  readonly opens?: boolean;
}

// biome-ignore format: a table
const STYLES: readonly TightStyle[] = [
  { name: 'Old town', grade: 'easy', seconds: 50, ease: 1.6, town: 0.5 },
  { name: 'Trees', grade: 'easy', seconds: 50, ease: 1.6, town: 0.8, among: 'trees' },
  { name: 'Arches', grade: 'medium', seconds: 55, ease: 1.25, town: 0.6, among: 'bridges', opens: true },
  { name: 'Chimneys', grade: 'medium', seconds: 55, ease: 1.25, town: 0.5, among: 'roofs' },
  { name: 'Downtown', grade: 'hard', seconds: 60, ease: 1, town: 1, opens: true },
  { name: 'Back streets', grade: 'hard', seconds: 65, ease: 1, town: 0.7 },
];

export const tightStyle = (course: number): TightStyle => STYLES[(course - 1) % STYLES.length];
