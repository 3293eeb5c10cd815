//! Which source file uses an item of which other.
//!
//! Method calls, attributes and the files behind `include!` are invisible here, and a glob counts
//! as a use of the module that it names.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::TokenStream;
use proc_macro2::TokenTree::{Group, Ident, Punct};
use syn::punctuated::Punctuated;
use syn::visit::{self, Visit};
use syn::{Meta, Token, UseTree};

/// Each file, by its path within `src/`, with the files that define what it uses.
pub type Graph = BTreeMap<String, BTreeSet<String>>;

type Path = Vec<String>;

/// The graph of the library whose files `read` supplies, starting from `lib.rs`.
pub fn graph(read: &dyn Fn(&str) -> Option<String>) -> Graph {
    let mut library = Library {
        read,
        modules: BTreeMap::new(),
        current: Path::new(),
        in_test: false,
    };
    library.load("lib.rs".to_owned());

    let mut graph = Graph::new();
    for (name, module) in &library.modules {
        let files = module
            .paths
            .iter()
            .filter_map(|path| library.resolve(name, path));
        let others = files.filter(|file| **file != module.file).cloned();
        graph.entry(module.file.clone()).or_default().extend(others);
    }
    graph
}

#[derive(Default)]
struct Module {
    file: String,
    /// What each name brought in by `use` stands for.
    imports: BTreeMap<String, Path>,
    /// A function may share its name with a child module.
    functions: BTreeSet<String>,
    /// Every path written in the module.
    paths: BTreeSet<Path>,
}

struct Library<'a> {
    read: &'a dyn Fn(&str) -> Option<String>,
    modules: BTreeMap<Path, Module>,
    /// The module being visited.
    current: Path,
    /// Set by a test-only `cfg`, until the end of the node that carries it.
    in_test: bool,
}

impl Library<'_> {
    /// The file that defines `path` as seen from `scope`, or `None` if it names a module. An
    /// item of another crate belongs to the file that names that crate.
    fn resolve(&self, scope: &[String], path: &[String]) -> Option<&String> {
        let (name, rest) = path.split_first()?;
        let module = &self.modules[scope];
        let child = [scope, &path[..1]].concat();
        let is_child = self.modules.contains_key(&child);
        match (name.as_str(), module.imports.get(name)) {
            ("crate", _) => self.resolve(&[], rest),
            ("self", _) => self.resolve(scope, rest),
            ("super", _) => self.resolve(&scope[..scope.len() - 1], rest),
            // After `use check::check`, only a path that ends there means the function.
            (_, Some(import)) if rest.is_empty() || (!is_child && import[0] != *name) => {
                self.resolve(scope, &[import, rest].concat())
            }
            _ if rest.is_empty() && module.functions.contains(name) => Some(&module.file),
            _ if is_child => self.resolve(&child, rest),
            _ => Some(&module.file),
        }
    }

    fn load(&mut self, file: String) {
        let source = (self.read)(&file).unwrap_or_else(|| panic!("cannot read {file}"));
        let syntax = syn::parse_file(&source).unwrap_or_else(|error| panic!("{file}: {error}"));
        self.module().file = file;
        self.visit_file(&syntax);
    }

    fn module(&mut self) -> &mut Module {
        self.modules.entry(self.current.clone()).or_default()
    }

    fn add_path(&mut self, path: Path) {
        if !self.in_test {
            self.module().paths.insert(path);
        }
    }

    fn add_use(&mut self, prefix: &[String], tree: &UseTree) {
        let with = |name: &dyn ToString| [prefix, &[name.to_string()]].concat();
        let (name, path) = match tree {
            UseTree::Path(path) => return self.add_use(&with(&path.ident), &path.tree),
            UseTree::Group(group) => {
                return group
                    .items
                    .iter()
                    .for_each(|tree| self.add_use(prefix, tree));
            }
            UseTree::Glob(_) => return self.add_path(with(&"*")),
            UseTree::Rename(leaf) => (leaf.rename.to_string(), with(&leaf.ident)),
            UseTree::Name(leaf) if leaf.ident == "self" => {
                (prefix[prefix.len() - 1].clone(), with(&leaf.ident))
            }
            UseTree::Name(leaf) => (leaf.ident.to_string(), with(&leaf.ident)),
        };
        if !self.in_test && path != [name.as_str()] {
            self.module().imports.insert(name, path.clone());
        }
        self.add_path(path);
    }
}

