interface Window {
  watched: import("./watch.js").Watched;
}
