import { withCleanup } from '../../image/cleanup';
import type { OpenCv } from '../../image/opencv';
import type { Cells } from '../sheet-layout';

export type Mat = InstanceType<OpenCv['Mat']>;
type MatVector = InstanceType<OpenCv['MatVector']>;

interface Dictionary {
  readonly markerSize: number;
  readonly bytesList: Mat;
  generateImageMarker(id: number, sidePx: number, drawn: Mat, borderCells: number): void;
  delete(): void;
}

interface DetectorSettings {
  delete(): void;
}

interface Detector {
  detectMarkers(picture: Mat, corners: MatVector, ids: Mat): void;
  delete(): void;
}

/** The part of OpenCV.js that its own types leave out. */
interface Aruco {
  getPredefinedDictionary(code: unknown): Dictionary;
  aruco_DetectorParameters: new () => DetectorSettings;
  aruco_RefineParameters: new (distance: number, correction: number, allOrders: boolean) => DetectorSettings;
  aruco_ArucoDetector: new (
    dictionary: Dictionary,
    settings: DetectorSettings,
    refinement: DetectorSettings,
  ) => Detector;
}

export const arucoOf = (cv: OpenCv): Aruco => cv as unknown as Aruco;

/** The caller deletes it. */
export const openDictionary = (cv: OpenCv, name: string): Dictionary =>
  arucoOf(cv).getPredefinedDictionary(Reflect.get(cv, name));

export function cellsOfMarker(cv: OpenCv, name: string, id: number): Cells {
  return withCleanup((keep) => {
    const dictionary = keep(openDictionary(cv, name));
    const side = dictionary.markerSize + 2;
    const drawn = keep(new cv.Mat());
    dictionary.generateImageMarker(id, side, drawn, 1);
    const indices = [...Array(side).keys()];
    return indices.map((row) => indices.map((column) => drawn.data[row * side + column] === 0));
  });
}
