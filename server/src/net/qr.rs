//! QR codes, which take a phone to a link.

use qrcode::render::svg;
use qrcode::render::unicode::Dense1x2;
use qrcode::{EcLevel, QrCode};

/// This is black on white, from the part of the palette that themes leave alone.
const INK: &str = "\x1b[38;5;16;48;5;231m";
const RESET: &str = "\x1b[0m";

/// A link as a QR code.
pub struct Qr(QrCode);

impl Qr {
    /// Gives `None` if the link is too long for a QR code.
    pub fn new(link: &str) -> Option<Self> {
        // A screen has no smudges to correct for, and the lowest level gives the smallest code.
        QrCode::with_error_correction_level(link, EcLevel::L).ok().map(Self)
    }

    /// Lines of half blocks, margin included. Without colour they suit a dark background.
    pub fn lines(&self, colour: bool) -> Vec<String> {
        let mut renderer = self.0.render::<Dense1x2>();
        if !colour {
            renderer.dark_color(Dense1x2::Light).light_color(Dense1x2::Dark);
        }
        let (before, after) = if colour { (INK, RESET) } else { ("", "") };
        renderer.build().lines().map(|line| format!("{before}{line}{after}")).collect()
    }

    /// An `<svg>` element in black on white, margin included.
    pub fn svg(&self) -> String {
        let document = self.0.render::<svg::Color>().build();
        document[document.find("<svg").unwrap_or(0)..].to_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_brings_its_own_colours_and_a_light_margin() {
        let code = Qr::new("http://192.168.100.200:7878").unwrap();
        let lines = code.lines(true);
        assert_eq!(lines.len(), 17);
        assert_eq!(lines[0], format!("{INK}{}{RESET}", " ".repeat(33)));
        assert!(lines[2].starts_with(&format!("{INK}    █▀▀▀▀▀█ ")));
        assert!(code.lines(false)[2].starts_with("████ ▄▄▄▄▄ █"));
    }

    #[test]
    fn an_svg_is_black_on_white_with_four_modules_of_margin() {
        let svg = Qr::new("http://192.168.100.200:7878").unwrap().svg();
        assert!(svg.contains(r##"d="M0 0h264v264H0z" fill="#fff""##), "{svg}");
        assert!(svg.contains(r##"fill="#000" d="M32 32h8"##), "{svg}");
    }
}
