// A link for another device, and its QR code. The server writes both, since it knows which of its
// addresses others can reach.

import { api, password } from "../wire/api.js";
import { button } from "./controls.js";
import { h } from "./dom.js";
import { notify, openDialog, redraw } from "./shell.js";

const RETRY_MS = 3000;

export class Invitation {
  #link;
  #qrImage = "";
  #path;
  #isFetching = false;

  /**
   * @param {string} path
   * @param {Record<string, string>} secrets They go in the link's fragment, with any password.
   */
  constructor(path, secrets = {}) {
    const fragment = Object.entries({ ...secrets, password: password() }).filter(
      ([, value]) => value,
    );
    const pairs = fragment.map(([name, value]) => `${name}=${encodeURIComponent(value ?? "")}`);
    this.#path = pairs.length ? `${path}#${pairs.join("&")}` : path;
    this.#link = location.origin + this.#path;
  }

  /** Without an answer the link is still good, and only the picture is missing for now. */
  async #fetch() {
    if (this.#qrImage || this.#isFetching) return;
    this.#isFetching = true;
    try {
      /** @type {{link: string, qr: string}} */
      const { link, qr } = await api("link", { body: { path: this.#path } });
      [this.#link, this.#qrImage] = [link, `data:image/svg+xml,${encodeURIComponent(qr)}`];
    } catch {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
    this.#isFetching = false;
    redraw();
  }

  /** Shortens the link to what someone would type. */
  get address() {
    return this.#link.replace(/^http:\/\/|\/?(#.*)?$/g, "");
  }

  qr() {
    this.#fetch();
    return h(
      "div.qr",
      this.#qrImage && h("img", { src: this.#qrImage, alt: "QR code of the link" }),
    );
  }

  linkField() {
    this.#fetch();
    const input = h("input", { readonly: true, "aria-label": "Link", value: this.#link });
    return h("div.inline.link", input, button("Copy", copyLink));
  }
}

/** @type {(title: string, path: string) => void} */
export function openInvitation(title, path) {
  const invitation = new Invitation(path);
  openDialog(title, () => [invitation.qr(), invitation.linkField()]);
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
