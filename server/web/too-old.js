// Says so if the page has not started, or lacks what it needs. A browser that cannot read the other
// scripts must be able to read this one, so it keeps to the oldest JavaScript.

window.addEventListener("load", function () {
  if (document.querySelector("#app > *") && "HTMLDialogElement" in window) return;
  document.querySelectorAll("#app")[0].setAttribute("hidden", "");
  document.querySelectorAll("#too-old")[0].removeAttribute("hidden");
});
