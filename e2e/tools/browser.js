/** @type {import("@playwright/test").LaunchOptions} */
export const launchOptions = {
  executablePath: process.env.CHROMIUM || undefined,
  args: ["--disable-gpu", "--disable-quic"],
};
