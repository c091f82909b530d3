// Calls the program's own engine, which the page holds as WebAssembly: src/engine/play/exports.h.
import { byId } from './dom.js';
import { say } from './words.js';

/**
 * @typedef {Record<string, (...values: number[]) => number>} EngineFunctions
 * @typedef {{functions: EngineFunctions, memory: WebAssembly.Memory}} Engine
 */

/** @type {Promise<Engine> | undefined} */
let engineLoading;

async function instantiateEngine() {
  const text = atob(byId('engine').textContent || '');
  const bytes = new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
  // The C library asks for a few system calls, by names that differ with its version. None is made.
  const system = new Proxy({}, { get: () => () => 0 });
  const { instance } = await WebAssembly.instantiate(bytes, { wasi_snapshot_preview1: system });
  const functions = /** @type {EngineFunctions} */ (instance.exports);
  functions._initialize();
  return { functions, memory: /** @type {WebAssembly.Memory} */ (instance.exports.memory) };
}

/**
 * The first use waits a moment for the engine to be compiled.
 * @param {(engine: Engine) => unknown} use
 * @param {(text: string) => void} refuse is told if the browser cannot run it
 */
export function withEngine(use, refuse) {
  engineLoading = engineLoading || instantiateEngine();
  engineLoading.then(use, () => refuse(say('no_engine')));
}

/**
 * @param {Engine} engine
 * @param {string} text
 */
function copyIn({ functions, memory }, text) {
  const bytes = new TextEncoder().encode(`${text}\0`);
  const address = functions.malloc(bytes.length);
  new Uint8Array(memory.buffer).set(bytes, address);
  return address;
}

/**
 * @param {Engine} engine
 * @param {string} name
 * @param {...(string | number)} values
 * @returns {any} its answer, parsed
 */
export function callEngine(engine, name, ...values) {
  const { functions, memory } = engine;
  const passed = values.map((value) => (typeof value === 'string' ? copyIn(engine, value) : value));
  const answer = functions[name](...passed);
  for (const address of passed.filter((_, at) => typeof values[at] === 'string'))
    functions.free(address);
  if (!answer) throw new Error(`${name} refused ${values.join(' ')}`);
  const bytes = new Uint8Array(memory.buffer, answer);
  const json = new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  functions.free(answer);
  return JSON.parse(json);
}
