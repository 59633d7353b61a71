//! A server's password, from a link or from the keyboard.

use std::str::FromStr;

use percent_encoding::percent_decode_str;

use crate::terminal::ui::Failure;
use crate::terminal::ui::console::{can_ask, warn};

/// An argument may be a link, which can carry a password after its `#`.
#[derive(Clone)]
pub struct Pasted<T> {
    pub value: T,
    pub password: Option<String>,
}

impl<T: FromStr> FromStr for Pasted<T> {
    type Err = T::Err;

    fn from_str(text: &str) -> Result<Self, T::Err> {
        let password = in_fragment(text, "password");
        let password = password.map(|it| percent_decode_str(it).decode_utf8_lossy().into_owned());
        Ok(Self { value: text.parse()?, password })
    }
}

/// Finds a value in a link that ends like `#a=1&b=2`.
pub fn in_fragment<'a>(link: &'a str, name: &str) -> Option<&'a str> {
    let mut pairs = link.trim().split_once('#')?.1.split('&');
    pairs.find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
}

/// Prints `why` and asks without echo, if there is a person to ask.
pub fn ask(why: &str) -> Result<String, Failure> {
    if !can_ask() {
        return Err(format!("{why} Give it with --password or TURNHALL_PASSWORD.").into());
    }
    warn(why);
    rpassword::prompt_password("Password: ")
        .map_err(|error| format!("No password was given: {error}.").into())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Address;

    #[test]
    fn a_links_password_is_decoded_and_a_plus_stays_one() {
        let read = |text: &str| text.parse::<Pasted<Address>>().unwrap().password;
        assert_eq!(read("http://hall/#code=A&password=a%20b+%26%C3%A9").unwrap(), "a b+&é");
        assert_eq!(read("http://hall/?password=a#passwords=b"), None);
    }
}
