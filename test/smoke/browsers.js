/** Debian's WebKit and Firefox behind one small interface. */
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as nextLook } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';
import { aptInstall, canUseApt, findOnPath } from '../browser/support/chromium.js';

function need(programs, aptPackage) {
  if (!findOnPath(programs) && canUseApt()) aptInstall(aptPackage);
  const path = findOnPath(programs);
  if (!path) throw new Error(`The smoke run needs ${programs[0]}. On Debian, install ${aptPackage}.`);
  return path;
}

export async function startFirefox() {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: need(['firefox-esr', 'firefox'], 'firefox-esr'),
  });
  const page = await browser.newPage();
  await page.setViewport({ width: 390, height: 844 });
  return {
    go: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (expression) => page.evaluate(expression),
    click: (selector) => page.click(selector),
    screenshot: () => page.screenshot({ encoding: 'base64' }),
    stop: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

export async function startWebKit() {
  const driverPath = need(['WebKitWebDriver'], 'webkit2gtk-driver');
  const display = spawn(need(['Xvfb'], 'xvfb'), ['-displayfd', '1', '-nolisten', 'tcp'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const env = { ...process.env, DISPLAY: `:${String(await once(display.stdout, 'data')).trim()}` };
  const port = await freePort();
  const driver = spawn(driverPath, [`--port=${port}`], { env, stdio: 'ignore' });
  const kill = () => [driver, display].map((child) => child.kill());

  async function send(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error} ${value.message}`);
    return value;
  }

  try {
    while (driver.exitCode === null && !(await send('GET', '/status').catch(() => false)))
      await nextLook(100);
    const binary = execFileSync('find', ['/usr/lib', '/usr/libexec', '-name', 'MiniBrowser'], {
      encoding: 'utf8',
    }).split('\n')[0];
    const { sessionId } = await send('POST', '/session', {
      capabilities: { alwaysMatch: { 'webkitgtk:browserOptions': { binary, args: ['--automation'] } } },
    });
    const ask = (path, body = {}) => send('POST', `/session/${sessionId}/${path}`, body);
    await ask('window/rect', { width: 480, height: 900 });
    return {
      go: (url) => ask('url', { url }),
      reload: () => ask('refresh'),
      evaluate: (expression) => ask('execute/sync', { script: `return ${expression}`, args: [] }),
      click: async (selector) =>
        ask(
          `element/${Object.values(await ask('element', { using: 'css selector', value: selector }))[0]}/click`,
        ),
      screenshot: () => send('GET', `/session/${sessionId}/screenshot`),
      stop: () => send('DELETE', `/session/${sessionId}`).finally(kill),
    };
  } catch (error) {
    kill();
    throw error;
  }
}
