import { make } from "./lib/make.js";

await make();
const { serve } = await import("./lib/server.js");
const { url } = await serve("dist", Number(process.env.PORT ?? 8181));
console.log(`\ntricktable is at ${url}\nPress Ctrl+C to stop.`);
