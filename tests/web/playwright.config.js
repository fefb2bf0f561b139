import { defineConfig } from '@playwright/test';
import { chromium } from './support/browser.js';

export default defineConfig({
  outputDir: '../../build-web/test-results',
  fullyParallel: true,
  workers: '100%',
  forbidOnly: !!process.env.CI,
  timeout: 120000,
  expect: { timeout: 20000 },
  reporter: 'list',
  use: { launchOptions: chromium, actionTimeout: 20000, serviceWorkers: 'block' },
});
