//! Sharing file descriptors between the ports, so that callers cannot take those of the probes.

/// The most connections of each kind that may be open at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct ConnectionLimits {
    pub(super) grpc: usize,
    /// On the gRPC port and on the health port, past their limits. They may only probe.
    pub(super) excess: usize,
    pub(super) health: usize,
    pub(super) metrics: usize,
}

/// For three listeners, the connection that each accepts only to close it, and a file being read.
const RESERVED: usize = 8;

impl ConnectionLimits {
    /// `grpc` and the usual others, or fewer of each if there are not so many `descriptors`.
    pub(super) fn new(grpc: usize, descriptors: usize) -> Self {
        let (excess, health, metrics) = (64, 256, 64);
        let available = descriptors.saturating_sub(RESERVED);
        let most = if available >= grpc.saturating_add(2 * excess + health + metrics) {
            usize::MAX
        } else {
            (available / 16).max(2)
        };
        let [excess, health, metrics] = [excess, health, metrics].map(|it| it.min(most));
        Self {
            grpc: grpc.min(
                available
                    .saturating_sub(2 * excess + health + metrics)
                    .max(1),
            ),
            excess,
            health,
            metrics,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ports_together_never_need_more_descriptors_than_there_are() {
        for descriptors in 17..2000 {
            let ConnectionLimits {
                grpc,
                excess,
                health,
                metrics,
            } = ConnectionLimits::new(1024, descriptors);
            assert!(grpc + 2 * excess + health + metrics + RESERVED <= descriptors);
            assert!(grpc >= 1 && excess.min(health).min(metrics) >= 2);
            assert!(descriptors < 1400 || grpc == 1024);
        }
    }
}
