import type { FloorPoint, Vec2 } from '../../../geometry/units';
import type { Correspondence } from '../planar-pose';
import { type Cells, cornersAround } from '../sheet-layout';
import type { MarkerDetection } from './detect';

export interface PrintedMarker {
  readonly id: number;
  /** Centimetres from the target's centre. */
  readonly centre: FloorPoint;
  readonly sideCm: number;
  readonly black: Cells;
}

/** Markers printed on one piece of paper, some of which were sighted: a sheet, or a user's single marker. */
export interface Target {
  readonly markers: readonly PrintedMarker[];
  readonly sightings: readonly MarkerDetection[];
  /** For each way in which the paper may curl, how far a point lifts when the highest part lifts 1 cm. */
  liftsAt(point: Vec2): Float64Array;
}

export const sightedMarkers = ({ markers, sightings }: Target): PrintedMarker[] =>
  markers.filter((marker) => sightings.some(({ id }) => id === marker.id));

export const cornerMatches = ({ markers, sightings }: Target): Correspondence[] =>
  markers.flatMap(({ id, centre, sideCm }) => {
    const points = cornersAround(centre, sideCm, sideCm);
    const pixels = sightings.find((sighting) => sighting.id === id)?.corners ?? [];
    return pixels.map((pixel, index) => ({ point: points[index], pixel }));
  });
