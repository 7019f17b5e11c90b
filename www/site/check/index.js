/** @param {HTMLElement} _panel */
export function mount(_panel) {}
