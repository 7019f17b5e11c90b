// Turns `locales/` into modules. A new language is a new folder, and nothing else.

import { readdirSync } from "node:fs";
import { dataModule, read } from "./bundle.js";

export const LANGUAGES = readdirSync("locales");

const GAMES = ["ordinary-hearts", "bridge"];

/** Each module's files. A tool's sentences load with the tool. */
const MODULES = {
  table: ["table", ...GAMES, "reader"],
  site: ["table", ...GAMES, "reader", "engine", "site"],
  learn: ["learn"],
  code: ["code"],
  tools: ["tools"],
  lab: ["lab"],
  check: ["check"],
  api: ["table", ...GAMES, "reader", "engine"],
};

/** @param {string} language
 * @param {string[]} files */
function templates(language, files) {
  const present = readdirSync(`locales/${language}`);
  const paths = files.filter((file) => present.includes(`${file}.json`));
  return Object.assign(
    {},
    ...paths.map((file) => JSON.parse(read(`locales/${language}/${file}.json`))),
  );
}

export function buildLocales() {
  for (const [name, files] of Object.entries(MODULES)) {
    const languages = name === "api" ? ["en"] : LANGUAGES;
    const locales = Object.fromEntries(
      languages.map((language) => [language, templates(language, files)]),
    );
    dataModule(`build/locales/${name}.js`, "Record<string, Record<string, string>>", locales);
  }
}
