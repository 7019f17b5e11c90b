export function showRules() {}
