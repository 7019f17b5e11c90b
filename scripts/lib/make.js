import { installPackages, rustEnvironment } from "./setup.js";

/** Sets up whatever is missing, and builds everything but the package's types. */
export async function make() {
  await installPackages();
  const toolchain = await rustEnvironment();
  // These import packages, so they cannot load any sooner.
  const { buildEngines } = await import("./engine.js");
  const { buildProducts } = await import("./products.js");
  const { buildTypes } = await import("./types.js");
  await buildEngines(toolchain);
  await buildProducts();
  return { toolchain, buildTypes };
}
