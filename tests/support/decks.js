export { SAMPLE } from "../../www/site/deal/examples.js";

export const SAMPLE_LINE = " 22  0 68  0 14";
/** The sample in a link of format 1. People have stored such links, so it must always open. */
export const SAMPLE_DECK = "jobZqBGueCivsdmWlDrhAKOxJNRLfPXnaFYHITczUyStkVwMgpQE";
