import os
import signal
from pathlib import Path

import pexpect
import pytest


def listening_hosts(pids):
    """The addresses, as /proc spells them, on which these processes listen."""
    links = {os.readlink(fd) for pid in pids for fd in Path(f"/proc/{pid}/fd").iterdir()}
    tables = [Path("/proc/net/tcp"), Path("/proc/net/tcp6")]
    rows = [line.split() for t in tables if t.exists() for line in t.read_text().splitlines()[1:]]
    return [r[1].split(":")[0] for r in rows if r[3] == "0A" and f"socket:[{r[9]}]" in links]


@pytest.mark.skipif(not Path("/proc/net/tcp").exists(), reason="reads Linux's /proc")
def test_chat_in_the_real_shell_then_ctrl_c(demo_copy):
    shell = pexpect.spawn("rasa-fuzzy chat", cwd=demo_copy, encoding="utf-8", timeout=180)
    shell.expect("Your input")
    assert "Warning" not in shell.before
    shell.sendline("it's absolutely freezing in here")
    shell.expect("up by 4 °C")
    shell.expect("Your input")
    shell.sendline("why?")
    shell.expect("absolutely")

    children = Path(f"/proc/{shell.pid}/task/{shell.pid}/children").read_text().split()
    assert listening_hosts(children) == ["0100007F", "0100007F"]
    os.killpg(shell.pid, signal.SIGINT)
    shell.expect(pexpect.EOF)
    assert "Traceback" not in shell.before
    assert not [pid for pid in children if Path(f"/proc/{pid}").exists()]
