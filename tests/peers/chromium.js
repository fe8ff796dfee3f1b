import puppeteer from "puppeteer-core";

/** Debian's Chromium, headless. */
export const launchChromium = () =>
  puppeteer.launch({
    executablePath: "/usr/bin/chromium",
    pipe: true,
    // CI runs as root, with no GPU.
    args: [
      "--no-sandbox",
      "--use-angle=swiftshader",
      "--enable-unsafe-swiftshader",
      "--disable-background-networking",
    ],
  });
