"""Firefox and WebKit under WebDriver. A proxy that refuses everything keeps them off the network."""

import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import ExitStack, contextmanager

import pytest
from selenium import webdriver
from selenium.common.exceptions import SessionNotCreatedException
from selenium.webdriver.remote.client_config import ClientConfig
from urllib3.exceptions import HTTPError

#: WebKit's driver waits for ever for a browser that died as it started.
ANSWER_SECONDS = 45


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or pytest.skip(f"{names[0]} is not installed")


@contextmanager
def offline(options):
    with socket.socket() as refusing:
        refusing.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{refusing.getsockname()[1]}"
        proxy = {"proxyType": "manual", "httpProxy": address, "sslProxy": address, "noProxy": ["127.0.0.1"]}
        options.set_capability("proxy", proxy)
        yield options


@contextmanager
def driving(service, options):
    service.start()
    try:
        config = ClientConfig(service.service_url, timeout=ANSWER_SECONDS)
        with (
            offline(options),
            webdriver.Remote(service.service_url, options=options, client_config=config) as driver,
        ):
            yield driver
    finally:
        service.stop()


@contextmanager
def started(browser):
    """A browser that cannot show an empty window on this machine, in two tries, counts as not installed."""
    with tempfile.TemporaryFile("a+") as log, ExitStack() as running:
        for _ in range(2):
            try:
                driver = running.enter_context(browser(log))
                break
            except (HTTPError, SessionNotCreatedException) as error:
                print(error, file=log, flush=True)
        else:
            log.seek(0)
            pytest.skip(f"{browser.__name__} does not start here: {log.read()[-600:]}")
        yield driver


@contextmanager
def firefox(log):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox", "firefox-esr")
    options.add_argument("-headless")
    # With no graphics card, 60 frames a second would keep a core busy.
    options.set_preference("layout.frame_rate", 15)
    options.set_preference("network.dns.disabled", True)
    options.set_preference("network.proxy.failover_direct", False)
    options.set_preference("network.proxy.allow_bypass", False)
    with driving(webdriver.FirefoxService(program("geckodriver"), log_output=log), options) as driver:
        yield driver


@contextmanager
def virtual_screen():
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1600x1000x24", "-nolisten", "tcp"]
    # Or else it starts over whenever its last client leaves, and refuses the next meanwhile.
    command.append("-noreset")
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()


@contextmanager
def webkit(log):
    path = program("WebKitWebDriver")
    with virtual_screen() as display:
        settings = {"DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        service = webdriver.WebKitGTKService(path, env=os.environ | settings, log_output=log)
        with driving(service, webdriver.WebKitGTKOptions()) as driver:
            yield driver


def resize(driver, size):
    """Gives the page this size, whatever the window puts round it."""
    frame = driver.execute_script("return [outerWidth - innerWidth, outerHeight - innerHeight]")
    driver.set_window_size(size[0] + frame[0], size[1] + frame[1])
