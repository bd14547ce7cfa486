"""Runs the steps of `deploy/Dockerfile` without Docker, in a temporary folder, and tries the result.

This Python stands in for the base image. The stages share one folder, and all runs as the current user.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

ROOT = Path(__file__).resolve().parent.parent


def copy_context(target):
    """The files under version control that `.dockerignore` lets through."""
    allowed = re.findall(r"^!(.+)$", (ROOT / ".dockerignore").read_text(), re.MULTILINE)
    for name in subprocess.check_output(["git", "ls-files", *allowed], cwd=ROOT, text=True).splitlines():
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, target / name)


def build(image):
    """Returns the working folder, the environment, and the commands that the image holds."""
    folder, commands = image, {}
    (image / "bin").mkdir()
    (image / "bin/python").symlink_to(Path(sys.executable).resolve())
    # Only what the base image has: no Node, so the build must bring its own.
    for program in ("sh", "env", "install", "uname"):
        (image / "bin" / program).symlink_to(shutil.which(program))
    environment = os.environ | {"PATH": str(image / "bin")}
    steps = re.sub(r"(?<=[ =])/(?=opt|data|checkout)", f"{image}/", (ROOT / "deploy/Dockerfile").read_text())
    for verb, rest in re.findall(r"^([A-Z]+) (.+)$", steps.replace("10001", str(os.getuid())), re.MULTILINE):
        print(verb, rest, flush=True)
        if verb == "WORKDIR":
            (folder := Path(rest)).mkdir(exist_ok=True)
        elif (verb, rest) == ("COPY", ". ."):
            copy_context(folder)
        elif verb == "COPY":
            # The last stage takes nothing else from the first.
            shutil.rmtree(folder)
            folder = image
        elif verb == "RUN":
            subprocess.run(rest, shell=True, cwd=folder, env=environment, check=True)
        elif verb == "ENV":
            environment |= dict(
                pair.split("=") for pair in rest.replace("$PATH", environment["PATH"]).split()
            )
        elif verb in ("ENTRYPOINT", "CMD", "HEALTHCHECK"):
            commands[verb] = json.loads(rest.removeprefix("CMD "))
    return folder, environment, commands


def main():
    with tempfile.TemporaryDirectory() as image:
        folder, environment, commands = build(Path(image))
        serve = [*commands["ENTRYPOINT"], *commands["CMD"], "--host", "127.0.0.1", "--port", "0"]
        with subprocess.Popen(
            serve, cwd=folder, env=environment, stdout=subprocess.PIPE, text=True
        ) as server:
            try:
                url, port = re.search(r"http://\S+:(\d+)", server.stdout.readline()).group(0, 1)
                subprocess.run(commands["HEALTHCHECK"], env=environment | {"MAZEHALL_PORT": port}, check=True)
                assert b"<script" in build_opener(ProxyHandler({})).open(url).read()
            finally:
                server.terminate()
                server.communicate()
        assert server.returncode == 0
        assert (folder / "mazehall.db").exists()
    print("It builds, is healthy, serves the page, keeps its tables in the volume, and stops cleanly.")


if __name__ == "__main__":
    main()
