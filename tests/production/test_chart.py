"""The chart and the compose file, as far as they can be checked with no cluster and no Docker engine."""

import json
import os
import re
import subprocess
from dataclasses import fields

import kubernetes_validate
import pytest
import yaml

from boilover.core.settings import Settings
from tests.production.deployment import CHART, ROOT, example_chart, find, helm, render
from tests.support.tools import program

VALUES = {"default": {}} | {path.stem: yaml.safe_load(path.read_text()) for path in sorted(CHART.glob("ci/*.yaml"))}
VARIABLES = {f"BOILOVER_{field.name.upper()}" for field in fields(Settings)}


@pytest.fixture(scope="module", params=[*VALUES, "sidecar"])
def resources(request, tmp_path_factory):
    chart = example_chart(tmp_path_factory.mktemp("chart")) if request.param == "sidecar" else CHART
    linted = helm("lint", "--strict", chart, values=VALUES.get(request.param))
    assert linted.returncode == 0, linted.stdout + linted.stderr
    return render(chart, VALUES.get(request.param))


def our_containers(resources):
    for deployment in (each for each in resources if each["kind"] == "Deployment"):
        pod = deployment["spec"]["template"]["spec"]
        for container in pod.get("initContainers", []) + pod["containers"]:
            if container["name"].startswith("boilover-"):
                yield pod, container


def test_every_resource_fits_the_kubernetes_schema(resources):
    for resource in resources:
        if not resource["apiVersion"].startswith("monitoring.coreos.com/"):
            kubernetes_validate.validate(resource, "1.30", strict=True)


def test_containers_are_locked_down_limited_and_probed(resources):
    containers = list(our_containers(resources))
    assert len(containers) >= 2
    for pod, container in containers:
        security = container["securityContext"]
        assert security["runAsNonRoot"] is security["readOnlyRootFilesystem"] is True
        assert container["resources"]["limits"]["memory"]
        assert {"startupProbe", "livenessProbe", "readinessProbe"} <= container.keys()
        assert {mount["name"] for mount in container["volumeMounts"]} <= {volume["name"] for volume in pod["volumes"]}
        assert container.get("restartPolicy") == "Always" or pod["enableServiceLinks"] is False


def test_variables_are_real_flags_and_a_gateway_holds_no_key_to_the_store(resources):
    for _, container in our_containers(resources):
        ours = [entry for entry in container["env"] if entry["name"].startswith("BOILOVER_")]
        assert {entry["name"] for entry in ours} <= VARIABLES
        assert not [entry for entry in ours if "e+" in entry.get("value", "")], "Helm wrote a number as a float"
        keys = {entry["valueFrom"]["secretKeyRef"]["key"] for entry in ours if "valueFrom" in entry}
        assert "customer-key" in keys
        assert keys.isdisjoint({"token", "clickhouse-dsn"}) == (container["name"] == "boilover-gateway")


def test_an_empty_list_of_peers_closes_a_port_and_does_not_open_it():
    policy = find(render(CHART, {"networkPolicy": {"metricsFrom": []}}), "NetworkPolicy", "test-boilover-scorer")
    assert [(rule["ports"], len(rule["from"])) for rule in policy["spec"]["ingress"]] == [([{"port": 50051}], 1)]


@pytest.mark.parametrize(
    ("values", "complaint"),
    [
        ({"scorers": {}}, "scorers"),
        ({"kafka": {"broker": "a:1"}}, "broker"),
        ({"gateway": {"advice": {"deadlineMs": 0}}}, "deadlineMs"),
        ({"gateway": {"deployment": {"enabled": True}}}, "gateway.upstream"),
        ({"kafka": {"partitions": 4}}, "kafka.partitions"),
        ({"kafka": {"security": "sasl_ssl"}}, "kafka.username"),
    ],
)
def test_a_mistake_in_the_values_is_refused_by_name(values, complaint):
    done = helm("template", CHART, values=values)
    assert done.returncode != 0
    assert complaint in done.stderr


def test_the_compose_file_is_valid_and_sets_real_flags():
    command = [program("docker-compose"), "config", "--format", "json"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, env={"PATH": os.defpath})
    assert done.returncode == 0, done.stderr
    services = json.loads(done.stdout)["services"]
    assert services.keys() == {"kafka", "clickhouse", "bot", "gateway", "scorer", "dashboard"}
    targets = re.findall(r"(?m)^FROM \S+ AS (\S+)$", (ROOT / "Dockerfile").read_text())
    for service in services.values():
        assert all(port["host_ip"] == "127.0.0.1" for port in service.get("ports", ()))
        if "build" in service:
            assert service["build"]["target"] in targets
            assert service.get("environment", {}).keys() <= VARIABLES
