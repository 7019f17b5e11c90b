// Turns `locales/` into modules. A new language is a new folder, and nothing else.

import { readdirSync, readFileSync } from "node:fs";
import { write } from "./shell.js";

export const LANGUAGES = readdirSync("locales");

/** Each module's files. A tool's sentences load with the tool. */
const MODULES = {
  table: ["table"],
  site: ["table", "engine", "site"],
  learn: ["learn"],
  tools: ["tools"],
  check: ["check"],
  api: ["table", "engine"],
};

/** @param {string} language
 * @param {string[]} files */
function templates(language, files) {
  const present = readdirSync(`locales/${language}`);
  const paths = files.filter((file) => present.includes(`${file}.json`));
  return Object.assign(
    {},
    ...paths.map((file) => JSON.parse(readFileSync(`locales/${language}/${file}.json`, "utf8"))),
  );
}

export function buildLocales() {
  for (const [name, files] of Object.entries(MODULES)) {
    const languages = name === "api" ? ["en"] : LANGUAGES;
    const locales = Object.fromEntries(
      languages.map((language) => [language, templates(language, files)]),
    );
    const type = "Record<string, Record<string, string>>";
    write(
      `build/locales/${name}.js`,
      `export default /** @type {${type}} */ (${JSON.stringify(locales)});\n`,
    );
  }
}
