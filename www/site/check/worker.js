// The script of the worker that checks an answer, so that the page keeps responding.

import * as engine from "#build/full/engine.js";
import { withOptions } from "../../engine/options.js";
import { answer } from "../../engine/threads.js";

answer((/** @type {import("./run.js").Task} */ { module, input, output, played, ...asked }) => {
  engine.initSync({ module });
  return withOptions(engine, asked, (options) => options.check(input, output, played));
});
