//! Room codes that are easy to read out and safe to show a class.

use rand::RngExt;

use crate::Rng;

/// Without vowels a code spells no word. L and V are left out because they look like I and U.
const LETTERS: &[u8] = b"BCDFGHJKMNPQRSTWXZ";

/// These read as rude even without their vowels.
const RUDE: &[&str] = &[
    "BDSM", "BJ", "BTCH", "CCK", "CNT", "CRP", "DCK", "DMN", "FCK", "FFS", "FG", "FK", "GTF", "HH",
    "JZZ", "KKK", "KMS", "KNT", "MF", "NGG", "NGR", "NSFW", "NZ", "PHK", "PNS", "PRN", "RTRD",
    "SCK", "SHT", "SPZ", "SS", "STD", "STF", "SX", "TTS", "TWT", "WNK", "WTF", "XXX",
];

const LISTED_LETTERS: usize = 4;

/// This many letters hold about 57 bits, which is too many to guess.
const PRIVATE_LETTERS: usize = 14;

/// A random code. It gets longer with `taken`, the number of earlier tries that were in use.
pub fn room_code(private: bool, taken: usize, rng: &mut Rng) -> String {
    let length = if private { PRIVATE_LETTERS } else { LISTED_LETTERS + taken / 2 };
    loop {
        let letter = |_| char::from(LETTERS[rng.random_range(0..LETTERS.len())]);
        let code: String = (0..length).map(letter).collect();
        if !RUDE.iter().any(|rude| code.contains(rude)) {
            return code;
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;

    #[test]
    fn codes_have_no_vowels_look_alikes_or_rude_strings() {
        let mut rng = Rng::seed_from_u64(1);
        for _ in 0..20_000 {
            let code = room_code(false, 0, &mut rng);
            assert_eq!(code.len(), 4);
            assert!(!code.contains(|c| "AEIOUYLV01".contains(c)), "{code}");
            assert!(["FCK", "KKK", "WTF", "SHT"].iter().all(|rude| !code.contains(rude)), "{code}");
        }
    }

    #[test]
    fn codes_are_longer_when_crowded_or_private() {
        let mut rng = Rng::seed_from_u64(1);
        assert_eq!(room_code(false, 2, &mut rng).len(), 5);
        assert_eq!(room_code(true, 0, &mut rng).len(), 14);
    }
}
