// The script of one worker of a study.

import * as engine from "#build/full/engine.js";
import { answer } from "../engine/threads.js";
import { openLab } from "./study-job.js";

/** @type {engine.Lab | undefined} */
let lab;

answer((/** @type {import("./study-pool.js").Task} */ { module, job, first, end }) => {
  engine.initSync({ module });
  lab ??= openLab(engine, job);
  lab.run(first, end, Infinity, () => -1);
  return lab.take();
});
