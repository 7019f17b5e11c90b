import { make } from "./lib/make.js";

const { buildTypes } = await make();
await buildTypes();
