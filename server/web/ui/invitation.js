// A link for another device, and its QR code. The server writes both, since it knows which of its
// addresses others can reach.

import { api, password } from "../wire/api.js";
import { button } from "./controls.js";
import { h } from "./dom.js";
import { notify, openDialog, redraw } from "./shell.js";

const RETRY_MS = 3000;

export class Invitation {
  #link;
  #svg = "";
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
    if (this.#svg || this.#isFetching) return;
    this.#isFetching = true;
    try {
      /** @type {{link: string, qr: string}} */
      const { link, qr } = await api("link", { body: { path: this.#path } });
      [this.#link, this.#svg] = [link, qr];
    } catch {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
    this.#isFetching = false;
    redraw();
  }

  get address() {
    return typedAddress(this.#link);
  }

  qr() {
    this.#fetch();
    return qrImage(this.#svg);
  }

  linkField() {
    this.#fetch();
    const input = h("input", { readonly: true, "aria-label": "Link", value: this.#link });
    return h("div.inline.link", input, button("Copy", copyLink));
  }
}

/** Shortens a link to what someone would type. @param {string} link */
export const typedAddress = (link) => link.replace(/^http:\/\/|\/?(#.*)?$/g, "");

/** It keeps its place while there is no picture yet. @param {string} svg */
export function qrImage(svg) {
  const src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  return h("div.qr", svg && h("img", { src, alt: "QR code of the link" }));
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
