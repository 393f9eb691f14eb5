import { DEMO_SPEC } from '../fixtures/demo';
import { renderScene } from '../fixtures/scene';
import { toSharp } from '../src/cli/picture';

await toSharp(renderScene(DEMO_SPEC).picture).jpeg({ quality: 86, mozjpeg: true }).toFile('fixtures/demo.jpg');
