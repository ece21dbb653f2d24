//! Playing through a pack.

use crate::sandbox::Sandbox;

#[test]
fn a_win_leads_to_the_next_map_of_a_text_of_share_codes() {
    let sandbox = Sandbox::new();
    let described = "BM2-0103A1JNV8C5T20S3FCNSJ0X38CMG3283MCNP6R83SDXTKY420G9CXVM68";
    sandbox.write("week.txt", format!("Monday: BM1-0102G13F73Q0P\nTuesday: {described}\n"));
    let said = sandbox.run("--map week.txt", "2 1\n2 3\nnext\n").stdout;
    let (_, afterwards) = said.split_once("Next: Tuesday.").expect("the ending names it");
    assert!(afterwards.contains("What does the 1 tell you?"), "{said}");
}
