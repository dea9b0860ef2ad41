//! No import in the core points upward or forms a circle, and battle's inner modules are its own.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use syn::visit::Visit;
use syn::{Item, UseTree};

/// Each stack from the bottom up. A module may import its own layer, those below it in a stack that
/// has both, and the plumbing at the crate's root.
const STACKS: &[&[&str]] = &[
    &["amount", "draws", "content", "battle", "save", "session"],
    &["amount", "content", "battle", "launch"],
    &["battle::terms", "battle::state", "battle::fight", "battle::kingdom"],
    &["save::format", "save::released", "save::read", "save::fit", "save::keeper"],
    &["check"],
    &["volley"],
    &["self_care"],
];

/// A path from the crate's root.
type Route = Vec<String>;

#[derive(Default)]
struct Module {
    route: Route,
    /// What each `use` names, by the name that it gives.
    names: BTreeMap<String, Route>,
    /// What it imports for itself, and not to pass on.
    imports: Vec<Route>,
}

impl Module {
    fn absolute(&self, path: &[String]) -> Route {
        path.iter().fold(self.route.clone(), |mut route, part| {
            match part.as_str() {
                "crate" => route.clear(),
                "super" => _ = route.pop(),
                "self" => {}
                _ => route.push(part.clone()),
            }
            route
        })
    }

    fn read_use(&mut self, tree: &UseTree, mut path: Route, is_own: bool) {
        let (last, name) = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.read_use(&step.tree, path, is_own);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|it| self.read_use(it, path.clone(), is_own));
            }
            UseTree::Name(it) => (it.ident.to_string(), it.ident.to_string()),
            UseTree::Rename(it) => (it.ident.to_string(), it.rename.to_string()),
            UseTree::Glob(_) => ("self".into(), "*".into()),
        };
        path.push(last);
        let route = self.absolute(&path);
        self.imports.extend(is_own.then(|| route.clone()));
        self.names.insert(name, route);
    }
}

impl Visit<'_> for Module {
    fn visit_item(&mut self, item: &Item) {
        match item {
            Item::Use(it) => {
                self.read_use(&it.tree, Route::new(), matches!(it.vis, syn::Visibility::Inherited))
            }
            Item::Mod(_) => {}
            _ => syn::visit::visit_item(self, item),
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        let parts: Route = path.segments.iter().map(|it| it.ident.to_string()).collect();
        if parts.len() > 1 {
            self.imports.push(self.absolute(&parts));
        }
        syn::visit::visit_path(self, path);
    }

    fn visit_visibility(&mut self, _: &syn::Visibility) {}
}

struct Crate(BTreeMap<Route, Module>);

impl Crate {
    fn of<'a>(files: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        let module = |(name, source): (&str, &str)| {
            let parts = name.trim_end_matches(".rs").split(['/', '\\']);
            let route = parts.filter(|it| !["mod", "lib"].contains(it)).map(String::from).collect();
            let mut module = Module { route, ..Module::default() };
            module.visit_file(&syn::parse_file(source).expect(name));
            (module.route.clone(), module)
        };
        Self(files.into_iter().map(module).collect())
    }

    /// The module that defines what a route names, through any that pass it on.
    fn home(&self, route: &[String]) -> Route {
        let depth = (0..=route.len()).rfind(|&depth| self.0.contains_key(&route[..depth])).unwrap();
        let (module, rest) = route.split_at(depth);
        match rest.first().and_then(|name| self.0[module].names.get(name)) {
            Some(passed_on)
                if !route.starts_with(passed_on) && !passed_on.starts_with(&route[..=depth]) =>
            {
                self.home(&[passed_on, &rest[1..]].concat())
            }
            _ => module.to_vec(),
        }
    }

    fn faults(&self) -> BTreeSet<String> {
        let (mut faults, mut edges) = (BTreeSet::new(), BTreeMap::<_, BTreeSet<_>>::new());
        for (route, module) in &self.0 {
            let from = route.join("::");
            for import in &module.imports {
                // The root has only macros of its own.
                let to =
                    Some(self.home(import).join("::")).filter(|to| *to != from && !to.is_empty());
                let Some(to) = to else { continue };
                if !may_import(&from, &to) {
                    faults.insert(format!("upward: {from} imports {to}"));
                }
                let is_inner = import.len() > 1 && self.0.contains_key(&import[..2]);
                if is_inner && import[0] == "battle" && !is_in(&from, "battle") {
                    faults.insert(format!("inner: {from} names {}", import[..2].join("::")));
                }
                edges.entry(from.clone()).or_default().insert(to);
            }
        }
        for (from, imports) in &edges {
            let circling = imports.iter().filter(|to| reached(&edges, to).contains(from));
            faults.extend(circling.map(|to| format!("circle: {from} imports {to}")));
        }
        faults
    }
}

/// All that a module imports, however indirectly.
fn reached<'a>(
    edges: &'a BTreeMap<String, BTreeSet<String>>,
    start: &'a String,
) -> BTreeSet<&'a String> {
    let (mut found, mut unvisited) = (BTreeSet::new(), vec![start]);
    while let Some(module) = unvisited.pop() {
        unvisited.extend(edges.get(module).into_iter().flatten().filter(|it| found.insert(*it)));
    }
    found
}

fn is_in(module: &str, layer: &str) -> bool {
    module.strip_prefix(layer).is_some_and(|rest| rest.is_empty() || rest.starts_with("::"))
}

fn may_import(from: &str, to: &str) -> bool {
    let level = |module, stack: &[&str]| stack.iter().position(|layer| is_in(module, layer));
    let mut shared = STACKS.iter().filter_map(|it| level(from, it).zip(level(to, it))).peekable();
    let is_plumbing = STACKS.iter().all(|stack| level(to, stack).is_none());
    is_plumbing || shared.peek().is_some() && shared.all(|(from, to)| from >= to)
}

fn sources(folder: &Path, root: &Path) -> Vec<(String, String)> {
    let mut found = Vec::new();
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            found.extend(sources(&path, root));
        } else if path.extension().is_some_and(|it| it == "rs") {
            let name = path.strip_prefix(root).unwrap().display().to_string();
            found.push((name, std::fs::read_to_string(path).unwrap()));
        }
    }
    found
}

#[test]
fn imports_point_one_way() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let files = sources(&root, &root);
    let core = Crate::of(files.iter().map(|(name, source)| (&name[..], &source[..])));
    let faults = Vec::from_iter(core.faults());
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
    for layer in STACKS.concat() {
        assert!(core.0.keys().any(|route| route.join("::") == layer), "there is no {layer}");
    }
}

#[test]
fn each_kind_of_fault_is_found_through_what_passes_it_on() {
    let planted = Crate::of([
        ("lib.rs", "pub use battle::Kingdom;"),
        ("battle/mod.rs", "pub use kingdom::Kingdom;"),
        ("battle/kingdom.rs", "use super::state::State; pub struct Kingdom;"),
        ("battle/state.rs", "pub struct State(crate::Kingdom);"),
        ("save.rs", "use crate::battle::{Kingdom, state::State};"),
        ("check.rs", "use crate::battle::Kingdom;"),
    ]);
    let faults = [
        "circle: battle::kingdom imports battle::state",
        "circle: battle::state imports battle::kingdom",
        "inner: save names battle::state",
        "upward: battle::state imports battle::kingdom",
        "upward: check imports battle::kingdom",
    ];
    assert_eq!(Vec::from_iter(planted.faults()), faults);
}
