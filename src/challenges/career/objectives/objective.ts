import type { Vector3Tuple } from 'three';

export type Objective = { readonly kind: 'race'; readonly way: readonly Vector3Tuple[] };
