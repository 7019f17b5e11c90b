export { SAMPLE } from "../../www/site/deal/examples.js";

export const SAMPLE_LINE = " 22  0 68  0 14";
