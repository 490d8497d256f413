"""Render the chart, and run its containers as local processes.

Commands, variables, Secrets, mounts and probes are the chart's. Only addresses and paths are moved to this machine.
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import httpx
import yaml

from tests.support.processes import COMMAND, Service, eventually, free_port
from tests.support.tools import program

ROOT = Path(__file__).parents[2]
CHART = ROOT / "helm"
TOKEN, VIEWER_TOKEN = "the-admin-token", "the-viewer-token"
_SLIM = [sys.executable, "-P", str(Path(__file__).with_name("slim_image.py"))]
# What Kubernetes gives a pod that shares its namespace with Services of these names.
_SERVICE_LINKS = {f"BOILOVER_{name}PORT": "tcp://127.0.0.1:1" for name in ("", "DASHBOARD_", "GRPC_", "KAFKA_")}


def helm(*arguments, values=None):
    command = [program("helm"), *map(str, arguments), "--values", "-"]
    return subprocess.run(command, input=yaml.safe_dump(values or {}), capture_output=True, text=True)


def render(chart, values=None):
    done = helm("template", "test", chart, values=values)
    assert done.returncode == 0, done.stderr
    return [resource for resource in yaml.safe_load_all(done.stdout) if resource]


def example_chart(folder):
    """The bot's chart, with ours unpacked where `helm dependency build` would put it."""
    chart = shutil.copytree(CHART / "examples" / "bot", folder / "bot-chart")
    shutil.copytree(CHART, chart / "charts" / "boilover", ignore=shutil.ignore_patterns("examples"))
    return chart


def find(resources, kind, name):
    return next(each for each in resources if each["kind"] == kind and each["metadata"]["name"] == name)


def kafka_values(settings):
    return {"brokers": settings.kafka, "topic": settings.kafka_topic, "group": settings.kafka_group}


class Release:
    def __init__(self, resources, folder, clickhouse_dsn, stack):
        self.resources, self.folder, self._stack = resources, folder, stack
        secrets = {"token": TOKEN, "viewer-token": VIEWER_TOKEN, "customer-key": "a-key"}
        self.secret = secrets | {"clickhouse-dsn": clickhouse_dsn}
        self.services = {}  # host:port in the cluster, to the same here.

    def pod(self, deployment):
        """Its containers, sidecars first, not yet started. They are killed when the stack closes."""
        spec = find(self.resources, "Deployment", deployment)["spec"]["template"]["spec"]
        specs = spec.get("initContainers", []) + spec["containers"]
        ports = {port["containerPort"]: free_port() for container in specs for port in container["ports"]}
        containers = [Container(self, spec, container, ports) for container in specs]
        for container in containers:
            self._stack.callback(container.kill)
        return containers


class Container(Service):
    process = None

    def __init__(self, release, pod, spec, ports):
        self.ports = ports
        self._spec = spec
        self._services = release.services
        self._folder = release.folder / f"{spec['name']}-{next(iter(ports.values()))}"
        self._folder.mkdir()
        super().__init__(spec["name"], self._folder)
        self._mounts = {mount["mountPath"]: self._mount(release, pod, mount) for mount in spec.get("volumeMounts", ())}
        self.environment = {name: value for name, value in os.environ.items() if not name.startswith("OTEL_")}
        self.environment |= _SERVICE_LINKS if pod.get("enableServiceLinks", True) and "env" in spec else {}
        for entry in spec.get("env", ()):
            secret = entry.get("valueFrom", {}).get("secretKeyRef")
            self.environment[entry["name"]] = release.secret[secret["key"]] if secret else self._here(entry["value"])
        assert spec["command"] == ["boilover"]
        self.command = _SLIM if spec["image"].startswith("boilover-gateway:") else COMMAND
        self._command = [*self.command, *map(self._here, spec["args"])]
        self._options = {"env": self.environment, "cwd": self._folder}
        self.url = f"http://127.0.0.1:{ports[spec['ports'][0]['containerPort']]}"
        probe = spec["readinessProbe"].get("httpGet") or spec["readinessProbe"]["tcpSocket"]
        self.api.base_url = f"http://127.0.0.1:{ports[probe['port']]}"
        self.api.headers["authorization"] = f"Bearer {TOKEN}"

    def _mount(self, release, pod, mount):
        volume = next(volume for volume in pod["volumes"] if volume["name"] == mount["name"])
        (folder := self._folder / mount["name"]).mkdir()
        if "configMap" in volume:
            for name, text in find(release.resources, "ConfigMap", volume["configMap"]["name"])["data"].items():
                (folder / name).write_text(text)
        return folder

    def _here(self, value):
        for path, folder in self._mounts.items():
            if value.startswith(path):
                return str(folder) + value.removeprefix(path)
        if (port := re.fullmatch(r"(http://127\.0\.0\.1:)?(\d+)", value)) and int(port[2]) in self.ports:
            return f"{port[1] or ''}{self.ports[int(port[2])]}"
        return {"0.0.0.0": "127.0.0.1", **self._services}.get(value, value)

    def launch(self):
        """Start without waiting."""
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(self._command, stdout=log, stderr=log, **self._options)
        return self

    def answers(self, probe="readinessProbe"):
        """As the kubelet asks: with no token."""
        assert self.process.poll() is None, self.log()
        wanted = self._spec[probe]
        try:
            reply = httpx.get(self.api.base_url.join(wanted.get("httpGet", {}).get("path", "/")), timeout=30)
        except httpx.TransportError:
            return False
        return reply.is_success or "tcpSocket" in wanted

    def ready(self):
        eventually(self.answers, 180)
        return self

    def kill(self):
        if self.process:
            super().kill()

    def exec(self, *arguments):
        """As kubectl exec does."""
        return subprocess.run([*self.command, *arguments], capture_output=True, text=True, **self._options)
