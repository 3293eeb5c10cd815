#!/usr/bin/env bash
# Shared by `run` and `chart`. Source it in place of tests/e2e/lib.sh.
source tests/e2e/lib.sh

POD=127.0.80.2

export KUBECACHEDIR=$SCRATCH/kubectl-cache

# Runs a command in the background, with its output in $SCRATCH/NAME.log.
start() {
    local name=$1
    shift
    "$@" &>"$SCRATCH/$name.log" &
    stop_at_exit $!
}

show_logs_on_failure() {
    (($? == 0)) || tail -v -n 5 "$SCRATCH"/*.log >&2 || true
    clean_up
}
trap show_logs_on_failure EXIT

quietly() {
    "$@" &>/dev/null
}

# Succeeds if a command prints exactly the expected text.
prints() {
    local expected=$1
    shift
    [[ $("$@" 2>/dev/null) == "$expected" ]]
}

# A Deployment that breaks the Pod Security level draws only a warning.
apply() {
    kubectl apply --validate=strict --warnings-as-errors "$@"
}

# These two query the first pod, as the API server admitted it.
pod() {
    jq -er ".items[0] | $1" "$SCRATCH/pods.json"
}

container() {
    pod ".spec.containers[0] | $1"
}

port_named() {
    container ".ports[] | select(.name == \"$1\").containerPort"
}

# Makes a probe's call as the kubelet does, in plaintext on a new connection. Prints the status.
probe() {
    grpcurl -plaintext -max-time 10 -protoset "$SCRATCH/health.protoset" \
        -d "$(container ".$1Probe.grpc | {service}")" \
        "$POD:$(container ".$1Probe.grpc.port")" grpc.health.v1.Health/Check | jq -r .status
}

# Starts the server as the pod's user, with its arguments and environment. Absolute paths lead into
# $SCRATCH/root, for the caller to put the pod's volumes there. Sets SERVER_PID.
# shellcheck disable=SC2034
start_pod() {
    local arguments environment help variable
    mapfile -t arguments < <(container '.args[]')
    mapfile -t environment < <(container '.env[] | select(.value) | "\(.name)=\(.value)"')
    help=$("$SUDOKUD" serve --help)
    for variable in "${environment[@]%%=*}"; do
        [[ $variable != SUDOKUD_* || $help == *"$variable="* ]] ||
            fail "the server has no setting $variable"
    done
    environment=("${environment[@]/=\//=$SCRATCH/root/}")
    # A copy, since that user may not be able to reach the original.
    chmod o+x "$SCRATCH"
    install -m 755 "$SUDOKUD" "$SCRATCH/sudokud"
    start server env -i "${environment[@]/0.0.0.0/$POD}" setpriv \
        --reuid "$(pod .spec.securityContext.runAsUser)" \
        --regid "$(pod .spec.securityContext.runAsGroup)" \
        --clear-groups --bounding-set -all --no-new-privs \
        "$SCRATCH/sudokud" "${arguments[@]/0.0.0.0/$POD}"
    SERVER_PID=$!
}
