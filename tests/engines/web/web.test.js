// One program, so that the suites share one browser.
import { after, describe } from "node:test";

import { stopBrowser } from "./browser.js";
import { pageSuite } from "./page_suite.js";
import { pixiSuite } from "./pixi_suite.js";
import { runtimeSuite } from "./runtime_suite.js";

describe("in Chromium", () => {
  after(stopBrowser);
  describe("the runtime", runtimeSuite);
  describe("the dress-up page", pageSuite);
  describe("PixiJS", pixiSuite);
});
