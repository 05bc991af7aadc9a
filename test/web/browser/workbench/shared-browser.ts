import { chromium } from 'playwright-core';
import { launchOptions } from '../chromium.js';

/** Starts one browser for all the workbench's test files. */
export default async function setUp({ provide }) {
  const server = await chromium.launchServer({ ...launchOptions(), host: '127.0.0.1' });
  provide('browserEndpoint', server.wsEndpoint());
  return () => server.close();
}
