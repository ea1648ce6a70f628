import type { JSX } from 'preact';

/** A light line over a darker one, which reads on bright sky and on night alike. */
export function Stroke({ name, path }: { name: string; path?: string }): JSX.Element {
  return (
    <g class={name}>
      <path class="under" d={path} />
      <path d={path} />
    </g>
  );
}
