import { startEngine } from "../engine/full.js";
import { setEngine } from "./call.js";

/** Starts the engine. Calling it again is harmless. */
export async function init() {
  setEngine(await startEngine());
}
