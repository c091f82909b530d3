// Calls to the server. Each brings the whole project, so the server may forget it at any time.
import { randomId } from './parts.js';

/** @typedef {import('./types.js').Progress} Progress */
/** @typedef {import('./types.js').Project} Project */
/** @typedef {import('./types.js').Reply} Reply */

/**
 * Hears how far a call is, a few times a second, and answers whether to cancel it.
 * @typedef {(progress: Progress) => boolean} Watcher
 */

const POLL_MILLISECONDS = 250;
const HEARTBEAT_MILLISECONDS = 60000;
const BASE64_GROWTH = 4 / 3;
const MEGABYTE = 1 << 20;
/** A proxy's answers for a server that is not there, and the server's own when it is busy. */
const PASSING = [502, 503];

/** The call may well succeed later. */
export class Unavailable extends Error {}

/** @param {string} message */
function failure(message) {
  const diagnostics = [{ isError: true, file: '', line: 0, key: '', message }];
  return { ok: false, cancelled: false, diagnostics };
}

export class Server {
  constructor() {
    this.headers = { 'Suguru-Page': randomId() };
    this.mostUpload = Infinity;
    addEventListener('pagehide', () => this.signal('leave'));
    // One that a launcher started stops when it no longer hears this.
    setInterval(() => this.signal('progress'), HEARTBEAT_MILLISECONDS);
  }

  /**
   * @param {string} path
   * @returns {Promise<Progress>}
   */
  signal(path) {
    return fetch(path, { method: 'POST', headers: this.headers, keepalive: true })
      .then((response) => response.json())
      .catch(() => ({}));
  }

  /**
   * Only one call may be under way. It throws nothing but Unavailable.
   * @param {{call: string, project?: Project, [name: string]: unknown}} request
   * @param {Watcher} [watcher]
   * @returns {Promise<Reply & Record<string, any>>}
   */
  async call(request, watcher) {
    const files = request.project ? request.project.files : [];
    const size = files.reduce((sum, file) => sum + file.data.length, String(request.data).length);
    if (size / BASE64_GROWTH > this.mostUpload)
      return failure(`the files are larger than the limit of ${this.mostUpload / MEGABYTE} MB; ` +
        (request.data ? 'unzip it, and open the spec with its files' : 'use smaller pictures'));
    /** @param {string[]} missing */
    const sending = (missing) => {
      const sent = files.map(({ name, stamp, data }) =>
        (missing.includes(stamp) ? { name, stamp, data } : { name, stamp }));
      return this.watched({ ...request, project: { ...request.project, files: sent } }, watcher);
    };
    let reply = await sending([]);
    if (reply.missing) reply = await sending(reply.missing);
    // The server has given our place to somebody else in between.
    return reply.missing ? sending(files.map((file) => file.stamp)) : reply;
  }

  /**
   * @param {object} request
   * @param {Watcher} [watcher]
   */
  async watched(request, watcher) {
    let isDone = false;
    const answer = this.post(request);
    const ended = answer.catch(() => null).then(() => (isDone = true));
    const pause = () => new Promise((resolve) => setTimeout(resolve, POLL_MILLISECONDS));
    // Each signal is waited for, so that a cancellation cannot arrive during the next call.
    for (let progress = {}; watcher && !isDone; ) {
      await Promise.race([ended, pause()]);
      if (!isDone) progress = await this.signal(watcher(progress) ? 'cancel' : 'progress');
    }
    return answer;
  }

  /**
   * @param {object} request
   * @returns {Promise<Reply & Record<string, any>>}
   */
  async post(request) {
    let response, body;
    try {
      const options = { method: 'POST', headers: this.headers, body: JSON.stringify(request) };
      response = await fetch('call', options);
      const isJson = response.headers.get('Content-Type') === 'application/json';
      if (response.ok && isJson) return await response.json();
      body = await response.blob();
    } catch (error) {
      throw new Unavailable('the server does not answer');
    }
    if (response.ok) return { ok: true, cancelled: false, diagnostics: [], blob: body };
    const isOurs = body.type.startsWith('text/plain');
    const why = isOurs ? await body.text() : `the server's proxy answers ${response.status}`;
    if (PASSING.includes(response.status) || response.status === 403) throw new Unavailable(why);
    return failure(why);
  }
}
