//! Asking servers whether they are ready.

use futures_util::stream::{FuturesUnordered, StreamExt};

use super::target::Target;

/// An error is the cause for which one of the addresses would not say.
pub(super) async fn is_any_ready(targets: &[Target]) -> Result<bool, String> {
    let mut answers = FuturesUnordered::new();
    for target in targets {
        for address in target.resolve().await? {
            answers.push(async move {
                let is_ready = target.connect(address).await?.is_ready;
                is_ready.map_err(|cause| format!("{}: {cause}", target.label(address)))
            });
        }
    }
    let mut best = Err(String::new());
    while best != Ok(true)
        && let Some(answer) = answers.next().await
    {
        if answer.is_ok() || best.is_err() {
            best = answer;
        }
    }
    best
}
