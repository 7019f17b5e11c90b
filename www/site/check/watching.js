// Opening a file so that it can be read again whenever it changes.

import { chooseFile } from "../widgets.js";

/** Browsers do not yet tell a page that a file has changed, so it has to look. */
const LOOK_EVERY_MS = 400;

/** @typedef {{ showOpenFilePicker?: () => Promise<FileSystemFileHandle[]> }} Picker */

/** Lets the user choose a file. Only Chromium gives a handle, and only to a secure page.
 * @param {(file: File, handle?: FileSystemFileHandle) => void} onFile */
export async function chooseWatchable(onFile) {
  const picker = /** @type {Picker} */ (window);
  if (!picker.showOpenFilePicker) return chooseFile(onFile);
  try {
    const [handle] = await picker.showOpenFilePicker();
    onFile(await handle.getFile(), handle);
  } catch (thrown) {
    if (Object(thrown).name !== "AbortError") chooseFile(onFile);
  }
}

/** The handle of a file that is being dropped, if the browser gives one.
 * @param {DragEvent} event
 * @returns {Promise<FileSystemFileHandle | undefined>} */
export async function droppedHandle({ dataTransfer }) {
  const handle = isSecureContext && Object(dataTransfer?.items[0]).getAsFileSystemHandle;
  return (handle && (await handle.call(dataTransfer?.items[0]))) || undefined;
}

/**
 * Reports each later version of a file, once it has stopped changing. Returns a way to stop.
 * @param {FileSystemFileHandle} handle
 * @param {File} first
 * @param {(file: File) => void} onChange
 */
export function watchFile(handle, first, onChange) {
  /** @param {File} file */
  const versionOf = (file) => `${file.lastModified} ${file.size}`;
  let [reported, seen] = [versionOf(first), versionOf(first)];
  let isStopped = false;
  const timer = setInterval(async () => {
    // A build may delete the file before it writes it again.
    const file = await handle.getFile().catch(() => undefined);
    if (!file || isStopped) return;
    const isSettled = seen === versionOf(file);
    seen = versionOf(file);
    if (!isSettled || seen === reported) return;
    reported = seen;
    onChange(file);
  }, LOOK_EVERY_MS);
  return () => {
    isStopped = true;
    clearInterval(timer);
  };
}
