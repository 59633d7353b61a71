// The desk's first tab: the QR code and its poster, the projector, and why nobody can join.

import { load, save } from "../storage.js";
import { button, openPrompt } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { qrImage, typedAddress } from "../ui/invitation.js";
import { redraw } from "../ui/shell.js";
import { joined, plural } from "../ui/text.js";
import { upkeep } from "./upkeep.js";
/** @import { Child } from "../ui/dom.js" */
/** @import { JoinLink, Overview } from "./admin.js" */

const CHOSEN = "turnhall.desk.address";
const WIFI = "turnhall.desk.wifi";

const CHECKS = [
  [
    "The same Wi-Fi.",
    "The phones and this computer must be on one network. Turn off a phone's mobile data and any VPN, and try again.",
  ],
  [
    "The firewall.",
    "On Windows, open Windows Security, Firewall & network protection, Allow an app through firewall, and tick both Private and Public for turnhall-server. On a Mac, open System Settings, Network, Firewall, Options, and allow turnhall-server.",
  ],
  [
    "Guest Wi-Fi.",
    "Many school, guest and café networks keep their devices apart, and no setting here can change that. Put everyone on a hotspot or a router of your own. It needs no internet.",
  ],
  ["Sleep.", "Keep this computer plugged in and awake, with its lid open."],
];

export class Joining {
  /** The overview has all that it shows. */
  async refresh() {}

  /** The link that the host has chosen, while the server still offers it.
   * @type {(overview: Overview) => JoinLink | undefined} */
  chosen = ({ links }) =>
    links.find(({ link }) => typedAddress(link) === load("localStorage", CHOSEN)) ?? links[0];

  /** A link to one of the server's pages. Opened at the chosen address, its QR codes have that address.
   * @type {(overview: Overview, label: string, path: string, props?: object) => Child} */
  linkTo(overview, label, path, props) {
    const chosen = this.chosen(overview);
    const url = chosen && chosen !== overview.links[0] ? new URL(chosen.link) : null;
    const href = url ? url.origin + path + url.hash : path;
    return h("a.button", { href, target: "_blank", ...props }, label);
  }

  /** @param {Overview} overview */
  view(overview) {
    const chosen = this.chosen(overview);
    const { devices, online, password } = overview;
    const status = devices
      ? `${plural(devices, "other device")} ${devices === 1 ? "has" : "have"} connected. ${plural(online, "player")} online now.`
      : "No other device has connected yet.";
    return [
      h(
        "section.card.join-card",
        chosen && qrImage(chosen.qr),
        h(
          "div.stack",
          h(
            "h2",
            chosen ? "Players scan this, or type" : "Only this computer can reach the server",
          ),
          chosen && h("p.address", typedAddress(chosen.link)),
          password && h("p", "The code includes the password, ", h("strong", password)),
          h("p", { role: "status" }, status),
          h(
            "div.actions",
            this.linkTo(overview, "Open the projector", "/screen", { class: "primary" }),
            chosen && button("Print a poster", printPoster),
            this.linkTo(overview, "Host a tournament", "/?tournament"),
            this.linkTo(overview, "Play, or open a room", "/"),
          ),
        ),
      ),
      this.#help(overview),
      upkeep(overview, chosen),
    ];
  }

  /** @param {Overview} overview */
  #help(overview) {
    const { links, listening, devices } = overview;
    /** @param {JoinLink} it */
    const choice = (it) => {
      const onchange = () => {
        save("localStorage", CHOSEN, typedAddress(it.link));
        redraw();
      };
      const checked = it === this.chosen(overview);
      const label = joined([typedAddress(it.link), it.network]);
      return h(
        "label.checkbox",
        h("input", { type: "radio", name: "at", checked, onchange }),
        label,
      );
    };
    const finding = !links.length
      ? /^(127\.|\[::1\])/.test(listening)
        ? `The server listens only on ${listening}. Start it again without --listen.`
        : "This computer is on no network. Connect it to the Wi-Fi, and the code appears here."
      : devices
        ? "Another device has got through, so this computer is set up rightly. Check the phone that fails."
        : "Nothing has reached the server from another device. Scan the code with your own phone, and check these in turn.";
    return h(
      "details.card.help",
      { open: !links.length },
      h("summary", "Why can nobody join?"),
      h(
        "div.stack",
        h("p", finding),
        links.length > 0 &&
          h(
            "fieldset",
            h(
              "legend",
              h("strong", "The address. "),
              links.length > 1
                ? "This computer has several. Choose the one on the players' network, and the code changes."
                : "This is the one in use.",
            ),
            links.map(choice),
          ),
        links.length > 0 && CHECKS.map(([what, how]) => h("p", h("strong", what), " ", how)),
      ),
    );
  }

  /** It is all that the page shows on paper, and is not shown on a screen. @param {Overview} overview */
  poster(overview) {
    const [chosen, wifi] = [this.chosen(overview), load("localStorage", WIFI)];
    if (!chosen) return null;
    return h(
      "section.poster",
      h("h1", "Come and play"),
      h("p", "1. Join ", wifi ? ["the Wi-Fi ", h("strong", wifi)] : "the host's Wi-Fi"),
      h("p", "2. Scan this with your phone's camera"),
      qrImage(chosen.qr),
      h("p", "or open a browser and type"),
      h("p.address", typedAddress(chosen.link)),
      overview.password && h("p", "The password is ", h("strong", overview.password)),
    );
  }
}

function printPoster() {
  const input = { required: false, initial: load("localStorage", WIFI) };
  const label = "The Wi-Fi's name, if the poster should give it";
  openPrompt({ title: "Print a poster", label, verb: "Print", input }, (wifi) => {
    save("localStorage", WIFI, wifi);
    // The dialog must close and the poster be drawn first.
    setTimeout(print);
    return true;
  });
}
