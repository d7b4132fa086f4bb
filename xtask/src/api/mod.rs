//! `cargo xtask api`: the public API of each library, as listings under `docs/api/`.
//!
//! It reads the source, not rustdoc's unstable JSON, so that any toolchain gives the same text.

mod items;

use std::{collections::BTreeSet, fs, path::Path};

use anyhow::{Context, Result, ensure};
use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};
use quote::ToTokens;
use similar::TextDiff;
use syn::{Item, UseTree};

use crate::fixtures::Goldens;
use items::is_public;

const LIBRARIES: [&str; 6] =
    ["board-core", "chess960", "chess-rules", "chess-pgn", "go-rules", "go-sgf"];

/// Compares each listing with the source, or rewrites it.
pub fn run(goldens: Goldens) -> Result<()> {
    let mut changed = Vec::new();
    for library in LIBRARIES {
        let path = crate::root().join(format!("docs/api/{library}.txt"));
        let stored = fs::read_to_string(&path).unwrap_or_default().replace("\r\n", "\n");
        let found = listing(&crate::root().join("crates").join(library).join("src"))?;
        if matches!(goldens, Goldens::Bless) {
            fs::write(&path, found)?;
        } else if found != stored {
            print!(
                "{}",
                TextDiff::from_lines(&stored, &found).unified_diff().header(library, "source")
            );
            changed.push(library);
        }
    }
    ensure!(
        changed.is_empty(),
        "the API of {changed:?} changed; if that is meant, run `cargo xtask api --bless`"
    );
    Ok(())
}

/// What a crate holds, and which names its public modules give out.
#[derive(Default)]
struct Source {
    items: Vec<(String, Item)>,
    exported: BTreeSet<String>,
    lines: BTreeSet<String>,
}

fn listing(folder: &Path) -> Result<String> {
    let mut source = Source::default();
    source.read(&folder.join("lib.rs"), folder, "", Reach::Public)?;
    let mut lines = source.lines.clone();
    for (module, item) in source.items.iter().filter(|(_, item)| !source.is_internal(item)) {
        lines.extend(
            items::describe(item, &source.exported)
                .into_iter()
                .map(|line| format!("{module}{line}")),
        );
    }
    Ok(lines.into_iter().map(|line| line + "\n").collect())
}

/// Empties every function: bodies promise nothing, and may use syntax that `syn` does not know.
fn without_bodies(tokens: TokenStream) -> TokenStream {
    let (mut after_fn, mut in_signature) = (false, false);
    let strip = |token: TokenTree| {
        in_signature |= after_fn && matches!(token, TokenTree::Ident(_));
        after_fn = matches!(&token, TokenTree::Ident(word) if word == "fn");
        in_signature &= !matches!(&token, TokenTree::Punct(sign) if sign.as_char() == ';');
        match token {
            TokenTree::Group(block) if block.delimiter() == Delimiter::Brace => {
                let is_body = std::mem::take(&mut in_signature);
                let inside =
                    if is_body { TokenStream::new() } else { without_bodies(block.stream()) };
                Group::new(Delimiter::Brace, inside).into()
            }
            other => other,
        }
    };
    tokens.into_iter().map(strip).collect()
}

#[derive(Clone, Copy, PartialEq)]
enum Reach {
    Public,
    Private,
}

impl Source {
    /// `module` is the nearest public module's path, and `folder` holds the file's submodules.
    fn read(&mut self, file: &Path, folder: &Path, module: &str, reach: Reach) -> Result<()> {
        let text = fs::read_to_string(file).with_context(|| file.display().to_string())?;
        let tokens = text.parse().map_err(|why| anyhow::anyhow!("{}: {why}", file.display()))?;
        let parsed: syn::File =
            syn::parse2(without_bodies(tokens)).with_context(|| file.display().to_string())?;
        self.add(parsed.items, folder, module, reach)
    }

    fn add(&mut self, items: Vec<Item>, folder: &Path, module: &str, reach: Reach) -> Result<()> {
        for item in items {
            match item {
                Item::Mod(inner) if inner.attrs.iter().any(is_test_only) => {}
                Item::Mod(inner) => {
                    let (module, reach) = match reach {
                        Reach::Public if is_public(&inner.vis) => {
                            (format!("{module}{}::", inner.ident), reach)
                        }
                        _ => (module.to_owned(), Reach::Private),
                    };
                    let folder = folder.join(inner.ident.to_string());
                    let file = if folder.join("mod.rs").exists() {
                        folder.join("mod.rs")
                    } else {
                        folder.with_extension("rs")
                    };
                    match inner.content {
                        Some((_, items)) => self.add(items, &folder, &module, reach)?,
                        None => self.read(&file, &folder, &module, reach)?,
                    }
                }
                Item::Use(used) if reach == Reach::Public && is_public(&used.vis) => {
                    self.export(&used.tree, module, &items::attributes(&used.attrs))?;
                }
                item => {
                    if reach == Reach::Public {
                        self.exported.extend(items::public_name(&item));
                    }
                    self.items.push((module.to_owned(), item));
                }
            }
        }
        Ok(())
    }

    /// Whether `item` implements a trait that names something private, or calls a macro that touches nothing public.
    fn is_internal(&self, item: &Item) -> bool {
        let others = self.items.iter().map(|(_, other)| other);
        match item {
            Item::Impl(block) => block.trait_.as_ref().is_some_and(|(_, name, _)| {
                let words = name.to_token_stream().to_string();
                let mut hidden = others.filter_map(items::type_name);
                hidden.any(|ours| {
                    !self.exported.contains(&ours) && words.split(' ').any(|word| word == ours)
                })
            }),
            Item::Macro(call) => {
                let implements_for = |name: &String| {
                    others.clone().any(|other| {
                        matches!(other, Item::Macro(rules) if rules.ident.as_ref() == call.mac.path.get_ident()
                            && rules.mac.tokens.to_string().replace('\n', " ").contains(&format!("for {name} ")))
                    })
                };
                let first =
                    call.mac.tokens.clone().into_iter().next().map(|token| token.to_string());
                !self
                    .exported
                    .iter()
                    .any(|name| first.as_ref() == Some(name) || implements_for(name))
            }
            _ => false,
        }
    }

    fn export(&mut self, tree: &UseTree, module: &str, attributes: &str) -> Result<()> {
        match tree {
            UseTree::Path(path) => self.export(&path.tree, module, attributes),
            UseTree::Group(group) => {
                group.items.iter().try_for_each(|tree| self.export(tree, module, attributes))
            }
            UseTree::Name(name) => {
                self.lines.insert(format!("{module}{}: {attributes}use", name.ident));
                self.exported.insert(name.ident.to_string());
                Ok(())
            }
            UseTree::Glob(_) | UseTree::Rename(_) => {
                anyhow::bail!("re-export each item by its own name")
            }
        }
    }
}

fn is_test_only(attribute: &syn::Attribute) -> bool {
    attribute.path().is_ident("cfg")
        && attribute.parse_args::<syn::Ident>().is_ok_and(|name| name == "test")
}
