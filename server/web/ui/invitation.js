// A link for another device, and its QR code. The server writes both, since it knows which of its
// addresses others can reach.

import { button } from "./controls.js";
import { h } from "./dom.js";
import { notify, redraw } from "./shell.js";

export class Invitation {
  #link;
  #picture = "";

  /** @param {string} path */
  constructor(path) {
    this.#link = location.origin + path;
    // Without an answer the link is still good, and only the picture is missing.
    this.#fetch(path).catch(() => {});
  }

  /** @param {string} path */
  async #fetch(path) {
    const headers = { "content-type": "application/json" };
    const response = await fetch("/api/link", {
      method: "POST",
      headers,
      body: JSON.stringify({ path }),
    });
    /** @type {{link: string, qr: string}} */
    const { link, qr } = await response.json();
    [this.#link, this.#picture] = [link, `data:image/svg+xml,${encodeURIComponent(qr)}`];
    redraw();
  }

  /** The link as someone would type it. */
  get address() {
    return this.#link.replace(/^http:\/\/|\/?(#.*)?$/g, "");
  }

  qr() {
    return h(
      "div.qr",
      {},
      this.#picture && h("img", { src: this.#picture, alt: "QR code of the link" }),
    );
  }

  linkField() {
    const input = h("input", { readonly: true, "aria-label": "Link", value: this.#link });
    return h("div.inline.link", {}, input, button("Copy", copyLink));
  }
}

/** The clipboard API is missing on a plain-http address, where this older way still works. */
function copyLink() {
  const input =
    document.querySelector("dialog .link input") ?? document.querySelector(".link input");
  if (!(input instanceof HTMLInputElement)) return;
  input.select();
  notify(
    document.execCommand("copy") ? "The link is copied." : "The link is selected: copy it now.",
  );
}
