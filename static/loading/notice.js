// Keeps the notice up until the page has drawn, and loads the page again if one of its files is lost.
// It is ES5, so that a browser too old for the rest can say so.

(function () {
  var TICK_MS = 500;
  var QUIET_MS = 6000;
  var LONGEST_WAIT_MS = 15000;
  var notice = document.getElementById("loading");
  var anyway = document.getElementById("loading-anyway");
  var hasFiles = false;
  var hasDrawn = false;
  var isReloading = false;
  var filesSeen = 0;
  var quietMs = 0;

  // The newest things that the pages rely on. Between them they turn away every browser older than those named.
  function isRecent() {
    try {
      return Boolean(
        [].findLast && AbortSignal.timeout && window.HTMLDialogElement &&
        CSS.supports("selector(:has(a))") && CSS.supports("height", "1dvh") && CSS.supports("width", "1cqw")
      );
    } catch (error) {
      return false;
    }
  }

  function say(name) {
    ["waiting", "trying", "old"].forEach(function (each) {
      notice.querySelector("#loading-" + each).hidden = each !== name;
    });
  }

  function dismiss() {
    if (notice.parentNode) notice.parentNode.removeChild(notice);
  }

  // How many reloads in a row there have been. Each waits longer, so that a full room does not swamp the server.
  function reloads(count) {
    try {
      if (count !== undefined) sessionStorage.setItem("reloads", count);
      return Number(sessionStorage.getItem("reloads"));
    } catch (error) {
      return 2;
    }
  }

  // A reload with no server to answer it would leave the browser's own error page, which does not try again.
  function reloadOnceAnswered() {
    var probe = new XMLHttpRequest();
    probe.open("HEAD", "/");
    probe.timeout = QUIET_MS;
    probe.onloadend = function () {
      if (probe.status === 200) location.reload();
      // The reload may be lost too.
      setTimeout(reloadOnceAnswered, probe.status === 200 ? LONGEST_WAIT_MS : 1000 + 1000 * Math.random());
    };
    probe.send();
  }

  function reload() {
    if (isReloading) return;
    isReloading = true;
    say("trying");
    var wait = Math.min(300 * Math.pow(2, reloads()), LONGEST_WAIT_MS);
    reloads(reloads() + 1);
    setTimeout(reloadOnceAnswered, wait * (0.5 + Math.random()));
  }

  // A slow network is left alone for as long as files keep coming.
  function watch() {
    if (hasDrawn) return;
    var files = hasFiles ? filesSeen : performance.getEntriesByType("resource").length;
    quietMs = files === filesSeen ? quietMs + TICK_MS : 0;
    filesSeen = files;
    if (quietMs >= QUIET_MS) say("trying");
    if (!hasFiles && quietMs >= QUIET_MS * (1 + reloads())) reload();
    setTimeout(watch, TICK_MS);
  }

  function onError(event) {
    var source = event.filename || event.target.src || (event.target.rel === "stylesheet" && event.target.href);
    // An extension's errors, or those of an app's built-in browser, are not ours.
    if (!hasDrawn && /\/static\//.test(source)) reload();
  }

  if (!isRecent()) {
    say("old");
    anyway.onclick = dismiss;
    document.addEventListener("page-drawn", function () {
      anyway.hidden = false;
    });
    return;
  }
  window.addEventListener("error", onError, true);
  document.addEventListener("DOMContentLoaded", function () {
    // A page that was cut short lacks what it ends with.
    hasFiles = Boolean(document.querySelector("script[src], #given"));
  });
  document.addEventListener("page-outdated", reload);
  document.addEventListener("page-drawn", function () {
    if (isReloading) return;
    hasDrawn = true;
    reloads(0);
    dismiss();
  });
  watch();
})();
