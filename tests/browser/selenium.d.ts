// Selenium's published types lack these paths.

declare module "selenium-webdriver/http/index.js" {
  export * from "selenium-webdriver/http.js";
}

declare module "selenium-webdriver/net/portprober.js" {
  export function findFreePort(host: string): Promise<number>;
}
