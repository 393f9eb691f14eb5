// What the bundler cannot see: the libraries inside a package's WebAssembly, and a model's weights.
import { readFileSync } from 'node:fs';
import type { Section } from '../../src/hosting/notices.ts';

interface Inside {
  readonly words: string;
  /** Fuller than the one at the top of the package. */
  readonly licenceFile?: string;
}

/** The BSD, MIT and zlib licences ask that these lines go with every copy. */
const COPYRIGHTS = {
  XNNPACK: ['Copyright (c) Facebook, Inc. and its affiliates. All rights reserved.', 'Copyright 2019 Google LLC'],
  pthreadpool: [
    'Copyright 2019 Google LLC',
    'Copyright (c) 2017 Facebook Inc.',
    'Copyright (c) 2015-2017 Georgia Institute of Technology',
  ],
  cpuinfo: [
    'Copyright (c) 2019 Google LLC',
    'Copyright (c) 2017-2018 Facebook Inc.',
    'Copyright (C) 2012-2017 Georgia Institute of Technology',
    'Copyright (C) 2010-2012 Marat Dukhan',
  ],
  FP16: [
    'Copyright (c) 2017 Facebook Inc.',
    'Copyright (c) 2017 Georgia Institute of Technology',
    'Copyright 2019 Google LLC',
  ],
  FXdiv: ['Copyright (c) 2017 Facebook Inc.', 'Copyright (c) 2016-2017 Marat Dukhan'],
  'Protocol Buffers': ['Copyright 2008 Google Inc. All rights reserved.'],
  RE2: ['Copyright (c) 2009 The RE2 Authors. All rights reserved.'],
  zlib: ['Copyright (C) 1995-2024 Jean-loup Gailly and Mark Adler'],
  Emscripten: ['Copyright (c) 2010-2014 Emscripten authors, see AUTHORS file.'],
  musl: ['Copyright © 2005-2020 Rich Felker, et al.'],
} as const;

/** Every WebAssembly file here was built by Emscripten. */
const creditsOf = (...libraries: readonly (keyof typeof COPYRIGHTS)[]): string =>
  `It carries the runtime of Emscripten and parts of musl (both MIT).\n\n${[
    ...libraries,
    'Emscripten' as const,
    'musl' as const,
  ]
    .flatMap((name) => COPYRIGHTS[name].map((line) => `${name}: ${line}`))
    .join('\n')}`;

export const COMPILED_IN: Readonly<Record<string, Inside>> = {
  '@opencvjs/web': {
    words: `This is OpenCV (Apache-2.0, by the OpenCV team: https://github.com/opencv/opencv). Compiled into it are \
zlib (Zlib, by Jean-loup Gailly and Mark Adler), Protocol Buffers (BSD-3-Clause, by Google) and FlatBuffers \
(Apache-2.0, by Google). ${creditsOf('zlib', 'Protocol Buffers')}`,
  },
  '@tensorflow/tfjs-backend-wasm': {
    words: `Copyright Google LLC. Compiled into its WebAssembly files are XNNPACK (BSD-3-Clause, by Google and \
Facebook), pthreadpool and cpuinfo (BSD-2-Clause), and FP16 and FXdiv (MIT), by Marat Dukhan and others. ${creditsOf('XNNPACK', 'pthreadpool', 'cpuinfo', 'FP16', 'FXdiv')}`,
  },
  'onnxruntime-web': {
    words: `Copyright (c) Microsoft Corporation. Compiled into its WebAssembly file are ONNX, Abseil and FlatBuffers \
(Apache-2.0), Protocol Buffers and RE2 (BSD-3-Clause, by Google), Eigen (MPL-2.0) and others, whose notices are at \
https://github.com/microsoft/onnxruntime/blob/main/ThirdPartyNotices.txt. ${creditsOf('Protocol Buffers', 'RE2')}`,
  },
  'libheif-js': {
    words: `This is libheif (https://github.com/strukturag/libheif) and libde265 \
(https://github.com/strukturag/libde265), by Dirk Farin and struktur AG, both under the GNU Lesser General Public \
License, version 3. They are used unchanged, and only to open HEIC photos. The build keeps them in a file apart, \
assets/heic-decode-*.js. To use your own version, install it in place of libheif-js in the source of Toy Rangefinder, \
and run npm run build. ${creditsOf()}`,
    licenceFile: 'libheif-wasm/LICENSE',
  },
};

export const SEGMENTER_NOTICE: Section = {
  title: 'SAM 2.1 (Apache-2.0)',
  text: readFileSync('models/segmenter/NOTICE', 'utf8'),
};

export const DETECTOR_NOTICE: Section = {
  title: 'COCO-SSD and the MediaPipe runtime (Apache-2.0)',
  text: `The optional detector: SSD MobileNet v1, by the TensorFlow authors (https://github.com/tensorflow/tflite-support), \
and MediaPipe's WebAssembly, by Google (https://github.com/google-ai-edge/mediapipe). ${creditsOf('XNNPACK', 'pthreadpool', 'cpuinfo', 'FP16', 'FXdiv', 'Protocol Buffers')}`,
};