/// Overrides visitors so that a `cfg` on their node, which is visited first, ends with the node.
macro_rules! scope_cfg {
    ($($method:ident: $node:ident),*) => {$(
        fn $method(&mut self, node: &syn::$node) {
            let outer = self.in_test;
            visit::$method(self, node);
            self.in_test = outer;
        }
    )*};
}

impl Visit<'_> for Library<'_> {
    scope_cfg!(
        visit_file: File, visit_item: Item, visit_impl_item: ImplItem, visit_trait_item: TraitItem,
        visit_variant: Variant, visit_field: Field, visit_fn_arg: FnArg, visit_stmt: Stmt,
        visit_expr: Expr, visit_arm: Arm, visit_field_value: FieldValue
    );

    fn visit_attribute(&mut self, attribute: &syn::Attribute) {
        self.in_test |= attribute.path().is_ident("cfg") && is_test_only(&attribute.meta);
    }

    fn visit_item_mod(&mut self, item: &syn::ItemMod) {
        item.attrs
            .iter()
            .for_each(|attribute| self.visit_attribute(attribute));
        if self.in_test {
            return;
        }
        let parent_file = self.module().file.clone();
        self.current.push(item.ident.to_string());
        let stem = self.current.join("/");
        if let Some((_, items)) = &item.content {
            self.module().file = parent_file;
            items.iter().for_each(|item| self.visit_item(item));
        } else if (self.read)(&format!("{stem}.rs")).is_some() {
            self.load(format!("{stem}.rs"));
        } else {
            self.load(format!("{stem}/mod.rs"));
        }
        self.current.pop();
    }

    fn visit_item_fn(&mut self, item: &syn::ItemFn) {
        self.module().functions.insert(item.sig.ident.to_string());
        visit::visit_item_fn(self, item);
    }

    fn visit_use_tree(&mut self, tree: &UseTree) {
        self.add_use(&[], tree);
    }

    /// `pub(in path)` uses nothing.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        if path.leading_colon.is_none() {
            self.add_path(
                path.segments
                    .iter()
                    .map(|part| part.ident.to_string())
                    .collect(),
            );
        }
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.visit_path(&call.path);
        paths_in(call.tokens.clone())
            .into_iter()
            .for_each(|path| self.add_path(path));
    }
}

/// The runs of `a::b::c` among the arguments of a macro, which need not parse as Rust.
fn paths_in(tokens: TokenStream) -> Vec<Path> {
    let mut paths = Vec::<Path>::new();
    let tokens: Vec<_> = tokens.into_iter().collect();
    for (index, token) in tokens.iter().enumerate() {
        let continues_path = matches!(
            &tokens[..index],
            [.., Ident(_), Punct(a), Punct(b)] if a.as_char() == ':' && b.as_char() == ':'
        );
        match (token, paths.last_mut()) {
            (Ident(name), Some(path)) if continues_path => path.push(name.to_string()),
            (Ident(name), _) => paths.push(vec![name.to_string()]),
            (Group(group), _) => paths.extend(paths_in(group.stream())),
            _ => {}
        }
    }
    paths
}

/// Whether a `cfg` holds only in builds for tests or fuzzers.
fn is_test_only(meta: &Meta) -> bool {
    let Meta::List(list) = meta else {
        return meta.path().is_ident("test") || meta.path().is_ident("fuzzing");
    };
    let terms = list
        .parse_args_with(Punctuated::<Meta, Token![,]>::parse_terminated)
        .unwrap_or_default();
    if list.path.is_ident("any") {
        terms.iter().all(is_test_only)
    } else {
        !list.path.is_ident("not") && terms.iter().any(is_test_only)
    }
}
