"""A real RTSP server on loopback, and clips published to it as cameras."""

import json
import signal
import socket
import subprocess
from base64 import b64encode
from hashlib import sha256

from tests import rig


class RtspServer:
    def __init__(self, folder, login=None, transports=("tcp",)):
        """`login` is the user and password that a reader needs."""
        self.port = rig.free_port()
        self._clips, self._publishers = {}, []
        self._transport = transports[0]
        users = [{"user": "any", "permissions": [{"action": "publish"}]}]
        reader = {"user": "any"}
        if login:  # hashed, since the server's settings allow few marks in a plain password
            reader = {"user": login[0], "pass": "sha256:" + b64encode(sha256(login[1].encode()).digest()).decode()}
        rtp = rig.free_port() // 2 * 2
        settings = {
            "logLevel": "error",
            "rtspAddress": f"127.0.0.1:{self.port}",
            "rtspTransports": list(transports),
            "rtpAddress": f"127.0.0.1:{rtp}",
            "rtcpAddress": f"127.0.0.1:{rtp + 1}",
            "writeQueueSize": 4096,
            "readTimeout": "60s",
            "authInternalUsers": [*users, reader | {"permissions": [{"action": "read"}]}],
            "paths": {"all_others": {}},
        } | dict.fromkeys(("rtmp", "hls", "webrtc", "srt"), False)
        self._settings = folder / f"mediamtx-{self.port}.yml"
        self._settings.write_text(json.dumps(settings))
        self.start()

    def url(self, path="cam", login=""):
        return f"rtsp://{login}{'@' if login else ''}127.0.0.1:{self.port}/{path}"

    def start(self):
        """Start, or start again after `kill`, with every looping clip published before."""
        self._server = subprocess.Popen([rig.program("mediamtx"), self._settings], stdout=subprocess.DEVNULL)
        rig.wait_until(self._listens)
        for path, clip in self._clips.items():
            self.publish(clip, path)

    def publish(self, clip, path="cam", loop=True, speed=1):
        if loop:
            self._clips[path] = clip
        command = [rig.program("ffmpeg"), "-v", "quiet", "-nostdin", "-readrate", str(speed)]
        command += ["-stream_loop", "-1" if loop else "0", "-i", clip, "-c", "copy"]
        command += ["-f", "rtsp", "-rtsp_transport", self._transport, self.url(path)]
        self._publishers.append(subprocess.Popen(command))
        return self.url(path)

    def freeze(self):
        self._server.send_signal(signal.SIGSTOP)

    def thaw(self):
        self._server.send_signal(signal.SIGCONT)

    def kill(self):
        for process in (self._server, *self._publishers):
            process.kill()
            process.wait()
        self._publishers.clear()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()

    def _listens(self):
        assert self._server.poll() is None, "mediamtx did not start"
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0
