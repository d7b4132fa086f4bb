//! One line for each thing that an item promises, beginning with the name that it belongs to.

use std::collections::BTreeSet;

use quote::ToTokens;
use syn::{Attribute, Fields, ImplItem, Item, ItemImpl, TraitItem, Visibility};

pub fn is_public(visibility: &Visibility) -> bool {
    matches!(visibility, Visibility::Public(_))
}

pub fn public_name(item: &Item) -> Option<String> {
    let (visibility, name) = match item {
        Item::Const(item) => (&item.vis, &item.ident),
        Item::Enum(item) => (&item.vis, &item.ident),
        Item::Fn(item) => (&item.vis, &item.sig.ident),
        Item::Static(item) => (&item.vis, &item.ident),
        Item::Struct(item) => (&item.vis, &item.ident),
        Item::Trait(item) => (&item.vis, &item.ident),
        Item::Type(item) => (&item.vis, &item.ident),
        _ => return None,
    };
    is_public(visibility).then(|| name.to_string())
}

pub fn type_name(item: &Item) -> Option<String> {
    match item {
        Item::Enum(item) => Some(item.ident.to_string()),
        Item::Struct(item) => Some(item.ident.to_string()),
        Item::Trait(item) => Some(item.ident.to_string()),
        _ => None,
    }
}

pub fn describe(item: &Item, exported: &BTreeSet<String>) -> Vec<String> {
    let first_exported = |text: &str| {
        let mut words = text.split(|found: char| !found.is_alphanumeric() && found != '_');
        words.find(|word| exported.contains(*word)).map(str::to_owned)
    };
    let owner = match item {
        Item::Impl(block) => first_exported(&text(&block.self_ty)).or_else(|| {
            // `impl From<Ours> for String` is public, and `impl From<Ours> for Private` is not.
            let foreign = ["String", "StandardUniform", "u", "i", "f", "io::"]
                .iter()
                .any(|name| text(&block.self_ty).starts_with(name));
            first_exported(&text(&block.trait_.as_ref().filter(|_| foreign)?.1))
        }),
        // What a macro makes cannot be seen here, so its call stands for it.
        Item::Macro(call) if call.ident.is_none() => Some(text(&call.mac.path)),
        _ => public_name(item).filter(|name| exported.contains(name)),
    };
    owner.map_or_else(Vec::new, |owner| {
        promises(item).iter().map(|line| format!("{owner}: {line}")).collect()
    })
}

fn promises(item: &Item) -> Vec<String> {
    match item {
        Item::Const(item) => vec![format!("{}const {}", attributes(&item.attrs), text(&item.ty))],
        Item::Static(item) => vec![format!("{}static {}", attributes(&item.attrs), text(&item.ty))],
        Item::Type(item) => vec![format!("type{} = {}", text(&item.generics), text(&item.ty))],
        Item::Fn(item) => vec![attributes(&item.attrs) + &text(&item.sig)],
        Item::Macro(call) => vec![text(&call.mac)],
        Item::Impl(block) => implementation(block),
        Item::Struct(item) => {
            let open = item.fields.iter().filter(|field| is_public(&field.vis));
            let mut lines: Vec<String> = open
                .map(|field| format!("field {}: {}", text(&field.ident), text(&field.ty)))
                .collect();
            let shape = if lines.len() < item.fields.len() { " { .. }" } else { "" };
            lines.push(format!("{}struct{}{shape}", attributes(&item.attrs), text(&item.generics)));
            lines
        }
        Item::Enum(item) => {
            let variants = item.variants.iter().map(|variant| {
                attributes(&variant.attrs) + &text(&variant.ident) + &fields(&variant.fields)
            });
            let variants = variants.collect::<Vec<_>>().join(", ");
            vec![
                format!("{}enum{}", attributes(&item.attrs), text(&item.generics)),
                format!("variants {variants}"),
            ]
        }
        Item::Trait(item) => {
            let members = item.items.iter().map(|member| match member {
                TraitItem::Fn(method) => {
                    text(&method.sig) + if method.default.is_some() { " { .. }" } else { ";" }
                }
                TraitItem::Type(associated) => {
                    format!("type {} {}", associated.ident, text(&associated.bounds))
                }
                other => text(other),
            });
            members
                .chain([format!("trait{} {}", text(&item.generics), text(&item.supertraits))])
                .collect()
        }
        _ => Vec::new(),
    }
}

fn implementation(block: &ItemImpl) -> Vec<String> {
    let gate = attributes(&block.attrs);
    let head = format!("impl{}", text(&block.generics));
    let members = block.items.iter();
    let Some((_, name, _)) = &block.trait_ else {
        let bounds =
            if block.generics.params.is_empty() { String::new() } else { format!(" in {head}") };
        let public = |member: &ImplItem| match member {
            ImplItem::Fn(item) if is_public(&item.vis) => {
                Some(attributes(&item.attrs) + &text(&item.sig))
            }
            ImplItem::Const(item) if is_public(&item.vis) => {
                Some(format!("const {}: {}", item.ident, text(&item.ty)))
            }
            _ => None,
        };
        return members.filter_map(public).map(|line| format!("{gate}{line}{bounds}")).collect();
    };
    let types = members.filter_map(|member| match member {
        ImplItem::Type(associated) => {
            Some(format!(", {} = {}", associated.ident, text(&associated.ty)))
        }
        _ => None,
    });
    vec![format!(
        "{gate}{head} {} for {}{}",
        text(name),
        text(&block.self_ty),
        types.collect::<String>()
    )]
}

fn fields(fields: &Fields) -> String {
    let each = fields.iter().map(|field| match &field.ident {
        Some(name) => format!("{name}: {}", text(&field.ty)),
        None => text(&field.ty),
    });
    let list = each.collect::<Vec<_>>().join(", ");
    match fields {
        Fields::Named(_) => format!(" {{ {list} }}"),
        Fields::Unnamed(_) => format!("({list})"),
        Fields::Unit => String::new(),
    }
}

/// The attributes that a user's code can depend on.
pub fn attributes(all: &[Attribute]) -> String {
    let binding = |attribute: &&Attribute| {
        ["cfg", "cfg_attr", "derive", "non_exhaustive", "deprecated"]
            .iter()
            .any(|name| attribute.path().is_ident(name))
    };
    all.iter().filter(binding).map(|attribute| text(attribute) + " ").collect()
}

/// Tokens, spaced about as rustfmt would.
fn text(tokens: &impl ToTokens) -> String {
    const TIGHTER: [(&str, &str); 15] = [
        (" :: ", "::"),
        (" :", ":"),
        (" ,", ","),
        (" ;", ";"),
        (" <", "<"),
        ("< ", "<"),
        (" >", ">"),
        (" (", "("),
        ("->(", "-> ("),
        ("& ", "&"),
        ("# [", "#["),
        (" !", "!"),
        ("=(", "= ("),
        ("? ", "?"),
        (",)", ")"),
    ];
    TIGHTER.iter().fold(tokens.to_token_stream().to_string(), |text, (loose, tight)| {
        text.replace(loose, tight)
    })
}
