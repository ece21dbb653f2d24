//! A crate's top-level modules form one order: none uses another that leads back to it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use regex_lite::Regex;

use crate::{files, root};

/// For each module, the others that it uses.
type Uses = BTreeMap<String, BTreeSet<String>>;

#[test]
fn no_crates_modules_form_a_circle() {
    ["core", "cli", "tui", "gui"].into_iter().for_each(assert_no_circle);
}

#[test]
fn a_circle_is_found_however_its_paths_are_written() {
    let tangled = |back: (&str, &str)| {
        let sources =
            [("a/mod.rs", "use crate::{x::{Y, d}, b::B};"), ("b.rs", "crate::c::f()"), back];
        circle(&uses(sources.map(|(path, source)| (path.into(), source.into())))).join(" ")
    };
    assert_eq!(tangled(("c/mod.rs", "use super::a::A;")), "a b c a");
    assert_eq!(tangled(("c/inner.rs", "use super::super::{\n    b,\n};")), "b c b");
    assert_eq!(tangled(("c/inner.rs", "use super::a; // crate::a")), "");
    assert_eq!(tangled(("d.rs", "use crate::a;")), "");
}

fn assert_no_circle(krate: &str) {
    let src = root().join("crates").join(krate).join("src");
    let uses = uses(files(&src, "rs").into_iter().map(|path| {
        let name = path.strip_prefix(&src).unwrap().display().to_string().replace('\\', "/");
        (name, fs::read_to_string(path).unwrap())
    }));
    assert!(uses.values().flatten().any(|used| uses.contains_key(used)), "nothing was read");
    let circle = circle(&uses);
    assert!(circle.is_empty(), "in {krate}, {}", circle.join(" uses "));
}

/// Reads source files, each with its path below `src`.
fn uses(sources: impl IntoIterator<Item = (String, String)>) -> Uses {
    let comment = Regex::new("//.*").unwrap();
    let mut uses = Uses::new();
    for (path, source) in sources {
        let path = path.trim_end_matches(".rs").trim_end_matches("/mod");
        let module = path.split('/').next().unwrap();
        let code = comment.replace_all(&source, "");
        let from_root = ["crate::".into(), "super::".repeat(path.split('/').count())];
        let paths = from_root.iter().flat_map(|prefix: &String| code.split(prefix).skip(1));
        let others = paths.flat_map(first_names).filter(|name| name != module);
        uses.entry(module.into()).or_default().extend(others);
    }
    uses
}

/// The name that `path` begins with or, if it begins with braces, that of each path inside them.
fn first_names(path: &str) -> Vec<String> {
    let name = |path: &str| {
        path.trim_start().chars().take_while(|&c| c.is_alphanumeric() || c == '_').collect()
    };
    let (mut names, mut depth) = (vec![name(path)], 0);
    for (index, c) in path.char_indices() {
        depth += i32::from(c == '{') - i32::from(c == '}');
        match (depth, c) {
            (..=0, _) => break,
            (1, '{' | ',') => names.push(name(&path[index + 1..])),
            _ => {}
        }
    }
    names
}

/// Modules of which each uses the next and the last is the first again, or none.
fn circle(uses: &Uses) -> Vec<&str> {
    let mut left: BTreeSet<&str> = uses.keys().map(String::as_str).collect();
    let next = |module: &str, left: &BTreeSet<&str>| {
        uses[module].iter().map(String::as_str).find(|used| left.contains(used))
    };
    while let Some(&lowest) = left.iter().find(|module| next(module, &left).is_none()) {
        left.remove(lowest);
    }
    // Each module that is left uses another, so a walk among them comes round.
    let mut walk = Vec::new();
    for module in std::iter::successors(left.first().copied(), |module| next(module, &left)) {
        let earlier = walk.iter().position(|&seen| seen == module);
        walk.push(module);
        if let Some(start) = earlier {
            return walk.split_off(start);
        }
    }
    walk
}
