import { loadOpenCV } from '@opencvjs/web';

export type OpenCv = Awaited<ReturnType<typeof loadOpenCV>>;

export const startOpenCv = (): Promise<OpenCv> => loadOpenCV();
