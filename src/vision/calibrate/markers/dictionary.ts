import { type OpenCv, withCleanup } from '../../runtime/opencv';
import type { Cells } from '../sheet-layout';

export const DICTIONARY_NAMES = [
  ...[4, 5, 6, 7].flatMap((bits) => [50, 100, 250, 1000].map((count) => `DICT_${bits}X${bits}_${count}`)),
  'DICT_ARUCO_ORIGINAL',
  'DICT_APRILTAG_16h5',
  'DICT_APRILTAG_25h9',
  'DICT_APRILTAG_36h10',
  'DICT_APRILTAG_36h11',
  'DICT_ARUCO_MIP_36h12',
];

type Mat = InstanceType<OpenCv['Mat']>;
type MatVector = InstanceType<OpenCv['MatVector']>;

interface Dictionary {
  readonly markerSize: number;
  readonly bytesList: Mat;
  generateImageMarker(id: number, sidePx: number, drawn: Mat, borderCells: number): void;
  delete(): void;
}

interface Settings {
  delete(): void;
}

interface Detector {
  detectMarkers(picture: Mat, corners: MatVector, ids: Mat): void;
  delete(): void;
}

/** The part of OpenCV.js that its own types leave out. */
interface Aruco {
  getPredefinedDictionary(code: unknown): Dictionary;
  aruco_DetectorParameters: new () => Settings;
  aruco_RefineParameters: new (distance: number, correction: number, allOrders: boolean) => Settings;
  aruco_ArucoDetector: new (dictionary: Dictionary, settings: Settings, refinement: Settings) => Detector;
}

export const arucoOf = (cv: OpenCv): Aruco => cv as unknown as Aruco;

/** OpenCV's spelling of a dictionary's name, given in either case, with or without "DICT_". */
export const dictionaryNamed = (typed: string): string | undefined =>
  DICTIONARY_NAMES.find((name) => [typed, `DICT_${typed}`].some((form) => form.toUpperCase() === name.toUpperCase()));

/** The caller deletes it. */
export const openDictionary = (cv: OpenCv, name: string): Dictionary =>
  arucoOf(cv).getPredefinedDictionary(Reflect.get(cv, name));

export const countMarkers = (cv: OpenCv, name: string): number =>
  withCleanup((keep) => keep(keep(openDictionary(cv, name)).bytesList).rows);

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
