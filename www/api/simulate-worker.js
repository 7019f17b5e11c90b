// The script of one worker of `simulate`.

import * as engine from "#build/full/engine.js";
import { withOptions } from "../engine/options.js";
import { answer } from "../engine/threads.js";

/** @import { Job } from "./simulate-pool.js" */

/** @type {engine.Lab | undefined} */
let lab;

answer(
  (/** @type {{ module: WebAssembly.Module, job: Job, first: number, end: number }} */ task) => {
    engine.initSync({ module: task.module });
    lab ??= withOptions(
      engine,
      task.job.attributes,
      (options) => new engine.Lab(options, task.job.versus),
    );
    lab.run(task.first, task.end, Infinity, () => {});
    return lab.take();
  },
);
