import { defineConfig } from "@playwright/test";

/** What would take `npm test` past ten minutes on two cores. CI runs it too. */
const SLOW = [
  /(access|blog|coach-loading|coach-review|database|embed|guide|hosts|languages)\.spec/,
  /(lessons|look|maker|offline|serious|sharing|skins|today)\.spec/,
  /killed|released links/,
];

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
    { name: "node", testDir: "node" },
    { name: "chromium", testDir: "browser", grepInvert: SLOW },
    { name: "slow", testDir: "browser", grep: SLOW },
    { name: "hosts", testDir: "hosts", timeout: 900_000 },
  ],
});
