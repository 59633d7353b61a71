// Says so if the browser lacks what the page needs, or the page fails before it has drawn anything. A
// browser that cannot read the other scripts must read this one, so it keeps to the oldest JavaScript.

function sayTooOld() {
  document.querySelectorAll("#app")[0].setAttribute("hidden", "");
  document.querySelectorAll("#too-old")[0].removeAttribute("hidden");
}

/** @param {ErrorEvent} event */
function noteError(event) {
  if (document.querySelector("#app > *")) return;
  // A script that cannot be read is an error of the page's, and one that cannot be fetched is its own.
  if (
    event.filename
      ? event.filename.indexOf(location.origin) === 0
      : event.target instanceof HTMLScriptElement
  )
    sayTooOld();
}

// Waiting for `load` would not do, since WebKit can send that before it runs a module.
window.addEventListener("error", noteError, true);
if (!("at" in Array.prototype && "HTMLDialogElement" in window)) sayTooOld();
