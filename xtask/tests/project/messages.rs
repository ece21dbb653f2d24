//! Every message exists in both languages with the same arguments, and every lookup finds one.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use regex_lite::Regex;

use crate::{files, root};

const CRATES: [&str; 4] = ["core", "cli", "tui", "gui"];

/// What a message needs: its variables, and the messages that it quotes.
#[derive(Clone, Debug, Default)]
struct Needs {
    variables: BTreeSet<String>,
    quoted: BTreeSet<String>,
}

type Catalog = BTreeMap<String, Needs>;

impl Needs {
    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.add_expression(expression);
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&str>) {
        let inline = match expression {
            Expression::Inline(inline) => inline,
            Expression::Select { selector, variants } => {
                variants.iter().for_each(|variant| self.add_pattern(&variant.value));
                selector
            }
        };
        match inline {
            InlineExpression::VariableReference { id } => {
                self.variables.insert(id.name.into());
            }
            InlineExpression::MessageReference { id, .. } => {
                self.quoted.insert(id.name.into());
            }
            InlineExpression::Placeable { expression } => self.add_expression(expression),
            _ => {}
        }
    }
}

fn catalog(krate: &str, language: &str) -> Catalog {
    let mut catalog = Catalog::new();
    for path in files(&root().join("crates").join(krate).join("locales").join(language), "ftl") {
        let source = fs::read_to_string(&path).unwrap();
        let resource = fluent_syntax::parser::parse(source.as_str());
        let resource =
            resource.unwrap_or_else(|(_, errors)| panic!("{}: {errors:?}", path.display()));
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let mut needs = Needs::default();
            needs.add_pattern(&message.value.unwrap());
            let earlier = catalog.insert(message.id.name.into(), needs);
            assert!(earlier.is_none(), "{krate} has {} twice", message.id.name);
        }
    }
    catalog
}

/// The variables of message `id` and of those it quotes, or `None` if one of them is missing.
fn variables(catalog: &Catalog, id: &str) -> Option<BTreeSet<String>> {
    let needs = catalog.get(id)?;
    let mut all = needs.variables.clone();
    for quoted in &needs.quoted {
        all.extend(variables(catalog, quoted)?);
    }
    Some(all)
}

/// Each `tr!` in a crate: the message's id and the names of the arguments given.
fn lookups(krate: &str) -> Vec<(String, BTreeSet<String>)> {
    let call = Regex::new(r#"tr!\(\s*[^"]*?,\s*"([a-z0-9-]+)""#).unwrap();
    let argument = Regex::new(r",\s*(\w+) =[^=]").unwrap();
    let mut found = Vec::new();
    for path in files(&root().join("crates").join(krate).join("src"), "rs") {
        let source = fs::read_to_string(path).unwrap();
        for call in call.captures_iter(&source) {
            let arguments = outermost(&source[call.get(0).unwrap().end()..]);
            found.push((
                call[1].into(),
                argument.captures_iter(&arguments).map(|name| name[1].into()).collect(),
            ));
        }
    }
    found
}

/// The text up to the bracket that closes a call, less whatever is in brackets of its own.
fn outermost(text: &str) -> String {
    let mut depth = 0;
    let with_depth = text.chars().map(|sign| {
        depth += i32::from("([{".contains(sign)) - i32::from(")]}".contains(sign));
        (sign, depth)
    });
    with_depth
        .take_while(|&(_, depth)| depth >= 0)
        .filter(|&(_, depth)| depth == 0)
        .map(|(sign, _)| sign)
        .collect()
}

#[track_caller]
fn assert_none(faults: &[String]) {
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn english_and_spanish_have_the_same_messages() {
    let mut faults = Vec::new();
    for krate in CRATES {
        let (english, spanish) = (catalog(krate, "en"), catalog(krate, "es"));
        let missing = |from: &Catalog, other: &Catalog, language: &str| -> Vec<String> {
            let ids = other.keys().filter(|id| variables(from, id).is_none());
            ids.map(|id| format!("{krate}: {id}, or a message it quotes, is missing in {language}"))
                .collect()
        };
        faults.extend(missing(&english, &spanish, "English"));
        faults.extend(missing(&spanish, &english, "Spanish"));
    }
    assert_none(&faults);
}

#[test]
fn every_lookup_finds_its_message_and_gives_the_arguments_that_it_needs() {
    let mut faults = Vec::new();
    for krate in CRATES {
        let catalogs =
            ["en", "es"].map(|language| [catalog(krate, language), catalog("core", language)]);
        for (id, given) in lookups(krate) {
            let needed = catalogs
                .each_ref()
                .map(|both| both.iter().find_map(|catalog| variables(catalog, &id)));
            // One language may need a count, for its grammar, that the other does not.
            match needed {
                [Some(english), Some(spanish)] if &english | &spanish == given => {}
                _ => faults.push(format!("{krate}: {id} is given {given:?} and needs {needed:?}")),
            }
        }
    }
    assert_none(&faults);
}

#[test]
fn every_message_is_used() {
    let mut faults = Vec::new();
    for krate in CRATES {
        let users = if krate == "core" { &CRATES[..] } else { &[krate] };
        let mut used: BTreeSet<String> =
            users.iter().flat_map(|user| lookups(user)).map(|(id, _)| id).collect();
        let english = catalog(krate, "en");
        used.extend(english.values().flat_map(|needs| needs.quoted.clone()));
        // The help finds these by the names of commands and arguments.
        let is_help = |id: &str| id.starts_with("about-") || id.starts_with("arg-");
        let unused = english.keys().filter(|id| !used.contains(*id) && !is_help(id));
        faults.extend(unused.map(|id| format!("{krate}: nothing uses {id}")));
    }
    assert_none(&faults);
}
