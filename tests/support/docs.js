import { readdirSync, readFileSync } from "node:fs";

export const PAGES = [
  "README.md",
  "README.zh.md",
  ...readdirSync("docs").map((file) => `docs/${file}`),
].filter((file) => file.endsWith(".md"));

export const read = (page) => readFileSync(page, "utf8");

/** The contents of a page's fenced blocks in one language. */
export const blocks = (page, language) =>
  [...read(page).matchAll(/^```(\w*)\n(.*?)^```/gms)]
    .filter((block) => block[1] === language)
    .map((block) => block[2]);
