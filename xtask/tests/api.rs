//! Holds the public API to its listing.

#[test]
fn the_public_api_is_the_listed_one() {
    xtask::api::run(xtask::fixtures::Goldens::Check).unwrap();
}
