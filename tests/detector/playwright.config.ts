import { existsSync } from 'node:fs';
import { defineConfig } from '@playwright/test';
import base from '../../playwright.config';
import { COCO_SSD } from '../../scripts/models-install';

if (!existsSync(`models/detector/${COCO_SSD.file}`)) throw new Error('There is no detector: run npm run models first.');

export default defineConfig({ ...base, testDir: '.' });
