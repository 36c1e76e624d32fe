import { defineConfig } from "@playwright/test";

/** The long and the exhaustive ones, which `npm test` leaves to `npm run test:slow`. */
const SLOW = /@slow/;

export default defineConfig({
  outputDir: "../test-results",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "dot",
  use: {
    locale: "en-GB",
    // Requests that a service worker answers would pass `page.route` by.
    serviceWorkers: "block",
    launchOptions: {
      executablePath: process.env.CHROMIUM,
      // A full Chromium would load its address bar's pages anew for every test.
      args: [
        "--disable-background-networking",
        "--disable-quic",
        "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup",
      ],
    },
  },
  projects: [
    { name: "node", testDir: "node", grepInvert: SLOW },
    { name: "chromium", testDir: "browser", grepInvert: SLOW },
    { name: "slow", testMatch: /(node|browser)\/.*spec/, grep: SLOW },
    { name: "hosts", testDir: "hosts", timeout: 900_000 },
  ],
});
