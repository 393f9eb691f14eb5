import { existsSync } from 'node:fs';
import { defineConfig } from '@playwright/test';
import base from '../../playwright.config';
import { detectorModel } from '../../src/cli/models/catalogue';

if (!existsSync(detectorModel().path)) throw new Error('There is no detector: run npm run models first.');

export default defineConfig({ ...base, testDir: '.' });
