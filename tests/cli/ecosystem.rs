//! Help, completions, man pages and the hooks for pre-commit.

use crate::harness::{Sandbox, chinczyk, repo_text};

fn commands() -> Vec<String> {
    let help = chinczyk(&["--help"]).exits(0).stdout;
    let list = help.split("Commands:\n").nth(1).unwrap().lines().take_while(|line| !line.is_empty());
    let names = list.filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    names.filter(|name| !["", "help"].contains(name)).map(str::to_owned).collect()
}

#[test]
fn completions_know_the_commands_and_their_options() {
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        let script = chinczyk(&["completions", shell]).exits(0).stdout;
        assert!(commands().iter().all(|command| script.contains(command)) && script.contains("snapshots"), "{shell}");
    }
    chinczyk(&["completions", "cmd"]).exits(2);
}

#[test]
fn there_is_a_man_page_for_each_command() {
    let sandbox = Sandbox::new();
    sandbox.run(&["man", "--dir", "man/man1"]).exits(0);
    let page = sandbox.read("man/man1/chinczyk.1");
    assert_eq!(page, sandbox.run(&["man"]).exits(0).stdout);
    assert!(page.contains(".SH \"EXIT CODES\"") && page.contains("Chi\\[u0144]czyk"), "{page}");
    for command in commands() {
        let page = sandbox.read(&format!("man/man1/chinczyk-{command}.1"));
        assert_eq!(page, sandbox.run(&["man", &command]).exits(0).stdout);
        assert!(page.contains(&format!(".TH chinczyk-{command} 1")), "{page}");
    }
    assert!(sandbox.read("man/man1/chinczyk-fmt.1").contains(".SH EXAMPLES\n.nf\nchinczyk fmt game.ludo\n"));
    sandbox.run(&["man", "nothing"]).exits(2);
}

#[test]
fn the_hooks_are_commands_that_take_files() {
    let hooks = repo_text(".pre-commit-hooks.yaml");
    let entries: Vec<&str> = hooks.lines().filter_map(|line| line.strip_prefix("  entry: chinczyk ")).collect();
    assert_eq!(entries, ["check", "fmt"]);
    assert_eq!(hooks.matches("  args: [--]\n").count(), 2);
    let sandbox = Sandbox::new().file("-rewanż.ludo", "Red: 6 3\nResult: *\n").file("bad.ludo", "Red: 7\n");
    for entry in entries {
        sandbox.run(&[entry, "--", "-rewanż.ludo"]).exits(0);
        sandbox.run(&[entry, "--", "-rewanż.ludo", "bad.ludo"]).exits(1);
    }
}
